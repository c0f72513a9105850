import { getDomainWidth, type FieldLookup } from './bounds';
import { rankBiomes, type BiomeRules, type BiomeCandidate } from './ranking';
import { createSuggestion, evaluateBiome, type Suggestion, type BiomeEvaluation } from './reasoning';

/** The world data that `diagnoseBiomeAbsence` reads. Each array has one entry per tile. */
export interface ClassifiedWorld {
  /** Non-zero for water tiles. */
  isWater: ArrayLike<number>;
  biome: ArrayLike<number>;
  /** Non-zero for tiles fixed by a placement rule or a pin. */
  fixed?: ArrayLike<number>;
  getField: FieldLookup;
}

/** A tile that the biome would be assigned if `suggestion` were applied. */
interface CandidateTile {
  tile: number;
  verdict: BiomeEvaluation;
  suggestion: Suggestion;
}

export type Absence =
  | { kind: 'present'; tiles: number }
  /** The biome has no ranges, and its placement rules matched no tile. */
  | { kind: 'unplaced' }
  /** The world has no tile of the biome's medium (land or water) that is not fixed by a placement rule or a pin. */
  | { kind: 'no-ground'; water: boolean }
  /**
   * Tiles match the biome's ranges, but all are assigned to other biomes. `hiddenBy` lists those biomes by descending
   * tile count.
   */
  | ({ kind: 'hidden'; matchingTiles: number; hiddenBy: { biome: number; tiles: number }[] } & CandidateTile)
  /** No tile matches the biome's ranges. `tile` is the tile whose field values are closest to the ranges. */
  | ({ kind: 'outside' } & CandidateTile);

/**
 * Returns each tile's normalised squared distance from `bounds`, or `Infinity` if the tile is fixed or its `isWater`
 * flag differs from `water`.
 */
function computeSquaredDistances({ bounds }: BiomeCandidate, water: boolean, world: ClassifiedWorld): Float64Array {
  const distances = new Float64Array(world.biome.length);
  for (let tile = 0; tile < distances.length; tile++) {
    if (world.isWater[tile] > 0 !== water || world.fixed?.[tile]) distances[tile] = Infinity;
  }
  for (const bound of bounds) {
    const values = world.getField(bound.field) ?? new Float32Array(distances.length);
    const [low, high, span] = [Math.fround(bound.low), Math.fround(bound.high), getDomainWidth(bound)];
    for (let tile = 0; tile < distances.length; tile++) {
      const excess = Math.max(0, low - values[tile], values[tile] - high) / span;
      distances[tile] += excess * excess;
    }
  }
  return distances;
}

/**
 * Returns the reason that `biome` has no tiles in `world` and, where possible, an edit that assigns it a tile. Returns
 * the kind `present` if it has tiles.
 */
export function diagnoseBiomeAbsence(rules: BiomeRules, biome: number, world: ClassifiedWorld): Absence {
  let tiles = 0;
  for (let tile = 0; tile < world.biome.length; tile++) if (world.biome[tile] === biome) tiles++;
  if (tiles > 0) return { kind: 'present', tiles };

  const ranking = rankBiomes(rules);
  const water = rules.biomes[biome].tags.includes('is_water');
  const candidate = (water ? ranking.water : ranking.land).find(({ index }) => index === biome);
  if (!candidate) return { kind: 'unplaced' };

  const distances = computeSquaredDistances(candidate, water, world);
  const matchesByWinner = new Map<number, { biome: number; tiles: number; tile: number }>();
  let nearest = 0;
  for (let tile = 0; tile < distances.length; tile++) {
    if (distances[tile] < distances[nearest]) nearest = tile;
    if (distances[tile] > 0) continue;
    const winner = matchesByWinner.get(world.biome[tile]) ?? { biome: world.biome[tile], tiles: 0, tile };
    winner.tiles++;
    matchesByWinner.set(winner.biome, winner);
  }
  if (distances[nearest] === Infinity) return { kind: 'no-ground', water };

  const evaluateTile = (tile: number): CandidateTile => {
    const getValue = (field: string): number | undefined => world.getField(field)?.[tile];
    const evaluation = evaluateBiome(candidate, getValue);
    return { tile, verdict: evaluation, suggestion: createSuggestion(rules, evaluation, water, getValue) };
  };
  if (matchesByWinner.size === 0) return { kind: 'outside', ...evaluateTile(nearest) };
  const winners = [...matchesByWinner.values()].sort((a, b) => b.tiles - a.tiles);
  return {
    kind: 'hidden',
    matchingTiles: winners.reduce((sum, winner) => sum + winner.tiles, 0),
    hiddenBy: winners.map((winner) => ({ biome: winner.biome, tiles: winner.tiles })),
    ...evaluateTile(winners[0].tile),
  };
}
