import { catchUserError } from '@shared/base/diagnostics/catch-user-error';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { Project } from '@shared/project/project';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { completeWorldSpec, resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { isSameWorld } from '@shared/content/worlds/recipe-comparison';
import type { WorldChoice, WorldSpec } from '@shared/content/worlds/world-spec';
import { pickSharedInputs } from '../../components/world/preview-choice';

/** The inputs for one environment of a sweep, captured when the sweep starts. Each run replaces the seed of `spec`. */
export interface SweptWorld {
  /** The unresolved inputs. They omit `map`, so resolving them again uses the pack's current default map. */
  choice: WorldChoice;
  spec: WorldSpec;
  recipe: WorldRecipe;
}

/**
 * Returns the world to sweep for `environment`. Goals apply to the exported world, so it uses the pack's default map
 * and no forced events, and takes the remaining inputs from `previewSpec`.
 */
export function createSweepInputs(project: Project, previewSpec: WorldSpec, environment: string): SweptWorld {
  const choice = { ...pickSharedInputs(previewSpec), pack: previewSpec.pack, environment };
  const spec = completeWorldSpec(project, choice);
  return { choice, spec, recipe: resolveRecipe(project, spec) };
}

/** Returns whether `choice`, resolved against `project`, fails or produces a world that differs from `recipe`. */
export function isSweptWorldOutdated(project: Project, { choice, recipe }: SweptWorld): boolean {
  const currentRecipe = catchUserError(() => resolveRecipe(project, choice));
  return currentRecipe instanceof UserError || !isSameWorld(recipe, currentRecipe);
}
