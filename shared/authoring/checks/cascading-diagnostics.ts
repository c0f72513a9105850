import { isErrorDiagnostic, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { REFERENCE_KINDS } from '../../content/entities/kind-lookup';
import type { Project } from '../../project/project';

/**
 * Removes `unknown-<kind>` diagnostics when a dependency is missing or a file that defines that kind failed to load.
 */
export function filterCascadingErrors({ index, localPacks }: Project, diagnostics: Diagnostic[]): Diagnostic[] {
  const lacksBase = localPacks.some((pack) => pack.diagnostics.some(({ code }) => code === 'missing-dependency'));
  const suppressedCodes = [...REFERENCE_KINDS]
    .filter(([, { fileKinds }]) => fileKinds?.some((kind) => lacksBase || index.incompleteKinds.has(kind)))
    .map(([kind]) => `unknown-${kind}`);
  return diagnostics.filter(({ code }) => !suppressedCodes.includes(code));
}

/**
 * Removes all warnings from `diagnostics` if any content failed to load (`index.incompleteKinds` is not empty), because
 * they may result from the missing content.
 */
export const filterCascadingWarnings = ({ index }: Project, diagnostics: Diagnostic[]): Diagnostic[] =>
  index.incompleteKinds.size === 0 ? diagnostics : diagnostics.filter(isErrorDiagnostic);
