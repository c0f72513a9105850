import { isJsonEqual } from '../../base/json/json-value';
import type { Relief, WorldRecipe } from './recipe';

/** The display-only keys of an environment and its entities, which do not affect the simulation. */
const DISPLAY_KEYS = new Set(['name', 'description', 'color', 'dressing', 'look']);

/** Omits display keys at the top level of `entity` only, because nested keys may be field names. */
const omitDisplayKeys = (entity: object): object => Object.entries(entity).filter(([key]) => !DISPLAY_KEYS.has(key));

/** Serializes every input of `recipe` except display keys, relief, forced events and the base world. */
export function serializeModelInputs(recipe: WorldRecipe): string {
  const { environment, seed, width, height, pins, relief, forcedEvents, overlays, ...otherInputs } = recipe;
  const { biomes, runtimeBiomes, substrates, species, ...rest } = environment;
  const entities = [biomes, runtimeBiomes, substrates, species].map((list: object[]) => list.map(omitDisplayKeys));
  return JSON.stringify([omitDisplayKeys(rest), entities, seed, width, height, pins, ...Object.entries(otherInputs)]);
}

function isSameRelief(a?: Relief, b?: Relief): boolean {
  if (!a || !b || a === b) return a === b;
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let tile = 0; tile < a.heightM.length; tile++) if (a.heightM[tile] !== b.heightM[tile]) return false;
  return true;
}

/**
 * Returns whether recipes `a` and `b` are equal except for display keys and their own forced events. The base world's
 * forced events must be equal.
 */
export function isSameWorld(a?: WorldRecipe, b?: WorldRecipe): boolean {
  if (!a || !b) return a === b;
  return (
    serializeModelInputs(a) === serializeModelInputs(b) &&
    isSameRelief(a.relief, b.relief) &&
    isSameWorld(a.overlays, b.overlays) &&
    isJsonEqual(a.overlays?.forcedEvents, b.overlays?.forcedEvents)
  );
}

/** Returns whether two recipes are equal in every key, including display keys. */
export function isEqualRecipe(a?: WorldRecipe, b?: WorldRecipe): boolean {
  if (!a || !b) return a === b;
  const omitNested = ({ relief, overlays, ...inputs }: WorldRecipe): object => inputs;
  return (
    isJsonEqual(omitNested(a), omitNested(b)) &&
    isSameRelief(a.relief, b.relief) &&
    isEqualRecipe(a.overlays, b.overlays)
  );
}
