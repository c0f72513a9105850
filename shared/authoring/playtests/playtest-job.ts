import { type Diagnostic, isErrorDiagnostic, UserError } from '../../base/diagnostics/diagnostic';
import { type LensRules, getLensRules } from '../../gameplay/lenses/lens-rules';
import type { ContentFile } from '../../project/files/content-file';
import type { Project } from '../../project/project';
import { getEnvironmentErrors } from '../checks/project-checks';
import { ReferenceChecker } from '../checks/reference-checks';
import type { WorldRecipe } from '../../content/worlds/recipe';
import { completeWorldSpec, resolveRecipe } from '../../project/recipes/resolve-recipe';
import type { WorldSpec } from '../../content/worlds/world-spec';
import { checkPlaytestFile } from '../checks/packs/playtest-files';
import type { Playtest } from '../../content/schemas/playtest-schema';
import { toWorldChoice } from './playtest-world';

/** The complete input of a playtest run, as plain data. */
export interface PlaytestJob {
  spec: WorldSpec;
  recipe: WorldRecipe;
  playtest: Playtest;
  rules: LensRules;
}

/**
 * Creates the job for the playtest in `file`, which may be outside `project`. Throws a `UserError` if the playtest or
 * its world has errors.
 */
export function createPlaytestJob(
  project: Project,
  file: ContentFile,
  packId: string | undefined,
  overrides: Partial<Playtest> = {},
): PlaytestJob {
  const pack = project.pack(packId);
  const assertNoErrors = (diagnostics: Diagnostic[]): void => {
    const errors = diagnostics.filter(isErrorDiagnostic);
    if (errors.length > 0) throw new UserError('invalid-playtest', `${errors[0].file}: ${errors[0].message}`, errors);
  };
  assertNoErrors([
    ...file.diagnostics,
    ...new ReferenceChecker(project).checkFile(file),
    ...checkPlaytestFile(file, pack),
  ]);
  const playtest = { ...file.getValueWithDefaults<Playtest>()!, ...overrides };
  const spec = completeWorldSpec(project, { ...toWorldChoice(playtest), pack: packId });
  for (const layer of [spec, spec.base])
    if (layer) assertNoErrors(getEnvironmentErrors(project, pack.environment(layer.environment)));
  return { playtest, rules: getLensRules(pack), spec, recipe: resolveRecipe(project, spec) };
}
