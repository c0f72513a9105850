import { catchUserError } from '@shared/base/diagnostics/catch-user-error';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { listMapFiles, readMap } from '@shared/project/recipes/hand-made-map';
import type { Project } from '@shared/project/project';
import { DEFAULT_WORLD, type ForcedEvent } from '@shared/content/worlds/recipe';
import { completeWorldSpec } from '@shared/project/recipes/resolve-recipe';
import type { LayerSpec, WorldChoice, WorldSpec } from '@shared/content/worlds/world-spec';

/** The inputs that all environments of the preview have in common, such as the seed and the size. */
export type SharedInputs = Omit<WorldChoice, keyof LayerSpec | 'pack' | 'base'>;

/**
 * The value of the persisted preference `world`. Omitted inputs default to those of the selected map or the pack's
 * world.
 */
export interface PreviewChoice extends SharedInputs {
  /** Maps each environment id to the id of its selected hand-made map, or to '' for a generated world. */
  maps?: Record<string, string>;
  /**
   * Maps each environment id to the `environment` property that its selected map had at selection time. It detects a
   * different map that later reuses the map id.
   */
  mapEnvironments?: Record<string, string>;
}

/** Forced events, keyed by the result of `getEventsKey`. */
export type ForcedEventsByWorld = Record<string, ForcedEvent[]>;

export interface PreviewState {
  project: Project;
  pack: string | undefined;
  /** The id of the main pane's environment, which determines the defaults of the shared inputs. */
  environment: string;
  choice: PreviewChoice;
  forcedEvents: ForcedEventsByWorld;
}

export function pickSharedInputs({
  pack,
  environment,
  map,
  forcedEvents,
  base,
  ...sharedInputs
}: WorldSpec): SharedInputs {
  return sharedInputs;
}

/**
 * Returns the key of the forced events of `environment`. It includes the seed and size, for which an event's tile index
 * is valid, and excludes the map, so that events persist while the map is painted.
 */
const getEventsKey = ({ pack, seed, width, height }: WorldSpec, environment: string): string =>
  JSON.stringify([pack, environment, seed, width, height]);

/**
 * Returns the environment id of map `mapId`, '' if the map specifies none, or undefined if the pack has no readable map
 * with that id.
 */
function getMapEnvironment({ project, pack }: PreviewState, mapId: string): string | undefined {
  const file = listMapFiles(project, project.pack(pack)).find(({ stem }) => stem === mapId);
  const map = file && readMap(file);
  return map && (map.environment ?? '');
}

/**
 * Returns the id of the map selected for `environment`, undefined if there is no selection, or '' if the selected map
 * was deleted or replaced.
 */
function getSelectedMap(state: PreviewState, environment: string): string | undefined {
  const { maps = {}, mapEnvironments = {} } = state.choice;
  if (!Object.hasOwn(maps, environment)) return undefined;
  const mapEnvironment = getMapEnvironment(state, maps[environment]);
  const isReplaced = Object.hasOwn(mapEnvironments, environment) && mapEnvironments[environment] !== mapEnvironment;
  return mapEnvironment === undefined || isReplaced ? '' : maps[environment];
}

function completeWithSelectedMaps(state: PreviewState, environment: string, sharedInputs: SharedInputs): WorldSpec {
  const { project, pack } = state;
  const choice = { ...sharedInputs, pack, environment, map: getSelectedMap(state, environment) };
  const spec = catchUserError(() => {
    const { base } = completeWorldSpec(project, choice);
    return completeWorldSpec(project, { ...choice, base: base && { map: getSelectedMap(state, base.environment) } });
  });
  // A `UserError` means that game.json references a missing map or world, which the project's diagnostics report.
  return spec instanceof UserError ? { ...DEFAULT_WORLD, ...choice, map: choice.map ?? '', forcedEvents: [] } : spec;
}

/**
 * Returns the spec of the previewed world for `environment`. For a plane, `base` uses the map and forced events
 * selected for the base environment.
 */
export function getPreviewSpec(state: PreviewState, environment = state.environment): WorldSpec {
  const { maps, mapEnvironments, ...sharedInputs } = state.choice;
  const mainSpec = completeWithSelectedMaps(state, state.environment, sharedInputs);
  const spec =
    environment === state.environment
      ? mainSpec
      : completeWithSelectedMaps(state, environment, pickSharedInputs(mainSpec));
  const addForcedEvents = <Layer extends LayerSpec>(layer: Layer): Layer => ({
    ...layer,
    forcedEvents: state.forcedEvents[getEventsKey(spec, layer.environment)] ?? [],
  });
  return { ...addForcedEvents(spec), ...(spec.base && { base: addForcedEvents(spec.base) }) };
}

/**
 * Returns a copy of `state.choice` with `map` selected for `environment` and its shared inputs replaced by
 * `sharedInputs`.
 */
export function selectPreviewMap(
  state: PreviewState,
  { environment, map }: Pick<LayerSpec, 'environment' | 'map'>,
  sharedInputs: SharedInputs,
): PreviewChoice {
  const { maps, mapEnvironments } = state.choice;
  return {
    ...sharedInputs,
    maps: { ...maps, [environment]: map },
    mapEnvironments: { ...mapEnvironments, [environment]: getMapEnvironment(state, map) ?? '' },
  };
}

/** Returns a copy of `forcedEvents` with the entries for `spec` and `spec.base` replaced by their `forcedEvents`. */
export function mergeForcedEvents(forcedEvents: ForcedEventsByWorld, spec: WorldSpec): ForcedEventsByWorld {
  const layers = spec.base ? [spec, spec.base] : [spec];
  const entries = layers.map((layer) => [getEventsKey(spec, layer.environment), layer.forcedEvents] as const);
  return { ...forcedEvents, ...Object.fromEntries(entries) };
}

/**
 * Returns a copy of `previous` for which `getPreviewSpec` returns `spec`. The maps and forced events of environments
 * outside `spec` are unchanged.
 */
export function selectPreviewWorld(previous: PreviewState, spec: WorldSpec): PreviewState {
  const { pack = previous.pack, environment, base } = spec;
  const forcedEvents = mergeForcedEvents(previous.forcedEvents, { ...spec, pack });
  const state = { ...previous, pack, environment, forcedEvents };
  for (const layer of base ? [spec, base] : [spec])
    state.choice = selectPreviewMap(state, layer, pickSharedInputs(spec));
  return state;
}
