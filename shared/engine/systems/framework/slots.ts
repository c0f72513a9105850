import type { Biome } from '../../../content/schemas/biome-schema';
import type { SharedArray } from '../../kernels/heap';
import type { Tiles } from '../../kernels/tiles';
import type { Pair, SystemContext, TurnContext } from './builtin-system';

/**
 * Binds the fields in `names` to the kernel slots of the same names, along with each tile's biome and tags and the step
 * length.
 */
export function bindFields(tiles: Tiles, fieldSource: SystemContext | TurnContext, names: readonly string[]): void {
  for (const name of names) tiles.bind(name, fieldSource.read(name));
  tiles.bind('biome', fieldSource.fields.terrain.biome as Uint16Array);
  tiles.bind('tags', fieldSource.fields.terrain.tags as Uint16Array);
  tiles.setNumbers({ stepYears: 'years' in fieldSource ? fieldSource.years : 0 });
}

/** Binds the kernel array `name` with one value per biome, computed by `getValue`. */
export function bindBiomeTable(context: SystemContext, name: string, getValue: (biome: Biome) => number): void {
  const { biomes } = context.environment;
  context.tiles.getFloat32Array(name, biomes.length).set(biomes.map(getValue));
}

const nextSlotNames = new Map<string, string>();

/**
 * Returns the slot name of the write buffer of `name`. The result is cached, because a newly concatenated string would
 * be rehashed by the slot lookup on every step.
 */
const getNextSlotName = (name: string): string => nextSlotNames.getOrInsertComputed(name, () => `${name}Next`);

export function bindBufferPairs(tiles: Tiles, pairs: Record<string, Pair<SharedArray>>): void {
  for (const name in pairs) {
    const { now, next } = pairs[name];
    tiles.bind(name, now);
    tiles.bind(getNextSlotName(name), next);
  }
}

/**
 * Calls `runKernels` with each pair bound as `name` for reading and `nameNext` for writing, and then swaps the pairs.
 */
export function stepBufferPairs(tiles: Tiles, pairs: Record<string, Pair<SharedArray>>, runKernels: () => void): void {
  bindBufferPairs(tiles, pairs);
  runKernels();
  for (const name in pairs) pairs[name].swap();
}

export const createBufferPairs = <Name extends string>(
  context: SystemContext,
  names: readonly Name[],
): Record<Name, Pair> => Object.fromEntries(names.map((name) => [name, context.pair()])) as Record<Name, Pair>;
