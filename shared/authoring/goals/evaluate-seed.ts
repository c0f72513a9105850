import type { LivingWorld } from '../../engine/simulation/living-world';
import { isCheckedEveryTurn } from './goal-format';
import type { Goal } from '../../content/schemas/goals-schema';
import { measureGoal, type Measurement } from './measure';
import { createThumbnail, type Thumbnail } from './thumbnail';

export interface GoalMeasurement extends Measurement {
  /** The goal's id. */
  goal: string;
  met: boolean;
  /** The goal's turn, or the first turn on which a goal that is checked every turn failed. */
  turn: number;
}

/** The result for one world of a sweep. Its statistics are taken on the sweep's report turn. */
export interface SeedResult {
  seed: number;
  environment: string;
  hash: string;
  landFraction: number;
  /** The number of tiles of each biome, by biome index. */
  biomeTiles: number[];
  readings: GoalMeasurement[];
  thumbnail?: Thumbnail;
}

export interface SeedEvaluationOptions {
  goals: Goal[];
  /** The turn on which the world's statistics are reported. Each goal has its own turn. */
  turn: number;
  thumbnail: boolean;
}

const isWithinBounds = ({ min = -Infinity, max = Infinity }: Goal, value: number): boolean =>
  value >= min && value <= max;

/** Steps `world`, which must be at turn 0, until the report turn has been reached and every goal has a result. */
export function evaluateSeed(
  world: LivingWorld,
  seed: number,
  { goals, turn: reportTurn, thumbnail }: SeedEvaluationOptions,
): SeedResult {
  const readings = new Map<Goal, GoalMeasurement>();
  const seenSpeciesIds = new Set<string>();
  let summary: Omit<SeedResult, 'readings'> | undefined;

  for (let turn = 0; !summary || readings.size < goals.length; turn++) {
    if (turn > 0) world.step();
    const dueGoals = goals.filter((goal) => !readings.has(goal) && (goal.turn === turn || isCheckedEveryTurn(goal)));
    if (dueGoals.length === 0 && turn !== reportTurn) continue;
    const statistics = world.computeStatistics();
    for (const [id, animals] of Object.entries(statistics.populations)) if (animals > 0) seenSpeciesIds.add(id);
    for (const goal of dueGoals) {
      const measured = measureGoal({ world, statistics, seenSpeciesIds }, goal);
      const met = isWithinBounds(goal, measured.value);
      if (!met || goal.turn === turn) readings.set(goal, { goal: goal.id, met, turn, ...measured });
    }
    if (turn !== reportTurn) continue;
    const { landFraction, biomeTiles } = statistics;
    summary = { seed, environment: world.environment.id, hash: world.hash(), landFraction, biomeTiles };
    if (thumbnail) summary.thumbnail = createThumbnail(world);
  }
  return { ...summary, readings: goals.map((goal) => readings.get(goal)!) };
}
