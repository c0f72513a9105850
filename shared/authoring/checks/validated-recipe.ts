import { UserError } from '../../base/diagnostics/diagnostic';
import type { Project } from '../../project/project';
import { getEnvironmentErrors } from './project-checks';
import type { WorldRecipe } from '../../content/worlds/recipe';
import { resolveRecipe } from '../../project/recipes/resolve-recipe';
import type { WorldChoice } from '../../content/worlds/world-spec';

/** Like `resolveRecipe`, but throws a `UserError` if the environment or its base world has errors. */
export function getValidatedRecipe(project: Project, choice: WorldChoice): WorldRecipe {
  const recipe = resolveRecipe(project, choice);
  const environmentIds = [recipe, recipe.overlays].flatMap((layer) => layer?.environment.id ?? []);
  const errors = environmentIds.flatMap((id) => getEnvironmentErrors(project, project.environment(id, choice.pack)));
  if (errors.length > 0) throw new UserError('content-errors', `${errors[0].file}: ${errors[0].message}`, errors);
  return recipe;
}
