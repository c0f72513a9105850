import { CLIMATE_SYSTEMS } from './climate/systems';
import { ecosystem } from './ecology/ecosystem';
import { vegetation } from './ecology/vegetation';
import { corruption } from './magic/corruption';
import { essence } from './magic/essence';
import { mana } from './magic/mana';
import type { BuiltinSystem } from './framework/builtin-system';

/**
 * The built-in systems that start after the terrain system, in start order. Each may initialise from the fields of
 * earlier ones.
 */
export const BUILTIN_SYSTEMS: readonly BuiltinSystem[] = [
  ...CLIMATE_SYSTEMS,
  vegetation,
  ecosystem,
  mana,
  corruption,
  essence,
];
