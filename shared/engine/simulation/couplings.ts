import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import type { Environment } from '../../content/worlds/environment';
import { findBuiltinField, BASE_WORLD_PREFIX } from '../../content/fields/field-table';
import type { Coupling, Fields } from '../natura/contract';
import { findCouplingErrors, requiresNumericInputs } from './coupling-checks';

/**
 * Lists the couplings whose two systems are in `systems`. A coupling from a built-in field that the base world lacks is
 * inactive too.
 */
export const listActiveCouplings = (
  environment: Environment,
  systems: string[],
  baseWorldFields: string[] = [],
): Coupling[] =>
  environment.couplings.filter(({ from, field, to }) => {
    const isMissingInBaseWorld =
      from === BASE_WORLD_PREFIX && findBuiltinField(field) && !baseWorldFields.includes(field);
    return systems.includes(from) && systems.includes(to) && !isMissingInBaseWorld;
  });

/**
 * Throws a `UserError` if a coupling is invalid for `fields`. It runs after the systems start, when script fields and
 * missing built-in fields are known.
 */
export function assertValidCouplings(
  couplings: Coupling[],
  fields: Record<string, Fields>,
  environment: Environment,
): void {
  const createError = (message: string): UserError =>
    new UserError('bad-coupling', `A coupling in the manifest of ${quoteText(environment.id)} cannot work: ${message}`);
  for (const coupling of couplings) {
    const { from, field, to } = coupling;
    const [first] = findCouplingErrors(coupling);
    if (first) throw createError(first.message);
    const value = fields[from]?.[field];
    if (value === undefined) {
      const { hint } = getNameHint(field, Object.keys(fields[from] ?? {}));
      throw createError(`${quoteText(from)} does not expose ${quoteText(field)} in this world${hint}`);
    }
    if (requiresNumericInputs(to) && typeof value !== 'number' && !(value instanceof Float32Array)) {
      throw createError(`${quoteText(field)} is neither a number nor a per-hex field.`);
    }
  }
}
