import type { Biome } from '@shared/content/schemas/biome-schema';

export const isWaterBiome = (biome: Pick<Biome, 'tags'>): boolean => biome.tags.includes('is_water');

export interface BiomeCoverage {
  tiles: number;
  /** The fraction of land tiles for a land biome, or of water tiles for a water biome. */
  share: number;
  of: 'land' | 'water';
}

/** Returns the coverage of each biome by id. `indices` holds each tile's index into `biomes`. */
export function computeBiomeCoverage(indices: Uint16Array, biomes: readonly Biome[]): Map<string, BiomeCoverage> {
  const tiles = new Uint32Array(biomes.length);
  for (let tile = 0; tile < indices.length; tile++) tiles[indices[tile]]++;
  const total = { land: 0, water: 0 };
  const domains = biomes.map((biome) => (isWaterBiome(biome) ? 'water' : 'land'));
  domains.forEach((of, index) => (total[of] += tiles[index]));
  return new Map(
    domains.map((of, index) => [biomes[index].id, { tiles: tiles[index], share: tiles[index] / (total[of] || 1), of }]),
  );
}
