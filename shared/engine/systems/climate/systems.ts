import type { BuiltinSystem } from '../framework/builtin-system';
import { atmosphere } from './atmosphere';
import { stellar } from './stellar';
import { water } from './water';
import { weather } from './weather';

/** The climate systems in initialisation order: each starts from the turn-0 fields of the preceding ones. */
export const CLIMATE_SYSTEMS: BuiltinSystem[] = [stellar, weather, water, atmosphere];
