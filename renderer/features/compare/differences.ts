import type { Biome } from '@shared/content/schemas/biome-schema';
import { computeBiomeCoverage } from '../../components/biomes/biome-coverage';

export interface BiomeMap {
  biome: Uint16Array;
  biomes: readonly Biome[];
}

export interface CoverageChange {
  biome: Biome;
  /**
   * The biome's coverage before and after the edits, as a fraction of the land tiles, or of the water tiles for a water
   * biome.
   */
  before: number;
  after: number;
  gainedTiles: number;
}

export interface BiomeMapDiff {
  /** 255 for each tile whose biome differs, otherwise 0. */
  changed: Uint8Array;
  count: number;
  /** The biomes that gained or lost tiles, sorted by descending absolute change. */
  shifts: CoverageChange[];
}

/** Compares two maps of the same size. Biomes are matched by id, because an edit may have changed their indices. */
export function diffBiomeMaps(before: BiomeMap, after: BiomeMap): BiomeMapDiff {
  const indexAfter = new Map(after.biomes.map(({ id }, index) => [id, index]));
  const remappedIndices = before.biomes.map(({ id }) => indexAfter.get(id) ?? -1);
  const changed = new Uint8Array(after.biome.length);
  let count = 0;
  for (let tile = 0; tile < changed.length; tile++) {
    if (remappedIndices[before.biome[tile]] === after.biome[tile]) continue;
    changed[tile] = 255;
    count++;
  }
  const [coverageBefore, coverageAfter] = [before, after].map(({ biome, biomes }) =>
    computeBiomeCoverage(biome, biomes),
  );
  const biomes = new Map([...before.biomes, ...after.biomes].map((biome) => [biome.id, biome]));
  const shifts = [...biomes].map(([id, biome]) => ({
    biome,
    before: coverageBefore.get(id)?.share ?? 0,
    after: coverageAfter.get(id)?.share ?? 0,
    gainedTiles: (coverageAfter.get(id)?.tiles ?? 0) - (coverageBefore.get(id)?.tiles ?? 0),
  }));
  return {
    changed,
    count,
    shifts: shifts
      .filter(({ gainedTiles }) => gainedTiles !== 0)
      .sort((a, b) => Math.abs(b.gainedTiles) - Math.abs(a.gainedTiles)),
  };
}
