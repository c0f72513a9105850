import { describeGoal, formatMeasure } from '@shared/authoring/goals/goal-format';
import type { SeedResult } from '@shared/authoring/goals/evaluate-seed';
import {
  computeBiomeDistributions,
  countChangedWorlds,
  computeDistribution,
  evaluateGoal,
  type GoalEvaluation,
} from '@shared/authoring/goals/goal-evaluation';
import type { SweepTarget } from '../services/sweep/sweep-pool';
import { formatFractionAsPercent, pluralizeCount, formatTable } from './terminal';

/** The sweep targets of one revision of a project, and their results. */
export interface Revision {
  targets: SweepTarget[];
  results: SeedResult[];
}

const MAX_LISTED_FAILURES = 5;

/** Returns a target's results sorted by seed, independent of the order in which the workers finished. */
const listResults = ({ results }: Revision, { recipe }: SweepTarget): SeedResult[] =>
  results.filter(({ environment }) => environment === recipe.environment.id).sort((a, b) => a.seed - b.seed);

const evaluateGoals = (revision: Revision, target: SweepTarget): GoalEvaluation[] =>
  target.trial.goals.map((goal) => evaluateGoal(goal, listResults(revision, target))!);

function toRevisionJson(revision: Revision): {
  met: boolean;
  seeds: object[];
  environments: object[];
  goals: object[];
} {
  const parts = revision.targets.map((target) => ({
    ...target.recipe,
    results: listResults(revision, target),
    verdicts: evaluateGoals(revision, target),
  }));
  return {
    met: parts.every(({ verdicts }) => verdicts.every(({ met }) => met)),
    seeds: parts.flatMap(({ environment, results }) =>
      results.map(({ seed, hash, landFraction, biomeTiles, readings }) => ({
        seed,
        environment: environment.id,
        hash,
        land_fraction: landFraction,
        biomes: Object.fromEntries(environment.biomes.map(({ id }, index) => [id, biomeTiles[index]])),
        goals: Object.fromEntries(readings.map(({ goal, ...reading }) => [goal, reading])),
      })),
    ),
    environments: parts.map(({ environment, width, height, results }) => ({
      id: environment.id,
      width,
      height,
      land_fraction: computeDistribution(results.map(({ landFraction }) => landFraction)),
      biome_shares: Object.fromEntries(
        computeBiomeDistributions(environment.biomes, results).map(({ id, ...spread }) => [id, spread]),
      ),
    })),
    goals: parts.flatMap(({ environment, verdicts }) =>
      verdicts.map(({ goal, met, readings, failures, distribution }) => ({
        id: goal.id,
        environment: environment.id,
        description: describeGoal(goal, environment),
        met,
        on_seeds: goal.on_seeds,
        met_on_seeds: (readings.length - failures.length) / readings.length,
        distribution,
        failures: failures.map(({ seed, turn, value, culprits }) => ({ seed, turn, value, culprits })),
      })),
    ),
  };
}

/** Returns the value that `sweep --json` prints. */
export const createSweepReport = (current: Revision, other?: Revision): { met: boolean; against?: object } => ({
  ...toRevisionJson(current),
  ...(other && {
    against: { changed_worlds: countChangedWorlds(other.results, current.results), ...toRevisionJson(other) },
  }),
});

function describeTarget(current: Revision, target: SweepTarget, other?: Revision): string[] {
  const { environment, width, height } = target.recipe;
  const results = listResults(current, target);
  const baselineTarget = other?.targets.find(({ recipe }) => recipe.environment.id === environment.id);
  const baselineMedians =
    baselineTarget &&
    new Map(
      computeBiomeDistributions(baselineTarget.recipe.environment.biomes, listResults(other!, baselineTarget)).map(
        ({ id, median }) => [id, median],
      ),
    );
  const rows = computeBiomeDistributions(environment.biomes, results).map(({ id, p5, median, p95, absent }) => [
    id,
    ...[p5, median, p95].map(formatFractionAsPercent),
    String(absent),
    ...(baselineMedians ? [formatFractionAsPercent(baselineMedians.get(id) ?? 0)] : []),
  ]);
  const verdicts = evaluateGoals(current, target).flatMap(({ goal, met, readings, failures }) => [
    `${met ? 'met   ' : 'MISSED'}  ${goal.id}: ${describeGoal(goal, environment)} (holds on ${readings.length - failures.length} of ${readings.length})`,
    ...failures
      .slice(0, met ? 0 : MAX_LISTED_FAILURES)
      .map(({ seed, turn, value, culprits }) =>
        `          seed ${seed}, turn ${turn}: ${formatMeasure(goal, value, environment)} ${culprits?.join(', ') ?? ''}`.trimEnd(),
      ),
  ]);
  return [
    `${environment.name}: ${pluralizeCount(results.length, 'seed')} at ${width}x${height}. Shares are of the land, or of the water.`,
    '',
    ...formatTable([
      ['biome', '5th', 'median', '95th', 'absent', ...(baselineMedians ? ['other median'] : [])],
      ...rows,
    ]),
    '',
    ...(verdicts.length > 0 ? verdicts : ['It has no goals.']),
  ];
}

export const describeSweep = (current: Revision, other?: Revision): string[] => [
  ...current.targets.flatMap((target, index) => [
    ...(index > 0 ? [''] : []),
    ...describeTarget(current, target, other),
  ]),
  ...(other
    ? [
        '',
        `Worlds that differ from the other revision: ${countChangedWorlds(other.results, current.results)} of ${current.results.length}.`,
      ]
    : []),
];
