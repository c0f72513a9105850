import { catchUserError } from '@shared/base/diagnostics/catch-user-error';
import { getErrorMessage, UserError, type Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { Environment } from '@shared/content/worlds/environment';
import {
  cancelWorld,
  closeWorld,
  showWorld,
  worldPreview,
  worldProgress,
  type WorldResponse,
  type WorldViewMessage,
  type WorldPreview,
  type WorldRequest,
} from '@shared/api/rpc/world-calls';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { isEqualRecipe } from '@shared/content/worlds/recipe-comparison';
import { getValidatedRecipe } from '@shared/authoring/checks/validated-recipe';
import type { WorldFrame } from '@shared/content/worlds/world-frame';
import type { WorldSpec } from '@shared/content/worlds/world-spec';
import { untrack } from 'svelte';
import { emitPerformanceMark } from '../viewport/performance-mark';
import { hasIdenticalElements } from '../viewport/same-items';
import type { SceneData, TileDescription } from '../viewport/scene-data';
import type { Workspace } from '../../workspace/workspace.svelte';

export type RequestedWorld = WorldSpec & Omit<WorldRequest, 'view' | 'landformKey'>;

/** The layers, overlays and routes that the lenses draw over a world. */
export interface LensPaint extends Pick<SceneData, 'layers' | 'overlays' | 'routes'> {
  /** Returns additional tooltip content, displayed below the tile's own rows. */
  describe?: (tile: number) => Partial<TileDescription> | undefined;
}

export interface SimulationError {
  message: string;
  /** The diagnostic that caused the error, with its source location. */
  diagnostic?: Diagnostic;
}

interface Job {
  request: WorldRequest;
  environment: Environment;
  isPreviewed?: true;
}

const listIds = (list: { id: string }[]): string[] => list.map(({ id }) => id);

const getJobIdentity = ({ request: { environment, seed, width, height, turn } }: Job): unknown[] => [
  environment,
  seed,
  width,
  height,
  turn,
];

/**
 * A simulated world that is kept in sync with the drafts. At most one request is in flight, and only the newest is
 * queued.
 */
export class WorldSubscription {
  /** The last successfully simulated world. The indices in `frame` refer to `environment`. */
  displayed: { frame: WorldFrame; environment: Environment } | undefined = $state.raw();
  response: Omit<WorldResponse, 'frame'> | undefined = $state.raw();
  /** The error that prevents the displayed world from matching the drafts, or undefined if there is none. */
  error: SimulationError | undefined = $state.raw();
  progress: { label: string; done: number } | undefined = $state.raw();
  /** The diagnostics of the last run, such as script errors. */
  diagnostics: Diagnostic[] = $state.raw([]);
  isBusy = $state(false);
  paint: LensPaint = $state.raw({});

  private runningJob: Job | undefined;
  private pendingJob: Job | undefined;
  private lastRequest: { recipe: WorldRecipe; request: string; isRejected?: true } | undefined;

  /** `view` identifies this world to the services. Must be called in a component or an effect root. */
  constructor(
    private readonly workspace: Workspace,
    readonly view: string,
    private readonly getRequest: () => RequestedWorld | undefined,
  ) {
    const { host } = workspace;
    // Runs before DOM updates, so that the services simulate concurrently with rendering.
    $effect.pre(() => this.requestWorld());
    $effect(() =>
      host.on(worldPreview, (previewMessage) => {
        if (previewMessage.view === view && this.runningJob) this.preview(previewMessage, this.runningJob);
      }),
    );
    $effect(() =>
      host.on(worldProgress, (progress) => {
        if (progress.view !== view || !this.runningJob) return;
        this.progress = progress;
        this.cancelSupersededJob();
      }),
    );
    $effect(() => () => this.close());
  }

  cancel(): void {
    this.pendingJob = undefined;
    this.error = { message: 'The simulation was cancelled.' };
    this.cancelRunningJob();
  }

  retry(): void {
    this.lastRequest = undefined;
    this.requestWorld();
  }

  private requestWorld(): void {
    const requested = this.getRequest();
    if (!requested) return untrack(() => this.close());
    const { workspace } = this;
    const project = requested.saved ? workspace.savedProject : workspace.project;
    // The services validate the world themselves, so a previously valid world is requested before the renderer's
    // debounced validation.
    const isChecked = requested.saved || workspace.validatedProject === project;
    if (!isChecked && untrack(() => this.error?.diagnostic && !this.lastRequest)) return;
    const resolved = catchUserError(() => (isChecked ? getValidatedRecipe : resolveRecipe)(project, requested));
    if (resolved instanceof UserError) {
      const [diagnostic] = resolved.diagnostics;
      this.error = { message: (resolved.code === 'content-errors' ? diagnostic : resolved).message, diagnostic };
      this.lastRequest = this.pendingJob = undefined;
      return;
    }

    const request = { ...requested, view: this.view };
    // An edit that leaves the recipe unchanged, such as a lens edit, needs no simulation.
    const previousRequest = isEqualRecipe(this.lastRequest?.recipe, resolved) ? this.lastRequest : undefined;
    if (previousRequest?.request === JSON.stringify(request) && !previousRequest.isRejected) return;
    const recipe = previousRequest?.recipe ?? resolved;
    this.lastRequest = { recipe, request: JSON.stringify(request) };
    untrack(() => this.enqueueJob({ request, environment: recipe.environment }));
  }

  private enqueueJob(job: Job): void {
    this.pendingJob = job;
    if (this.isBusy) this.cancelSupersededJob();
    else void this.processQueue();
  }

  /**
   * Cancels a long-running job that a newer request supersedes. If only the content changed, it is cancelled after its
   * preview arrives, so that a drag shows feedback.
   */
  private cancelSupersededJob(): void {
    const { runningJob, pendingJob } = this;
    if (!runningJob || !pendingJob || !this.progress) return;
    if (runningJob.isPreviewed || !hasIdenticalElements(getJobIdentity(runningJob), getJobIdentity(pendingJob)))
      this.cancelRunningJob();
  }

  private cancelRunningJob(): void {
    this.runningJob = undefined;
    void this.workspace.host.call(cancelWorld, { view: this.view });
  }

  private async processQueue(): Promise<void> {
    this.isBusy = true;
    while (this.pendingJob) {
      const job = (this.runningJob = this.pendingJob);
      this.pendingJob = undefined;
      try {
        const response = await this.workspace.host.call(showWorld, {
          ...job.request,
          landformKey: this.displayed?.frame.landformKey,
        });
        if (response && this.runningJob && this.displayFrame(response, response.frame, job)) {
          const { frame: _frame, ...metadata } = response;
          this.response = metadata;
          if (this.diagnostics.length > 0) this.diagnostics = [];
          if (this.lastRequest) this.error = undefined;
        }
      } catch (error) {
        const { code = '', diagnostics = [] } = error instanceof UserError ? error : {};
        // The renderer's validation already lists content errors.
        this.diagnostics = code === 'content-errors' ? [] : diagnostics;
        // The edit that fixes a content error may not change the recipe, so `isRejected` forces a new request.
        if (code === 'content-errors' && this.lastRequest) this.lastRequest.isRejected = true;
        if (!this.pendingJob && this.lastRequest)
          this.error = { message: getErrorMessage(error), diagnostic: diagnostics[0] };
      }
      this.progress = undefined;
    }
    this.runningJob = undefined;
    this.isBusy = false;
  }

  /** Displays `preview` with the weather and covers of the last frame. */
  private preview(preview: WorldPreview, job: Job): void {
    const { landform, landformKey, biome, coverIds } = preview;
    const { frame, environment } = this.displayed ?? {};
    job.isPreviewed = true;
    if (!environment || frame?.biome.length !== biome.length) return;
    const cover = hasIdenticalElements(coverIds, listIds(environment.runtimeBiomes))
      ? frame.cover
      : new Uint8Array(biome.length);
    this.displayFrame(preview, { ...frame, landform, landformKey, cover, biome: new Uint16Array(biome) }, job);
  }

  /**
   * Displays `frame` and returns true. Returns false if `biomeIds` or `coverIds` do not match `job.environment` (a
   * newer request follows), or if the landform is unavailable.
   */
  private displayFrame({ biomeIds, coverIds }: WorldViewMessage, frame: WorldResponse['frame'], job: Job): boolean {
    const { environment } = job;
    if (
      !hasIdenticalElements(biomeIds, listIds(environment.biomes)) ||
      !hasIdenticalElements(coverIds, listIds(environment.runtimeBiomes))
    )
      return false;
    const previousFrame = this.displayed?.frame;
    const landform =
      frame.landform ?? (previousFrame?.landformKey === frame.landformKey ? previousFrame.landform : undefined);
    // The preview that contained the landform was skipped, so the job is repeated.
    if (!landform) {
      this.pendingJob ??= job;
      return false;
    }
    this.displayed = { frame: { ...frame, landform }, environment };
    if (this.view === 'main') emitPerformanceMark('new frame');
    return true;
  }

  private close(): void {
    if (this.lastRequest) this.workspace.host.call(closeWorld, { view: this.view }).catch(console.warn);
    this.displayed =
      this.response =
      this.error =
      this.progress =
      this.lastRequest =
      this.pendingJob =
      this.runningJob =
        undefined;
  }
}
