import type { Biome, RuntimeBiome } from '../../../content/schemas/biome-schema';
import { defineRowKernel } from '../../kernels/kernels';
import type { Range } from '../../../base/schema/schema-types';
import type { SystemContext } from '../framework/builtin-system';

const assignCovers = defineRowKernel<[covers: number, suits: Uint8Array, biomes: number]>('assignCovers');

const MAJORITY_RANGE: Range = [0.5, 1];
const EMPTY_RANGE: Range = [1, 0];

function listCoverConditions({ when, tags }: RuntimeBiome): [field: string, range: Range][] {
  if (Object.keys(when).length > 0) return Object.entries(when);
  return [[tags.includes('is_water') ? 'sea_ice' : 'snow', tags.includes('is_frozen') ? MAJORITY_RANGE : EMPTY_RANGE]];
}

function canCoverBiome(cover: RuntimeBiome, { tags }: Biome): boolean {
  return cover.on_tags.every((tag) => tags.includes(tag)) && !cover.not_on_tags.some((tag) => tags.includes(tag));
}

/**
 * Returns a function that writes `coverNext` from the environment's runtime biomes, given a reader for the current
 * turn's fields.
 */
export function createCoverUpdater({
  tiles,
  environment,
}: SystemContext): (read: (field: string) => Float32Array) => void {
  const { biomes, runtimeBiomes: covers } = environment;
  const conditions = covers.flatMap(listCoverConditions);
  let end = 0;
  tiles
    .getInt32Array('coverEnds', covers.length)
    .set(covers.map((cover) => (end += listCoverConditions(cover).length)));
  tiles.getFloat32Array('conditionRanges', 2 * conditions.length).set(conditions.flatMap(([, range]) => range));
  const addresses = tiles.getInt32Array('conditionFields', conditions.length);
  const suitability = tiles.getUint8Array('coverSuits', covers.length * biomes.length);
  suitability.set(covers.flatMap((cover) => biomes.map((biome) => Number(canCoverBiome(cover, biome)))));

  return (read) => {
    conditions.forEach(([field], index) => (addresses[index] = read(field).byteOffset));
    assignCovers(tiles, covers.length, suitability, biomes.length);
  };
}
