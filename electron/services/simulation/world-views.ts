import type { GeneratedWorld } from '@shared/engine/generation/generated-world';
import type { StageName } from '@shared/engine/generation/stage';
import type { WorldResponse, WorldViewMessage, WorldRequest } from '@shared/api/rpc/world-calls';
import type { ScriptLogEntry } from '@shared/engine/scripts/script-log';
import type { LivingWorld } from '@shared/engine/simulation/living-world';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import type { Simulator } from '@shared/engine/simulation/simulator';
import { findSmallestBiomeChange } from '@shared/engine/simulation/smallest-biome-change';
import type { Landform, WorldFrame } from '@shared/content/worlds/world-frame';
import type { Job, JobEvent } from './jobs';

/** Maps up to this tile count are generated too quickly to need a progress bar. */
const MAX_TILES_WITHOUT_PROGRESS = 200_000;
const PROGRESS_INTERVAL_MS = 100;
/** The name of the view on which suggested edits are simulated. It is never sent to the page. */
const SCRATCH_VIEW = 'scratch';

/** `done` is the approximate fraction of a large world's generation time that has elapsed when the stage starts. */
const STAGES: Record<StageName, { label: string; done: number }> = {
  shape: { label: 'Shaping the land', done: 0.05 },
  relief: { label: 'Carving valleys', done: 0.3 },
  ground: { label: 'Finding the coasts', done: 0.45 },
  climate: { label: 'Working out the climate', done: 0.5 },
  water: { label: 'Running the rivers', done: 0.6 },
  systems: { label: 'Bringing the world to life', done: 0.8 },
};

class CancelledError extends Error {}

export interface JobContext {
  postEvent(event: JobEvent): void;
  isCancelled(): boolean;
}

interface View {
  simulator: Simulator;
  /** Identifies the world last sent to the page. A preview is sent only for a recipe with the same key. */
  worldKey?: string;
  /** The key of the landform that was last sent to the page. */
  landformKey?: string;
  /** The last script log entry that was sent to the page. */
  lastLogEntry?: ScriptLogEntry;
}

/**
 * Returns a copy of the landform arrays, because posting views would share the kernels' memory, which later edits
 * overwrite.
 */
const copyLandform = ({ heightM, waterDepthM, flowDirection, riverSize }: Landform): Landform => ({
  heightM: heightM.slice(),
  waterDepthM: waterDepthM.slice(),
  flowDirection: flowDirection.slice(),
  riverSize: riverSize.slice(),
});

const getWorldKey = ({ environment, seed, width, height }: WorldRecipe): string =>
  [environment.id, seed, width, height].join();

const createFrameMetadata = ({ view }: WorldRequest, { environment }: WorldRecipe): WorldViewMessage => ({
  view,
  biomeIds: environment.biomes.map(({ id }) => id),
  coverIds: environment.runtimeBiomes.map(({ id }) => id),
});

/** Returns a copy of the landform and marks it as sent, or `undefined` if the page already has it. */
function takeUnsentLandform(view: View, { landform, landformKey }: GeneratedWorld | WorldFrame): Landform | undefined {
  if (view.landformKey === landformKey) return undefined;
  view.landformKey = landformKey;
  return copyLandform(landform);
}

/** The open worlds of one window. Each has its own simulator, and all share the kernels. */
export class WorldViews {
  readonly #views = new Map<string, View>();
  readonly #idleSimulators: Simulator[];

  constructor(
    private readonly primarySimulator: Simulator,
    private readonly context: JobContext,
  ) {
    this.#idleSimulators = [primarySimulator];
  }

  /** Runs `job` and returns its result, or null if it is cancelled. */
  async run(job: Job): Promise<unknown> {
    try {
      return await this.#runJob(job);
    } catch (error) {
      if (error instanceof CancelledError) return null;
      throw error;
    } finally {
      this.#sendScriptLog(job.view);
    }
  }

  async #runJob(job: Job): Promise<unknown> {
    if (job.kind === 'show') return this.#showWorld(await this.#openView(job.view), job.request, job.recipe);
    const view = this.#views.get(job.view);
    if (job.kind === 'close') return view && this.#closeView(job.view, view);
    const world = view?.simulator.world;
    if (!world?.isConsistent) return null;
    if (job.kind === 'absence')
      return world.environment.biomes[job.biome] ? world.explainBiomeAbsence(job.biome) : null;
    if (job.kind === 'hash') return world.hash();
    if (job.tile >= world.biome.length) return null;
    if (job.kind === 'suggest')
      return findSmallestBiomeChange(world, job.tile, (await this.#openView(SCRATCH_VIEW)).simulator) ?? null;
    return job.kind === 'inspect' ? world.inspect(job.tile) : world.getTileHistory(job.tile);
  }

  #sendScriptLog(viewName: string): void {
    const view = this.#views.get(viewName);
    const entries = view?.simulator.scriptLog ?? [];
    if (!view || view.lastLogEntry === entries.at(-1)) return;
    view.lastLogEntry = entries.at(-1);
    this.context.postEvent({ scriptLog: { view: viewName, entries } });
  }

  /**
   * Returns a handler that reports a slow script as progress, so that the page displays a Cancel button. The handler
   * throws `CancelledError` once the job is cancelled.
   */
  #createSlowScriptHandler(viewName: string): (path: string) => void {
    let reportedAtMs = -Infinity;
    return (path) => {
      if (this.context.isCancelled()) throw new CancelledError();
      if (performance.now() - reportedAtMs < PROGRESS_INTERVAL_MS) return;
      reportedAtMs = performance.now();
      this.context.postEvent({ progress: { view: viewName, label: `Running ${path.split('/').at(-1)}`, done: 0 } });
    };
  }

  async #openView(name: string): Promise<View> {
    const view = this.#views.get(name) ?? {
      simulator: this.#idleSimulators.pop() ?? (await this.primarySimulator.createSibling()),
    };
    this.#views.set(name, view);
    return view;
  }

  #closeView(name: string, { simulator }: View): void {
    this.#views.delete(name);
    simulator.release();
    this.#idleSimulators.push(simulator);
  }

  #showWorld(view: View, request: WorldRequest, recipe: WorldRecipe): WorldResponse | null {
    const startTimeMs = performance.now();
    view.landformKey = request.landformKey;
    const world = this.#updateWorld(view, request, recipe);
    const generatedTimeMs = performance.now();
    if (this.#seekTurn(world, request) !== request.turn) return null;

    const frame = world.frame(request.fields);
    view.worldKey = getWorldKey(recipe);
    return {
      ...createFrameMetadata(request, recipe),
      frame: { ...frame, landform: takeUnsentLandform(view, frame) },
      fieldNames: world.fieldNames,
      systems: world.natura.systems,
      census: world.computeStatistics(),
      log: world.log,
      timingMs: { generate: generatedTimeMs - startTimeMs, turns: performance.now() - generatedTimeMs },
    };
  }

  #updateWorld(view: View, request: WorldRequest, recipe: WorldRecipe): LivingWorld {
    const tileCount = recipe.width * recipe.height;
    const sendPreview = (generated: GeneratedWorld): void => {
      const biome = new (recipe.environment.biomes.length > 256 ? Uint16Array : Uint8Array)(generated.biome);
      const ground = { landformKey: generated.landformKey, landform: takeUnsentLandform(view, generated) };
      this.context.postEvent({ preview: { ...createFrameMetadata(request, recipe), ...ground, biome } });
    };
    let done = 0;
    const onStage = (stage: StageName): void => {
      if (this.context.isCancelled()) throw new CancelledError();
      if (tileCount <= MAX_TILES_WITHOUT_PROGRESS || request.draft) return;
      // A plane runs the stages twice: once for its base world and once for itself.
      done = Math.max(done, STAGES[stage].done);
      this.context.postEvent({ progress: { view: request.view, label: STAGES[stage].label, done } });
    };
    return view.simulator.openOrUpdate(recipe, {
      scrubs: true,
      draft: request.draft,
      onPreview: view.worldKey === getWorldKey(recipe) ? sendPreview : undefined,
      onStage,
      // The page gets the whole log when the job ends.
      onScriptLog: () => {},
      onSlowScript: this.#createSlowScriptHandler(request.view),
    });
  }

  /** Seeks to the requested turn, and returns the turn reached, which is earlier if the job is cancelled. */
  #seekTurn(world: LivingWorld, { view, turn }: WorldRequest): number {
    let startTurn: number | undefined;
    let lastProgressMs = performance.now();
    return world.seek(turn, (reached) => {
      startTurn ??= reached;
      if (performance.now() - lastProgressMs > PROGRESS_INTERVAL_MS) {
        lastProgressMs = performance.now();
        this.context.postEvent({
          progress: { view, label: `Turn ${reached} of ${turn}`, done: (reached - startTurn) / (turn - startTurn) },
        });
      }
      return !this.context.isCancelled();
    }).turn;
  }
}
