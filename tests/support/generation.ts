import { createHash } from 'node:crypto';
import type { GeneratedWorld } from '../../shared/engine/generation/generated-world';
import { WorldGenerator } from '../../shared/engine/generation/world-generator';
import { Kernels } from '../../shared/engine/kernels/kernels';
import { getNeighbour } from '../../shared/base/hex/hex-grid';
import { readKernelBytes, createTestRecipe } from './worlds';

export const createTestGenerator = async (pool?) => new WorldGenerator(await Kernels.create(readKernelBytes(), pool));

/** Returns a recipe for the environment `name`, with the given generator, fraction and climate keys replaced. */
export function createTunedRecipe(
  name: string,
  { generator = {}, fractions = {}, climate = {}, environment = {}, ...rest } = {},
) {
  const builtin = createTestRecipe(name).environment;
  const changes = {
    generator: { ...builtin.generator, ...generator },
    terrainFractions: { ...builtin.terrainFractions, ...fractions },
    climate: { ...builtin.climate, ...climate },
  };
  return createTestRecipe(name, { ...rest, environment: { ...changes, ...environment } });
}

export const createTestBiome = (id: string, climate = {}, rest = {}) => ({
  ...{ id, name: id, color: '#888888', tags: [], priority: 0, climate },
  ...rest,
});

/** Returns a digest of each part of `world`, so that a failed comparison names the part. */
export function computeWorldDigests(world: GeneratedWorld) {
  const { fields, landform, heightM, isWater, isSea, biome, tags, fixed, substrate } = world;
  const arrays = { ...fields, ...landform, ground: heightM, isWater, isSea, biome, tags, fixed, substrate };
  const computeDigest = (values) => createHash('md5').update(values.slice()).digest('hex');
  const { shares, portals, gaps, volcanoes, landformKey } = world;
  return {
    ...Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, computeDigest(values)])),
    ...{ shares, portals, gaps, volcanoes, landformKey },
  };
}

export const filterTiles = (world: GeneratedWorld, predicate: (tile: number) => unknown) =>
  [...world.biome.keys()].filter(predicate);

export const getAchievedValue = (world: GeneratedWorld, name: string) =>
  world.shares.find((result) => result.name === name)!.achieved;

/** Returns the sizes of the connected regions of `tiles`, largest first. */
export function listRegionSizes({ grid }: GeneratedWorld, tiles: number[]) {
  const unvisited = new Set(tiles);
  const sizes: number[] = [];
  for (const start of unvisited) {
    const region = [start];
    unvisited.delete(start);
    for (const tile of region) {
      for (let direction = 0; direction < 6; direction++)
        if (unvisited.delete(getNeighbour(grid, tile, direction))) region.push(getNeighbour(grid, tile, direction));
    }
    sizes.push(region.length);
  }
  return sizes.sort((a, b) => b - a);
}
