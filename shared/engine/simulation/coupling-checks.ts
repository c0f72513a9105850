import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import { FIELDS, BASE_WORLD_PREFIX } from '../../content/fields/field-table';
import type { Coupling } from '../natura/contract';
import { BUILTIN_SYSTEMS } from '../systems/builtin-systems';

interface CouplingError {
  key: 'field' | 'as';
  message: string;
  suggestion?: string;
}

/**
 * The fields that built-in systems expose in addition to those in `FIELDS`. The fields in `others` can be coupled only
 * to scripts.
 */
const EXTRA_FIELDS: Record<string, { numbers?: string[]; others?: string[] }> = {
  terrain: { numbers: ['seaLevel', 'heightM'], others: ['substrate', 'biome', 'tags', 'eruptions'] },
  stellar: {
    numbers: [
      'luminosity',
      'radius',
      'temperature',
      'insolation',
      'distanceAu',
      'tiltDeg',
      'evenWarmingC',
      'polarWarmingC',
    ],
  },
  weather: { others: ['land', 'pressureSystems'] },
  water: { others: ['cover'] },
  atmosphere: { numbers: ['greenhouseC'] },
  mana: { others: ['nodes'] },
  ecosystem: { others: ['herds', 'populations'] },
};
const SIZE_FIELDS = ['W', 'H', 'N'];

/** Returns the input names of a built-in `system`, or undefined for a script, which accepts any input. */
function listSystemInputs(system: string): string[] | undefined {
  if (system === 'terrain' || system === BASE_WORLD_PREFIX) return [];
  const builtin = BUILTIN_SYSTEMS.find(({ name }) => name === system);
  return builtin && Object.keys(builtin.inputs ?? {});
}

export const requiresNumericInputs = (system: string): boolean => listSystemInputs(system) !== undefined;

function listNumericFields(system: string): string[] {
  if (system === BASE_WORLD_PREFIX) return FIELDS.map(({ name }) => name);
  const fields = FIELDS.filter((field) => field.system === system);
  const naturaNames = fields.flatMap(({ natura }) => natura ?? []);
  return [...fields.map(({ name }) => name), ...(EXTRA_FIELDS[system]?.numbers ?? []), ...naturaNames, ...SIZE_FIELDS];
}

function checkSourceField({ from, field, to }: Coupling): CouplingError | undefined {
  // A script's fields are known only at run time, including those of a script in the base world.
  if (!listSystemInputs(from) || (from === BASE_WORLD_PREFIX && field.includes('.'))) return undefined;
  const knownFields = listNumericFields(from);
  if (knownFields.includes(field)) return undefined;
  if (EXTRA_FIELDS[from]?.others?.includes(field)) {
    const message = `${quoteText(to)} takes a number or a per-hex field, and ${quoteText(field)} is neither.`;
    return requiresNumericInputs(to) ? { key: 'field', message } : undefined;
  }
  const owner = FIELDS.find(({ name }) => name === field)?.system;
  const { hint, suggestion } = owner
    ? { hint: `; did you mean to take it from ${quoteText(owner)}?`, suggestion: undefined }
    : getNameHint(field, knownFields);
  return { key: 'field', message: `${quoteText(from)} has no field ${quoteText(field)}${hint}`, suggestion };
}

function checkTargetInput({ to, as }: Coupling): CouplingError | undefined {
  const inputs = listSystemInputs(to);
  if (!inputs || inputs.includes(as)) return undefined;
  if (inputs.length === 0) return { key: 'as', message: `${quoteText(to)} has no inputs, so nothing can drive it.` };
  const { hint, suggestion } = getNameHint(as, inputs);
  return { key: 'as', message: `${quoteText(to)} has no input ${quoteText(as)}${hint}`, suggestion };
}

/** Returns the errors in those endpoints of `coupling` that are built-in systems. */
export const findCouplingErrors = (coupling: Coupling): CouplingError[] =>
  [checkSourceField(coupling), checkTargetInput(coupling)].filter((error) => error !== undefined);
