import type { Environment } from '@shared/content/worlds/environment';
import { isJsonEqual } from '@shared/base/json/json-value';
import { formatSize, listMapFiles, readMap, type HandMadeMap } from '@shared/project/recipes/hand-made-map';
import type { ForcedEvent } from '@shared/content/worlds/recipe';
import type { WorldStatistics } from '@shared/engine/simulation/reports';
import type { MapEvent, WorldFrame } from '@shared/content/worlds/world-frame';
import type { WorldSpec } from '@shared/content/worlds/world-spec';
import { untrack } from 'svelte';
import { emitPerformanceMark } from '../viewport/performance-mark';
import { DECORATION_FIELDS, type MapTool, type SceneData, type TileDescription } from '../viewport/scene-data';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import { memoizeByValue } from '../../workspace/memoize-by-value';
import type { Workspace } from '../../workspace/workspace.svelte';
import {
  getPreviewSpec,
  pickSharedInputs,
  selectPreviewMap,
  selectPreviewWorld,
  mergeForcedEvents,
  type ForcedEventsByWorld,
  type PreviewChoice,
  type PreviewState,
  type SharedInputs,
} from './preview-choice';
import { WorldSubscription, type LensPaint, type RequestedWorld } from './world-subscription.svelte';

/** Scene data that is displayed instead of the simulated world, such as a player's view in the Chronicle. */
export type SceneOverride = SceneData & { describe?: (tile: number) => TileDescription | undefined };

const TOOLTIP_FIELDS = ['moisture'];

const sortUnique = (names: string[]): string[] => [...new Set(names)].sort();

/** The displayed world and its hovered and selected tiles. Access it with `workspace.use(WorldState)`. */
export class WorldState {
  readonly main: WorldSubscription;
  /** The second world of a side-by-side view. It has no frame while that view is closed. */
  readonly secondary: WorldSubscription;
  secondaryEnvironmentId: string | undefined = $state();
  /** The requested turn. `frame.turn` is the displayed turn. */
  turn = $state(0);
  hovered: number | undefined = $state();
  /**
   * True if the pointer is over the secondary world. The hovered tile is outlined in both worlds, but its values are
   * read from the world under the pointer.
   */
  isHoverInSecondary = $state(false);
  private isSelectionInSecondary = $state(false);
  /** One byte per tile. Tiles with a non-zero value are highlighted. */
  highlightMask: Uint8Array | undefined = $state.raw();
  override: SceneOverride | undefined = $state.raw();
  tool: MapTool | undefined = $state.raw();
  /** True during a brush stroke, when the simulation uses a faster, less accurate climate. */
  isDraft = $state(false);
  /** The tile that the camera has been requested to move to. */
  cameraTarget: { tile: number } | undefined = $state.raw();

  private readonly choice: PersistedValue<PreviewChoice>;
  private forcedEventsByWorld: ForcedEventsByWorld = $state.raw({});
  /** Keyed by map size, because a tile index refers to a different tile at another size. */
  private selectedTileBySize: Record<string, number | undefined> = $state.raw({});
  private fieldsByOwner: Record<string, readonly string[]> = $state.raw({});

  readonly maps: HandMadeMap[] = $derived.by(() =>
    listMapFiles(this.workspace.project, this.workspace.pack).flatMap((file) => readMap(file) ?? []),
  );

  /** The spec of the world that the main pane requests. Its `environment` is '' if the pack has no environment. */
  readonly spec: WorldSpec = $derived.by(memoizeByValue(() => getPreviewSpec(this.previewState)));
  readonly map: HandMadeMap | undefined = $derived(this.maps.find(({ id }) => id === this.spec.map));
  readonly seed: number = $derived(this.spec.seed);
  readonly width: number = $derived(this.spec.width);
  readonly height: number = $derived(this.spec.height);
  readonly forcedEvents: ForcedEvent[] = $derived(this.spec.forcedEvents);

  private readonly simulatedSize = $derived.by(() => formatSize(this.inspected.displayed?.frame ?? this.spec));
  private readonly displayedSize = $derived(this.override ? formatSize(this.override.frame) : this.simulatedSize);
  /** The selected tile of the simulated world. */
  readonly selected: number | undefined = $derived(this.selectedTileBySize[this.simulatedSize]);
  /**
   * The selected tile of the displayed map. It differs from `selected` only while `override` has a different map size.
   */
  readonly displayedSelection: number | undefined = $derived(this.selectedTileBySize[this.displayedSize]);

  constructor(private readonly workspace: Workspace) {
    this.choice = workspace.getPersistedValue<PreviewChoice>('world', {});
    this.main = new WorldSubscription(workspace, 'main', () => this.request);
    this.secondary = new WorldSubscription(workspace, 'beside', () => this.createRequest(this.secondaryEnvironmentId));
    $effect(() => {
      workspace.runtimeDiagnostics = this.main.diagnostics;
    });
    let previousEnvironmentId: string | undefined;
    $effect.pre(() => {
      const { environmentId, pack } = workspace;
      const secondaryId = this.secondaryEnvironmentId;
      // If the secondary environment becomes the main one, the previous main environment becomes the secondary one.
      if (secondaryId === environmentId)
        this.secondaryEnvironmentId = previousEnvironmentId === secondaryId ? undefined : previousEnvironmentId;
      else if (secondaryId !== undefined && !pack.findEnvironment(secondaryId)) this.secondaryEnvironmentId = undefined;
      if (environmentId !== previousEnvironmentId || secondaryId === undefined)
        this.isSelectionInSecondary = this.isHoverInSecondary = false;
      previousEnvironmentId = environmentId;
    });
    $effect(() => {
      void this.displayedSize;
      return () => (this.hovered = undefined);
    });
  }

  /** The subscription from which the selected tile is read. */
  get inspected(): WorldSubscription {
    return this.isSelectionInSecondary ? this.secondary : this.main;
  }

  get frame(): WorldFrame | undefined {
    return this.main.displayed?.frame;
  }

  /**
   * The environment that `frame` was generated from. While `isStale` is true, it can differ from the edited
   * environment.
   */
  get environment(): Environment | undefined {
    return this.main.displayed?.environment;
  }

  get statistics(): WorldStatistics | undefined {
    return this.main.response?.census;
  }

  get log(): MapEvent[] {
    return this.main.response?.log ?? [];
  }

  get fieldNames(): string[] {
    return this.main.response?.fieldNames ?? [];
  }

  get systems(): string[] {
    return this.main.response?.systems ?? [];
  }

  /** The request to the services for the main world. */
  get request(): RequestedWorld | undefined {
    return this.createRequest(this.workspace.environmentId);
  }

  get isStale(): boolean {
    return this.main.error !== undefined;
  }

  get paint(): LensPaint {
    return this.main.paint;
  }

  set paint(paint: LensPaint) {
    this.main.paint = paint;
    emitPerformanceMark('new paint');
  }

  /** Requests that frames include `fields`, replacing the previous request of `owner`. */
  requestFields(owner: string, fields: readonly string[]): void {
    this.fieldsByOwner = { ...untrack(() => this.fieldsByOwner), [owner]: fields };
  }

  /** Merges `inputs`, such as the seed or the size, into the inputs shared by all environments. */
  setSharedInputs(inputs: SharedInputs): void {
    const size = inputs.width || inputs.height ? { width: this.width, height: this.height } : {};
    this.choice.value = { ...this.choice.value, ...size, ...inputs };
  }

  /**
   * Displays the hand-made map with id `map`, by default at the map's seed and size. If `map` is '', displays a
   * generated world, by default at the current seed and size.
   */
  openMap(map: string, inputs: SharedInputs = map ? {} : pickSharedInputs(this.spec)): void {
    this.choice.value = selectPreviewMap(this.previewState, { environment: this.spec.environment, map }, inputs);
  }

  /** Displays the world of `spec` at `turn`, activating its pack, environment, map and forced events. */
  openWorld(spec: WorldSpec, turn = this.turn): void {
    const { pack, environment, choice, forcedEvents } = selectPreviewWorld(this.previewState, spec);
    if (pack !== undefined) this.workspace.showPack(pack);
    this.workspace.showEnvironment(environment);
    this.choice.value = choice;
    this.forcedEventsByWorld = forcedEvents;
    this.turn = turn;
  }

  isShowing(spec: WorldSpec): boolean {
    return isJsonEqual(spec, this.spec);
  }

  setForcedEvents(forcedEvents: ForcedEvent[]): void {
    this.forcedEventsByWorld = mergeForcedEvents(this.forcedEventsByWorld, { ...this.spec, forcedEvents });
  }

  /** Schedules an event of `kind` at `tile` for the next turn, and advances to that turn. */
  forceEvent(kind: string, tile: number): void {
    this.turn++;
    this.setForcedEvents([...this.forcedEvents, { turn: this.turn, kind, tile }]);
  }

  select(tile: number | undefined, feed = this.main): void {
    this.isSelectionInSecondary = tile !== undefined && feed === this.secondary;
    this.selectedTileBySize = { ...this.selectedTileBySize, [this.displayedSize]: tile };
    if (tile !== undefined && !this.override) this.workspace.showPanel('inspector');
  }

  /** Selects `tile` in the main world and moves the camera to it. */
  reveal(tile: number): void {
    this.isSelectionInSecondary = false;
    this.selectedTileBySize = { ...this.selectedTileBySize, [this.simulatedSize]: tile };
    this.cameraTarget = { tile };
  }

  /** Returns the spec of the previewed world for `environment`, at the main pane's seed and size. */
  getSpec(environment: string): WorldSpec {
    return environment === this.spec.environment ? this.spec : getPreviewSpec(this.previewState, environment);
  }

  /** Returns the request for `environment` at the current seed, size and turn, for use in a separate subscription. */
  createRequest(environment: string | undefined): RequestedWorld | undefined {
    if (environment === undefined) return undefined;
    const fields = sortUnique([...DECORATION_FIELDS, ...TOOLTIP_FIELDS, ...Object.values(this.fieldsByOwner).flat()]);
    return { ...this.getSpec(environment), turn: this.turn, draft: this.isDraft, fields };
  }

  private get previewState(): PreviewState {
    const { project, packId: pack, environmentId: environment = '' } = this.workspace;
    return { project, pack, environment, choice: this.choice.value, forcedEvents: this.forcedEventsByWorld };
  }
}
