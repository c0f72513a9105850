import type { ResolvedPack } from '../../project/resolved-pack';
import { getTracedValues } from '../../project/files/traced';
import type { Goal } from '../../content/schemas/goals-schema';

export const getGoalEnvironmentId = (pack: ResolvedPack, goal: Goal): string | undefined =>
  (goal.environment === undefined ? pack.defaultEnvironment : pack.findEnvironment(goal.environment))?.id;

/**
 * Returns the goals by environment id for a sweep: for `environmentName` if given, or else for every environment with
 * goals, or else for the default environment.
 */
export function groupGoalsByEnvironment(pack: ResolvedPack, environmentName?: string): Map<string, Goal[]> {
  const goals = getTracedValues(pack.goals);
  const idsWithGoals = goals.flatMap((goal) => getGoalEnvironmentId(pack, goal) ?? []);
  const ids =
    environmentName === undefined && idsWithGoals.length > 0
      ? idsWithGoals
      : [pack.environment(environmentName).entry.id];
  return new Map(ids.map((id) => [id, goals.filter((goal) => getGoalEnvironmentId(pack, goal) === id)]));
}
