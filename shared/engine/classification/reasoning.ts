import type { Range } from '../../base/schema/schema-types';
import { isWithinBound, getDistanceOutside, getDomainWidth, type Bound } from './bounds';
import { rankBiomes, type BiomeRules, type BiomeCandidate } from './ranking';

/** Returns a tile's value of `field`. Callers treat undefined, for a field that the world lacks, as 0. */
export type TileValueLookup = (field: string) => number | undefined;

/** The result of testing one range against one tile. */
export interface Margin extends Bound {
  value: number;
  /**
   * The distance from `value` to the nearest range bound, in field units. It is negative outside the range, and null if
   * the range covers the field's entire domain.
   */
  margin: number | null;
}

export interface BiomeEvaluation {
  /** An index into the environment's biomes. */
  biome: number;
  matches: boolean;
  margins: Margin[];
}

/** A change to one biome. */
export interface Suggestion {
  biome: number;
  /** The new ranges, keyed by field name as written in the biome's `climate`. */
  ranges: Record<string, Range>;
  priority?: number;
}

export interface TileReasoning {
  winner: BiomeEvaluation;
  /** The next matching biome, or else the nearest non-matching one. */
  runnerUp?: BiomeEvaluation;
  /** True if no biome's ranges cover the tile, so the nearest biome was selected. */
  gap: boolean;
  decidedBy: 'ranges' | 'priority' | 'narrowness' | 'order' | 'nearness';
  /** An edit that would assign the tile to `runnerUp`. */
  suggestion?: Suggestion;
}

interface TileRanking {
  order: { candidate: BiomeCandidate; distance: number }[];
  /** True if the tile's medium (land or water) has no biomes, so `order` lists the biomes of the other medium. */
  usesOtherMedium: boolean;
}

/**
 * Fractions of a field's range: a suggested bound is at least `CLEARANCE_FRACTION` from the tile's value, and a
 * multiple of `ROUNDING_FRACTION`.
 */
const CLEARANCE_FRACTION = 0.003;
const ROUNDING_FRACTION = 0.005;

export function evaluateBiome(
  { index, bounds }: Pick<BiomeCandidate, 'index' | 'bounds'>,
  getValue: TileValueLookup,
): BiomeEvaluation {
  const margins = bounds.map((bound): Margin => {
    const value = getValue(bound.field) ?? 0;
    const inside = Math.min(
      bound.low > bound.domain[0] ? value - bound.low : Infinity,
      bound.high < bound.domain[1] ? bound.high - value : Infinity,
    );
    if (!isWithinBound(bound, value)) return { ...bound, value, margin: -getDistanceOutside(bound, value) };
    return { ...bound, value, margin: inside === Infinity ? null : Math.max(0, inside) };
  });
  return { biome: index, matches: margins.every((margin) => isWithinBound(margin, margin.value)), margins };
}

function computeSquaredDistance(
  { bounds, distanceScale: handicap }: BiomeCandidate,
  getValue: TileValueLookup,
): number {
  const squares = bounds.map(
    (bound) => (getDistanceOutside(bound, getValue(bound.field) ?? 0) / getDomainWidth(bound)) ** 2,
  );
  return handicap * squares.reduce((sum, square) => sum + square, 0);
}

/** Returns the matching candidates in order of precedence, followed by the others in order of increasing distance. */
function rankCandidatesForTile(rules: BiomeRules, isWater: boolean, getValue: TileValueLookup): TileRanking {
  const { land, water } = rankBiomes(rules);
  const [sameMedium, otherMedium] = isWater ? [water, land] : [land, water];
  const order = (sameMedium.length > 0 ? sameMedium : otherMedium)
    .map((candidate) => ({ candidate, distance: computeSquaredDistance(candidate, getValue) }))
    .sort((a, b) => a.distance - b.distance);
  return { order, usesOtherMedium: sameMedium.length === 0 };
}

/**
 * Returns the nearest multiple of `ROUNDING_FRACTION` that is at least `CLEARANCE_FRACTION` above (`sign` 1) or below
 * (`sign` -1) `value`. Both fractions are relative to the width of `domain`.
 */
export function roundBoundOutward({ value, domain }: Margin, sign: 1 | -1): number {
  const span = domain[1] - domain[0];
  return Number(
    (
      sign *
      Math.ceil((sign * value + CLEARANCE_FRACTION * span) / (ROUNDING_FRACTION * span)) *
      ROUNDING_FRACTION *
      span
    ).toFixed(4),
  );
}

function extendRange(margin: Margin): Range {
  const { low, high, value, domain } = margin;
  return [
    value < low ? Math.max(domain[0], roundBoundOutward(margin, -1)) : low,
    value > high ? Math.min(domain[1], roundBoundOutward(margin, 1)) : high,
  ];
}

export function applySuggestion<Rules extends BiomeRules>(
  rules: Rules,
  { biome, ranges, priority }: Suggestion,
): Rules {
  const old = rules.biomes[biome];
  const changed = { ...old, climate: { ...old.climate, ...ranges }, priority: priority ?? old.priority };
  return { ...rules, biomes: rules.biomes.with(biome, changed) };
}

/**
 * Returns an edit to the evaluated biome alone that assigns it the tile: extended ranges and, if necessary, a higher
 * priority.
 */
export function createSuggestion(
  rules: BiomeRules,
  evaluation: BiomeEvaluation,
  isWater: boolean,
  getValue: TileValueLookup,
): Suggestion {
  const unmatched = evaluation.margins.filter((margin) => !isWithinBound(margin, margin.value));
  const ranges = Object.fromEntries(unmatched.map((margin) => [margin.key, extendRange(margin)]));
  const suggestion = { biome: evaluation.biome, ranges };
  const [{ candidate }] = rankCandidatesForTile(applySuggestion(rules, suggestion), isWater, getValue).order;
  return candidate.index === evaluation.biome ? suggestion : { ...suggestion, priority: candidate.priority + 1 };
}

/**
 * Returns the biome that the ranges in `rules` select for a tile, the second-ranked biome and the deciding criterion.
 * Placement rules and pins, which may override the result, are not applied.
 */
export function explainTileClassification(
  rules: BiomeRules,
  isWater: boolean,
  getValue: TileValueLookup,
): TileReasoning {
  const { order, usesOtherMedium } = rankCandidatesForTile(rules, isWater, getValue);
  const [first, second] = [order[0], order.at(1)];
  const gap = usesOtherMedium || first.distance > 0;
  const winner = evaluateBiome(first.candidate, getValue);
  if (!second) return { winner, gap, decidedBy: gap ? 'nearness' : 'ranges' };

  const runnerUp = evaluateBiome(second.candidate, getValue);
  let decidedBy: TileReasoning['decidedBy'] = 'order';
  if (gap) decidedBy = 'nearness';
  else if (!runnerUp.matches) decidedBy = 'ranges';
  else if (first.candidate.priority !== second.candidate.priority) decidedBy = 'priority';
  else if (first.candidate.breadth !== second.candidate.breadth) decidedBy = 'narrowness';
  return { winner, runnerUp, gap, decidedBy, suggestion: createSuggestion(rules, runnerUp, isWater, getValue) };
}
