import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../../base/diagnostics/suggest';
import type { ResolvedPack } from '../../../project/resolved-pack';
import type { Project } from '../../../project/project';
import type { Traced } from '../../../project/files/traced';
import { isFractionMeasure, SUBJECT_KEY, type Goal } from '../../../content/schemas/goals-schema';

type GoalError = [code: string, key: string, message: string];

function findBoundsError({ min, max, measure }: Goal): GoalError | undefined {
  if (min === undefined && max === undefined)
    return ['goal-without-bounds', 'measure', 'This goal cannot fail. Give it a `min`, a `max` or both.'];
  if (min! > max!)
    return [
      'reversed-range',
      'min',
      `This goal cannot be met, because ${min} is more than ${max}. Swap \`min\` and \`max\`.`,
    ];
  const [key, bound] = min! > 1 ? ['min', min!] : ['max', max!];
  if (isFractionMeasure(measure) && bound > 1)
    return ['share-out-of-range', key, `A share runs from 0 to 1. For ${bound}%, write ${bound / 100}.`];
}

function findSubjectError(project: Project, pack: ResolvedPack, goal: Goal): GoalError | undefined {
  const key = SUBJECT_KEY[goal.measure];
  if (!key) return undefined;
  const name = goal[key];
  if (name === undefined)
    return key === 'species'
      ? undefined
      : ['goal-without-subject', 'measure', `${quoteText(goal.measure)} needs a ${quoteText(key)}. Add one.`];
  const entry = goal.environment === undefined ? pack.defaultEnvironment : pack.findEnvironment(goal.environment);
  // A field or biome that the project does not define is reported by the reference checks.
  if (!entry || key === 'field' || (key === 'biome' && !project.getNames(key).has(name))) return undefined;
  const { biomes, species } = pack.environment(entry.id).environment;
  const knownNames =
    key === 'tag' ? biomes.flatMap(({ tags }) => tags) : (key === 'biome' ? biomes : species).map(({ id }) => id);
  if (!knownNames.includes(name))
    return [
      `unknown-${key}`,
      key,
      `${quoteText(entry.id)} has no ${key} ${quoteText(name)} to measure${getNameHint(name, knownNames).hint}`,
    ];
  if (key !== 'biome' || goal.of === 'all') return undefined;
  const surface = biomes.find(({ id }) => id === name)!.tags.includes('is_water') ? 'water' : 'land';
  if (surface !== goal.of)
    return [
      'goal-over-wrong-tiles',
      'biome',
      `${quoteText(name)} is ${surface}, so its share of the ${goal.of} is always 0. Set \`of\` to ${quoteText(surface)} or \`all\`.`,
    ];
}

/**
 * Returns errors for the goals of `pack` that can never fail, can never be met, or have a missing or unknown subject.
 */
export const checkGoals = (project: Project, pack: ResolvedPack): Diagnostic[] =>
  pack.goals.flatMap((goal: Traced<Goal>) =>
    [findBoundsError(goal.value), findSubjectError(project, pack, goal.value)].flatMap((error) =>
      error ? [goal.diagnose('error', error[0], [error[1]], error[2])] : [],
    ),
  );
