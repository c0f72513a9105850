import type { Goal } from '../../content/schemas/goals-schema';
import type { GoalMeasurement, SeedResult } from './evaluate-seed';

export interface Distribution {
  min: number;
  p5: number;
  median: number;
  mean: number;
  p95: number;
  max: number;
}

export type SeedMeasurement = GoalMeasurement & { seed: number };

export interface GoalEvaluation {
  goal: Goal;
  met: boolean;
  readings: SeedMeasurement[];
  /** The measurements that missed the goal, sorted by decreasing distance from its bounds. */
  failures: SeedMeasurement[];
  distribution: Distribution;
}

/** Summarizes `values`, which must not be empty. Percentiles use the nearest rank, so each is an observed value. */
export function computeDistribution(values: readonly number[]): Distribution {
  const sorted = Float64Array.from(values).sort();
  const getPercentile = (fraction: number): number => sorted[Math.max(0, Math.ceil(fraction * sorted.length) - 1)];
  const mean = sorted.reduce((total, value) => total + value, 0) / sorted.length;
  return {
    min: getPercentile(0),
    p5: getPercentile(0.05),
    median: getPercentile(0.5),
    mean,
    p95: getPercentile(0.95),
    max: getPercentile(1),
  };
}

/** Absorbs floating-point error, so that 0.95 × 20 requires exactly 19 seeds. */
const ROUNDING_TOLERANCE = 1e-9;

/** Evaluates `goal` over `results`. Returns undefined if no result has a measurement for it. */
export function evaluateGoal(goal: Goal, results: readonly SeedResult[]): GoalEvaluation | undefined {
  const readings = results.flatMap(({ seed, readings }) =>
    readings.filter((measurement) => measurement.goal === goal.id).map((measurement) => ({ ...measurement, seed })),
  );
  if (readings.length === 0) return undefined;
  const getDistanceFromBounds = ({ value }: GoalMeasurement): number =>
    Math.max((goal.min ?? value) - value, value - (goal.max ?? value));
  const failures = readings
    .filter(({ met }) => !met)
    .sort((a, b) => getDistanceFromBounds(b) - getDistanceFromBounds(a) || a.seed - b.seed);
  const met = readings.length - failures.length >= goal.on_seeds * readings.length - ROUNDING_TOLERANCE;
  return { goal, met, readings, failures, distribution: computeDistribution(readings.map(({ value }) => value)) };
}

export interface BiomeDistribution extends Distribution {
  id: string;
  /** The number of worlds in which the biome has no tiles. */
  absent: number;
}

/** Returns the distribution over `results` of each biome's fraction of the land, or of the water for a water biome. */
export function computeBiomeDistributions(
  biomes: readonly { id: string; tags: string[] }[],
  results: readonly SeedResult[],
): BiomeDistribution[] {
  if (results.length === 0) return [];
  const isWater = biomes.map(({ tags }) => Number(tags.includes('is_water')));
  const totals = results.map(({ biomeTiles }) =>
    [0, 1].map((water) => biomeTiles.reduce((sum, tiles, index) => sum + (isWater[index] === water ? tiles : 0), 0)),
  );
  return biomes.map(({ id }, index) => {
    const fractions = results.map(({ biomeTiles }, world) => biomeTiles[index] / (totals[world][isWater[index]] || 1));
    return { id, absent: fractions.filter((fraction) => fraction === 0).length, ...computeDistribution(fractions) };
  });
}

/** Counts the worlds in `after` whose hash differs from that of the same environment and seed in `before`. */
export function countChangedWorlds(before: readonly SeedResult[], after: readonly SeedResult[]): number {
  const getResultKey = ({ environment, seed }: SeedResult): string => `${seed} ${environment}`;
  const hashes = new Map(before.map((result) => [getResultKey(result), result.hash]));
  return after.filter((result) => hashes.get(getResultKey(result)) !== result.hash).length;
}
