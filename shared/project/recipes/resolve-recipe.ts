import { findMap, listMapFiles, getMapRecipeInputs, readMap, type HandMadeMap } from './hand-made-map';
import { findShippedWorld, getDefaultSeedAndSize } from './shipped-world';
import type { ResolvedPack } from '../resolved-pack';
import type { Project } from '../project';
import type { WorldRecipe } from '../../content/worlds/recipe';
import { pickWorldSpecProperties, type WorldChoice, type WorldSpec } from '../../content/worlds/world-spec';

/**
 * Returns the map `name` for its default environment, seed and size. Unlike `findMap`, it accepts a map file with
 * errors, so that a world keeps its seed and size while the file is being edited.
 */
function readMapDefaults(project: Project, pack: ResolvedPack, name: string | undefined): HandMadeMap | undefined {
  if (!name) return undefined;
  const file = listMapFiles(project, pack).find(({ stem }) => stem === name);
  return file ? readMap(file) : findMap(project, pack, name);
}

/**
 * Completes `choice` with the pack's values, or else the map's, or else the defaults. Throws a `UserError` for an
 * unknown pack, environment or map.
 */
export function completeWorldSpec(project: Project, choice: WorldChoice = {}): WorldSpec {
  const pack = project.pack(choice.pack);
  const name = choice.environment ?? readMapDefaults(project, pack, choice.map)?.environment;
  const { entry } = pack.environment(name);
  const { world, isPlane } = findShippedWorld(pack, entry, name);
  const { base: baseChoice, ...overrides } = pickWorldSpecProperties(choice);
  const map = choice.map ?? (isPlane ? undefined : world?.map) ?? '';
  const base = isPlane &&
    world && {
      environment: pack.environment(world.id).entry.id,
      map: baseChoice?.map ?? world.map ?? '',
      forcedEvents: baseChoice?.forcedEvents ?? [],
    };
  const defaults = getDefaultSeedAndSize(world, readMapDefaults(project, pack, base ? map || base.map : map));
  return { ...defaults, forcedEvents: [], ...overrides, environment: entry.id, map, ...(base && { base }) };
}

function buildRecipe(project: Project, { base, ...spec }: WorldSpec): WorldRecipe {
  const pack = project.pack(spec.pack);
  const { seed, width, height, map, forcedEvents } = spec;
  const recipe = { environment: pack.environment(spec.environment).environment, seed, width, height };
  return {
    ...recipe,
    ...(map && getMapRecipeInputs(findMap(project, pack, map), pack, recipe)),
    ...(forcedEvents.length > 0 && { forcedEvents }),
    ...(base && { overlays: buildRecipe(project, { ...spec, ...base }) }),
  };
}

/**
 * Resolves `choice`, a partial `WorldSpec`, to the engine's recipe. Throws a `UserError` if a name is unknown or the
 * map file has errors.
 */
export function resolveRecipe(project: Project, choice: WorldChoice = {}): WorldRecipe {
  return buildRecipe(project, completeWorldSpec(project, choice));
}
