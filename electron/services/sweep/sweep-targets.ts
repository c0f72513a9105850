import type { Goal } from '@shared/content/schemas/goals-schema';
import type { SeedEvaluationOptions } from '@shared/authoring/goals/evaluate-seed';
import type { Project } from '@shared/project/project';
import { getValidatedRecipe } from '@shared/authoring/checks/validated-recipe';
import type { WorldChoice } from '@shared/content/worlds/world-spec';
import type { SweepTarget } from './sweep-pool';

export interface SweepSelection
  extends Omit<WorldChoice, 'environment' | 'seed'>, Omit<SeedEvaluationOptions, 'goals'> {
  /** The goals by environment id. They are evaluated on both revisions. */
  goals: Map<string, Goal[]>;
}

function listProjectTargets(
  project: Project,
  { goals, turn, thumbnail, ...world }: SweepSelection,
  isBaseline: boolean,
): SweepTarget[] {
  const pack = project.pack(world.pack);
  return [...goals]
    .filter(([environment]) => !isBaseline || pack.findEnvironment(environment))
    .map(([environment, environmentGoals]) => {
      const trial = { goals: environmentGoals, turn, thumbnail: thumbnail && !isBaseline };
      return { recipe: getValidatedRecipe(project, { ...world, environment }), trial, isBaseline };
    });
}

/**
 * Returns a target for each environment in `selection.goals` from `project`, and another from `baseline` if it also has
 * that environment.
 */
export const listSweepTargets = (
  project: Project,
  baseline: Project | undefined,
  selection: SweepSelection,
): SweepTarget[] => [
  ...listProjectTargets(project, selection, false),
  ...(baseline ? listProjectTargets(baseline, selection, true) : []),
];
