import { filterLensesByMask, createLayerMask, applyMaskToLens } from '@shared/gameplay/lenses/layer-mask';
import { collectLensFields, isDerivedLens, lensFields } from '@shared/gameplay/lenses/lens-fields';
import type { Lens } from '@shared/content/schemas/lens-schema';
import type { LensView } from '@shared/gameplay/lenses/lens-view';
import { getTracedValues } from '@shared/project/files/traced';
import { untrack } from 'svelte';
import type { SceneRoute } from '../../components/viewport/scene-data';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import { memoizeByValue } from '../../workspace/memoize-by-value';
import type { Workspace } from '../../workspace/workspace.svelte';
import type { LensPaint } from '../../components/world/world-subscription.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { createAuthorObservationSource } from './author-observation-source';
import { TimeSliceScheduler } from './time-slice-scheduler.svelte';
import { createLensPaint } from './lens-paint';
import { HistorySubscription } from './history-subscription.svelte';
import type { LensObservationSource } from './lens-observation-source';

const computeLayerMask = (lenses: Lens[]): number =>
  createLayerMask(lenses.flatMap(({ rendering }) => rendering.layer_bits));

/** The active lenses and the layers that they draw on the world. This class runs no simulation. */
export class LensState {
  /** The player's observation source while the Chronicle is open. */
  playerSource: LensObservationSource | undefined = $state.raw();
  routes: SceneRoute[] = $state.raw([]);
  isListVisible = $state(false);
  readonly scheduler = new TimeSliceScheduler();

  private readonly world: WorldState;
  private readonly history: HistorySubscription;
  private readonly selectedIds: PersistedValue<string[]>;
  /**
   * The id of the edited lens whose preview the user dismissed by changing the active lenses, or the empty string if
   * there is none.
   */
  private readonly dismissedPreviewId: PersistedValue<string>;
  /** A mask of the layer bits that are disabled although their lens is active. */
  private disabledBits = $state(0);

  readonly lenses = $derived.by(memoizeByValue(() => getTracedValues(this.workspace.pack.lenses)));
  readonly ramps = $derived.by(memoizeByValue(() => getTracedValues(this.workspace.pack.ramps)));

  private readonly editedId = $derived(this.findEditedLensId());
  /** The id of the previewed lens while it or its ramp is being edited. If defined, it overrides `selectedIds`. */
  private readonly previewIds = $derived.by(() =>
    this.editedId === undefined || this.editedId === this.dismissedPreviewId.value ? undefined : [this.editedId],
  );

  /** The active lenses in draw order, bottom first. */
  readonly active = $derived.by(() =>
    (this.previewIds ?? this.selectedIds.value).flatMap((id) => this.lenses.find((lens) => lens.id === id) ?? []),
  );

  /** The layer mask with which a game would draw the same layers. */
  readonly mask = $derived((computeLayerMask(this.active) & ~this.disabledBits) >>> 0);

  readonly authorSource = $derived.by(() => createAuthorObservationSource(this.world.main, this.history));
  readonly viewpoint = $derived(this.playerSource ?? this.authorSource);
  readonly views = $derived(this.createViews(this.viewpoint));

  readonly paint: LensPaint = $derived(
    this.viewpoint ? { ...createLensPaint(this.views, this.ramps, this.viewpoint), routes: this.routes } : {},
  );

  constructor(private readonly workspace: Workspace) {
    const world = (this.world = workspace.use(WorldState));
    this.selectedIds = workspace.getPersistedValue<string[]>('lenses', []);
    this.dismissedPreviewId = workspace.getPersistedValue('lens-passed-over', '');
    const listDerivedLenses = (): Lens[] => (this.playerSource ? [] : this.active.filter(isDerivedLens));
    this.history = new HistorySubscription(
      workspace.host,
      this.scheduler,
      world.main,
      () => world.request,
      listDerivedLenses,
    );
    const secondaryHistory = new HistorySubscription(
      workspace.host,
      this.scheduler,
      world.secondary,
      () => world.createRequest(world.secondaryEnvironmentId),
      listDerivedLenses,
    );

    $effect(() => {
      const { editedId, dismissedPreviewId } = this;
      this.disabledBits = 0;
      untrack(
        () => dismissedPreviewId.value && dismissedPreviewId.value !== editedId && (dismissedPreviewId.value = ''),
      );
    });
    const hasPlayerSource = $derived(!!this.playerSource);
    $effect(() => {
      void [this.active, hasPlayerSource];
      return () => untrack(() => this.scheduler.restart());
    });

    const fields = $derived(collectLensFields(this.active, lensFields).join(' '));
    $effect(() => world.requestFields('lenses', fields.split(' ').filter(Boolean)));

    $effect(() => void (world.paint = this.playerSource ? {} : this.paint));
    $effect(() => {
      const secondarySource = createAuthorObservationSource(world.secondary, secondaryHistory);
      world.secondary.paint = secondarySource
        ? createLensPaint(this.createViews(secondarySource), this.ramps, secondarySource)
        : {};
    });
  }

  isActive(id: string): boolean {
    return this.active.some((lens) => lens.id === id);
  }

  setActive(ids: string[]): void {
    this.disabledBits &= computeLayerMask(this.active.filter(({ id }) => ids.includes(id)));
    this.selectedIds.value = ids;
    if (this.previewIds) this.dismissedPreviewId.value = this.previewIds[0];
  }

  /**
   * Activates the lenses that have a bit in `mask` and disables their other bits. Lenses that were already active keep
   * their order in the stack.
   */
  applyMask(mask: number): void {
    const lenses = filterLensesByMask([...this.active, ...this.lenses.filter(({ id }) => !this.isActive(id))], mask);
    this.setActive(lenses.map(({ id }) => id));
    this.disabledBits = computeLayerMask(lenses) & ~mask;
  }

  /** Adds the lens `id` to the top of the stack, or removes it if it is active. */
  toggle(id: string): void {
    const others = this.active.map((lens) => lens.id).filter((other) => other !== id);
    this.setActive(this.isActive(id) ? others : [...others, id]);
  }

  toggleBit(bit: number): void {
    this.disabledBits ^= createLayerMask([bit]);
  }

  /** Activates only the next unlocked lens, or none after the last one. */
  activateNext(): void {
    const unlockedLenses = this.lenses.filter((lens) => !this.viewpoint?.getLockReason(lens));
    const next = unlockedLenses[unlockedLenses.indexOf(this.active.at(-1)!) + 1];
    this.setActive(next ? [next.id] : []);
  }

  private createViews(viewpoint: LensObservationSource | undefined): LensView[] {
    return this.active.flatMap((lens) => viewpoint?.getLensView(applyMaskToLens(lens, this.mask)) ?? []);
  }

  private findEditedLensId(): string | undefined {
    const { kind, id } = this.workspace.selection ?? {};
    if (kind === 'ramp') return this.lenses.find((lens) => listRampIds(lens).includes(id!))?.id;
    return kind === 'lens' ? id : undefined;
  }
}

export const listRampIds = ({ rendering }: Lens): string[] =>
  [rendering, ...rendering.data_sources].flatMap(({ color_ramp }) => color_ramp ?? []);
