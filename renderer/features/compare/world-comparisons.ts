import { catchUserError } from '@shared/base/diagnostics/catch-user-error';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { isJsonEqual } from '@shared/base/json/json-value';
import { listMapFiles } from '@shared/project/recipes/hand-made-map';
import type { Project } from '@shared/project/project';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { completeWorldSpec, resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { isEqualRecipe } from '@shared/content/worlds/recipe-comparison';
import type { WorldSpec } from '@shared/content/worlds/world-spec';

/** The specs of one world in the saved project and in the project with unsaved edits. */
export interface WorldComparison {
  saved: WorldSpec;
  draft: WorldSpec;
  /** True if both specs are the defaults that the pack defines; false if they use the settings of the preview. */
  isShipped: boolean;
}

/** Returns whether `project` has the pack and the environment of `spec`. */
export function hasEnvironment(project: Project, { pack, environment }: WorldSpec): boolean {
  return !(catchUserError(() => project.environment(environment, pack)) instanceof UserError);
}

/**
 * Returns a copy of `spec` in which each map that `savedProject` lacks is replaced by the empty string, so that an
 * unsaved map is compared with the generated world.
 */
function toSavedSpec(savedProject: Project, spec: WorldSpec): WorldSpec {
  const savedMapFiles = listMapFiles(savedProject, savedProject.pack(spec.pack));
  const toSavedMap = (map: string): string => (savedMapFiles.some(({ stem }) => stem === map) ? map : '');
  const { map, base } = spec;
  return { ...spec, map: toSavedMap(map), ...(base && { base: { ...base, map: toSavedMap(base.map) } }) };
}

const listMaps = ({ map, base }: WorldSpec): (string | undefined)[] => [map, base?.map];

/**
 * Returns a copy of `recipe` with the environments of `source`, so that a comparison with `source` detects only
 * differences in the other inputs.
 */
const copyEnvironments = (recipe: WorldRecipe, source: WorldRecipe | undefined): WorldRecipe => ({
  ...recipe,
  ...(source && { environment: source.environment }),
  ...(recipe.overlays && { overlays: copyEnvironments(recipe.overlays, source?.overlays) }),
});

/**
 * Returns the worlds of the environment of `previewSpec` that differ between `savedProject` and `project`: the
 * previewed world, and the pack's default world if its map, seed or size has changed in a way that the preview does not
 * show.
 */
export function listWorldComparisons(
  project: Project,
  savedProject: Project,
  previewSpec: WorldSpec,
): WorldComparison[] {
  if (!hasEnvironment(savedProject, previewSpec)) return [];

  function isChanged({ saved, draft, isShipped }: WorldComparison): boolean {
    const before = catchUserError(() => resolveRecipe(savedProject, saved));
    const after = catchUserError(() => resolveRecipe(project, draft));
    if (before instanceof UserError && after instanceof UserError) return before.message !== after.message;
    if (before instanceof UserError || after instanceof UserError) return true;
    return !isEqualRecipe(isShipped ? copyEnvironments(before, after) : before, after);
  }

  const { pack, environment } = previewSpec;
  const preview = { saved: toSavedSpec(savedProject, previewSpec), draft: previewSpec, isShipped: false };
  const previewComparisons = isChanged(preview) ? [preview] : [];
  const shipped = catchUserError(() => ({
    saved: completeWorldSpec(savedProject, { pack, environment }),
    draft: completeWorldSpec(project, { pack, environment }),
    isShipped: true,
  }));
  if (shipped instanceof UserError || !isChanged(shipped)) return previewComparisons;
  if (isJsonEqual(shipped.saved, shipped.draft) && isJsonEqual(listMaps(shipped.draft), listMaps(previewSpec)))
    return previewComparisons;
  return isJsonEqual(shipped.draft, previewSpec) ? [shipped] : [...previewComparisons, shipped];
}
