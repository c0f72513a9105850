import type { Environment } from '@shared/content/worlds/environment';
import { listDerivedFields, collectLensFields } from '@shared/gameplay/lenses/lens-fields';
import type { Lens } from '@shared/content/schemas/lens-schema';
import { type ObservationSource, createFrameSource } from '@shared/gameplay/lenses/lens-view';
import { FullObservationHistory, getFullHistorySpan } from '@shared/gameplay/observation/full-history';
import type { Host } from '@shared/api/rpc/contract';
import { closeWorld, showWorld } from '@shared/api/rpc/world-calls';
import type { WorldFrame } from '@shared/content/worlds/world-frame';
import { untrack } from 'svelte';
import type { RequestedWorld, WorldSubscription } from '../../components/world/world-subscription.svelte';
import type { TimeSliceScheduler } from './time-slice-scheduler.svelte';

interface HistoryRequest {
  /** The derived lenses that need history. The list is never empty. */
  lenses: Lens[];
  request: RequestedWorld;
  frame: WorldFrame;
  environment: Environment;
}

/**
 * Replays a range of turns of a subscription's world in a separate view, to supply the active derived lenses with
 * history.
 */
export class HistorySubscription {
  /** The fraction of the requested turns that has been fetched, or undefined if no fetch is in progress. */
  private fetchedFraction: number | undefined = $state();
  /** Replaced after each fetch loop, to invalidate reactive readers. */
  private ready: { survey: FullObservationHistory } | undefined = $state.raw();
  private cached?: { key: string; environment: Environment; survey: FullObservationHistory };
  private requested?: HistoryRequest;

  private readonly view: string;

  /** Must be called in a component or an effect root. */
  constructor(
    private readonly host: Host,
    private readonly scheduler: TimeSliceScheduler,
    subscription: WorldSubscription,
    getRequest: () => RequestedWorld | undefined,
    getLenses: () => Lens[],
  ) {
    this.view = `${subscription.view}-survey`;
    $effect(() => {
      const [lenses, request, displayed] = [getLenses(), getRequest(), subscription.displayed];
      const requested = lenses.length > 0 && request && displayed ? { lenses, request, ...displayed } : undefined;
      // A simulation error is only logged here, because the subscription's view already reports it.
      untrack(() => this.fetchMissingTurns(requested)).catch(console.warn);
    });
  }

  /** The progress from 0 to 1 while turns are being fetched or processed, otherwise undefined. */
  get progress(): number | undefined {
    return this.fetchedFraction ?? this.scheduler.progress;
  }

  getObservations(frame: WorldFrame): ObservationSource {
    void this.scheduler.drainCount;
    const survey = this.ready?.survey;
    return survey?.store.tileCount === frame.biome.length ? survey.createSource(frame) : createFrameSource(frame);
  }

  /** Fetches the missing turns of `requested`. A newer request supersedes the one in progress. */
  private async fetchMissingTurns(requested: HistoryRequest | undefined): Promise<void> {
    this.requested = requested;
    if (this.fetchedFraction !== undefined || (!requested && !this.cached)) return;
    this.fetchedFraction = 0;
    try {
      while (this.requested && (await this.fetchNextTurn(this.requested)));
    } finally {
      if (!this.requested) this.cached = undefined;
      this.ready = this.cached && { survey: this.cached.survey };
      this.fetchedFraction = undefined;
    }
    if (!this.cached) await this.host.call(closeWorld, { view: this.view });
  }

  /** Fetches the next missing turn. Returns true if more turns may remain. */
  private async fetchNextTurn({
    lenses,
    frame: { turn, landformKey },
    environment,
    ...requested
  }: HistoryRequest): Promise<boolean> {
    const request = { ...requested.request, fields: collectLensFields(lenses, listDerivedFields), view: this.view };
    const key = JSON.stringify({ ...request, turn: 0 });
    const turnsPerYear = environment.climate.turns_per_year;
    const { first, last } = getFullHistorySpan(lenses, turn, { ...request, turnsPerYear });
    const cached = this.cached?.key === key && this.cached.environment === environment ? this.cached.survey : undefined;
    // The cached history is reused if it contains turn `first`, and if the span from its start to `last` is at most
    // three times the requested span.
    const start = cached?.store.turns[0].turn ?? Infinity;
    const reusable =
      start <= first && last - start <= 3 * (last - first) && cached!.store.lastTurn! >= first ? cached : undefined;
    const next = reusable ? reusable.store.lastTurn! + 1 : first;
    if (next > last) return false;
    this.fetchedFraction = (next - first) / (last + 1 - first);

    const response = await this.host.call(showWorld, { ...request, turn: next, landformKey });
    if (!response) return false;
    const survey = reusable ?? new FullObservationHistory(response.frame, turnsPerYear, this.scheduler.pace);
    survey.recordFrame(response.frame);
    this.cached = { key, environment, survey };
    return true;
  }
}
