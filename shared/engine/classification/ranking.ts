import type { Biome } from '../../content/schemas/biome-schema';
import type { Environment } from '../../content/worlds/environment';
import { toBounds, getDomainWidth, type Bound } from './bounds';

export type BiomeRules = Pick<Environment, 'biomes' | 'placementRules'>;

/** The part of `BiomeRules` that the ranking reads. */
export interface RankingRules {
  biomes: Pick<Biome, 'id' | 'climate' | 'priority' | 'tags' | 'only_where_placed'>[];
  placementRules: Environment['placementRules'];
}

/** A biome's ranges and ranking keys, as used in classification. */
export interface BiomeCandidate {
  index: number;
  bounds: Bound[];
  priority: number;
  /** The fraction of the space of field values that `bounds` covers. */
  breadth: number;
  /**
   * The factor applied to the biome's squared distance when no biome's ranges match a tile. It is slightly below 1 for
   * grassland, to break ties.
   */
  distanceScale: number;
}

/** The land and water biome candidates, each sorted in descending order of precedence. */
export interface Ranking {
  land: BiomeCandidate[];
  water: BiomeCandidate[];
}

const GRASSLAND_DISTANCE_SCALE = 0.9999;

function computeBreadth(bounds: Bound[]): number {
  const getCoveredFraction = (bound: Bound): number =>
    Math.max(0, Math.min(bound.high, bound.domain[1]) - Math.max(bound.low, bound.domain[0])) / getDomainWidth(bound);
  // Rounds to 32-bit precision, so that the ranges [0.1, 0.3] and [0.7, 0.9] have equal breadth.
  return Math.fround(bounds.reduce((product, bound) => product * getCoveredFraction(bound), 1));
}

/** Caches bounds and breadth by the identity of a biome's `climate` object, which most edits preserve. */
const measurementCache = new WeakMap<Biome['climate'], Pick<BiomeCandidate, 'bounds' | 'breadth'>>();

function measureBiome(climate: Biome['climate']): Pick<BiomeCandidate, 'bounds' | 'breadth'> {
  let cached = measurementCache.get(climate);
  if (!cached) {
    const bounds = toBounds(climate);
    measurementCache.set(climate, (cached = { bounds, breadth: computeBreadth(bounds) }));
  }
  return cached;
}

/**
 * Returns, for each biome, whether it is excluded from classification: it sets `only_where_placed`, or it has a
 * placement rule and no ranges.
 */
export function flagPlacementOnlyBiomes({ biomes, placementRules }: RankingRules): boolean[] {
  const placedIds = new Set(placementRules.map(({ biome }) => biome));
  return biomes.map(
    ({ id, climate, only_where_placed }) =>
      only_where_placed === true || (placedIds.has(id) && Object.keys(climate).length === 0),
  );
}

/**
 * Returns the land and water biomes sorted by descending priority, then ascending `breadth`, then index. Placement-only
 * biomes are excluded, unless all biomes are placement-only.
 */
export function rankBiomes(rules: RankingRules): Ranking {
  const { biomes } = rules;
  const isPlacedOnly = flagPlacementOnlyBiomes(rules);
  const all = biomes.map(({ climate, priority, tags }, index) => {
    const { bounds, breadth } = measureBiome(climate);
    const distanceScale = tags.includes('is_grassland') ? GRASSLAND_DISTANCE_SCALE : 1;
    return { index, bounds, priority, breadth, distanceScale };
  });
  const competing = all.filter(({ index }) => !isPlacedOnly[index]);
  const ranked = (competing.length > 0 ? competing : all).sort(
    (a, b) => b.priority - a.priority || a.breadth - b.breadth,
  );
  const isWater = ({ index }: BiomeCandidate): boolean => biomes[index].tags.includes('is_water');
  return { land: ranked.filter((candidate) => !isWater(candidate)), water: ranked.filter(isWater) };
}
