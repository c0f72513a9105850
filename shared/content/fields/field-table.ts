import { CLIMATE_FIELDS } from './climate-fields';
import type { Field } from './field';
import { LIFE_FIELDS } from './life-fields';
import { TERRAIN_FIELDS } from './terrain-fields';

/** All built-in fields. */
export const FIELDS: readonly Field[] = [...TERRAIN_FIELDS, ...CLIMATE_FIELDS, ...LIFE_FIELDS];

const fieldByName = new Map(
  FIELDS.flatMap((field) =>
    [field.name, `${field.system}.${field.name}`, `${field.system}.${field.natura ?? field.name}`].map(
      (name) => [name, field] as const,
    ),
  ),
);

/** Returns the built-in field for `name`, which may be qualified as `system.field`, or undefined if there is none. */
export const findBuiltinField = (name: string): Field | undefined => fieldByName.get(name);

/** The prefix with which a plane refers to the fields of its base world. */
export const BASE_WORLD_PREFIX = 'world';

/**
 * Resolves a `name` such as `world.temperature` to that built-in field in a plane's base world. Returns undefined for
 * other names.
 */
export function findBaseWorldField(name: string): Field | undefined {
  const field = name.startsWith(`${BASE_WORLD_PREFIX}.`)
    ? findBuiltinField(name.slice(BASE_WORLD_PREFIX.length + 1))
    : undefined;
  return (
    field && {
      ...field,
      name: `${BASE_WORLD_PREFIX}.${field.name}`,
      label: `${field.label} (world)`,
      system: BASE_WORLD_PREFIX,
      annualMean: undefined,
    }
  );
}

/**
 * Returns the built-in or base-world field for `name`. Any other name is described as a script field with values from 0
 * to 1.
 */
export const describeField = (name: string): Field =>
  findBuiltinField(name) ??
  findBaseWorldField(name) ?? { name, label: name, description: 'A field of a script.', system: name.split('.')[0] };
