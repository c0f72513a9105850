import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
import { getLensRules } from '@shared/gameplay/lenses/lens-rules';
import { listPlaytestFiles } from '@shared/authoring/checks/packs/playtest-files';
import { type PlaytestJob, createPlaytestJob } from '@shared/authoring/playtests/playtest-job';
import type { Player } from '@shared/content/schemas/playtest-schema';
import type { PlaytestRun } from '@shared/authoring/playtests/run-playtest';
import { playPlaytest, playtestProgress, stopPlaytest } from '@shared/api/rpc/playtest-calls';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { isEqualRecipe } from '@shared/content/worlds/recipe-comparison';
import { untrack } from 'svelte';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import type { Workspace } from '../../workspace/workspace.svelte';

const DEBOUNCE_MS = 250;

/** The default player colours. They differ in lightness as well as hue, for colour-blind users. */
const PLAYER_COLORS = ['#f0a83c', '#4c9be8', '#d671b0', '#4fbf8f', '#b9a6f2', '#e0694a'];

export const getPlayerColor = (player: Player, index: number): string =>
  player.color ?? PLAYER_COLORS[index % PLAYER_COLORS.length];

/** A playtest run together with its inputs. */
export interface PlaytestResult extends PlaytestJob {
  file: string;
  run: PlaytestRun;
}

/**
 * Returns a cache key of the job inputs that affect a run, except the recipe. Lens colours and texts are excluded, so
 * editing them causes no rerun.
 */
function getJobCacheKey({ spec, playtest, rules }: PlaytestJob): string {
  const lenses = rules.lenses.map(({ id, observation, unlock, unlock_alt, gameplay, rendering }) => [
    [id, observation, unlock, unlock_alt, gameplay.forecast],
    rendering.data_sources.map(({ field }) => field),
  ]);
  return JSON.stringify([
    spec,
    playtest,
    lenses,
    rules.techs.map(({ id, requires, requires_any }) => [id, requires, requires_any]),
  ]);
}

/** The selected playtest. While its results are displayed, it reruns after each edit that affects it. */
export class PlaytestState {
  outcome: PlaytestResult | undefined = $state.raw();
  /** The progress from 0 to 1, or undefined if no run is in progress. */
  progress: number | undefined = $state();
  /** The error message of the last run if it was cancelled or failed, otherwise undefined. */
  failure: string | undefined = $state();
  private watcherCount = $state(0);
  private lastRunInputs: { key: string; recipe: WorldRecipe } | undefined = $state.raw();
  /** Incremented for each run. Responses to earlier runs are ignored. */
  private requestId = 0;
  private readonly selectedPath: PersistedValue<string>;

  readonly files = $derived.by(() => listPlaytestFiles(this.workspace.project, this.workspace.pack));
  readonly file = $derived.by(
    () => this.files.find(({ path }) => path === this.selectedPath.value) ?? this.files.at(0),
  );
  readonly rules = $derived.by(() => getLensRules(this.workspace.pack));

  private readonly job = $derived.by((): PlaytestJob | string | undefined => {
    try {
      return this.file && createPlaytestJob(this.workspace.project, this.file, this.workspace.packId);
    } catch (error) {
      return getErrorMessage(error);
    }
  });

  /** The error message that explains why `outcome` is stale or missing, or undefined if there is no error. */
  readonly problem = $derived.by(() => (typeof this.job === 'string' ? this.job : this.failure));

  constructor(private readonly workspace: Workspace) {
    this.selectedPath = workspace.getPersistedValue('playtest', '');
    $effect(() => {
      const { kind, file } = workspace.selection ?? {};
      if (kind === 'playtest' && file) untrack(() => this.selectFile(file));
    });
    $effect(() => {
      if (this.outcome && this.outcome.file !== this.file?.path) this.outcome = this.lastRunInputs = undefined;
    });
    $effect(() => workspace.host.on(playtestProgress, (done) => this.progress !== undefined && (this.progress = done)));
    $effect(() => {
      if (this.watcherCount > 0 || this.progress === undefined) return;
      this.cancel();
      this.rerun();
    });
    $effect(() => {
      if (this.watcherCount === 0 || typeof this.job !== 'object') return;
      const [job, file] = [this.job, this.file!.path];
      const key = file + getJobCacheKey(job);
      if (key === this.lastRunInputs?.key && isEqualRecipe(job.recipe, this.lastRunInputs.recipe)) return;
      const timer = setTimeout(() => this.runJob(job, file, key), untrack(() => this.outcome) ? DEBOUNCE_MS : 0);
      return () => clearTimeout(timer);
    });
  }

  selectFile(file: string): void {
    this.selectedPath.value = file;
  }

  /** Reruns the playtest whenever its inputs change, until the returned function is called. */
  watch(): () => void {
    untrack(() => this.watcherCount++);
    return () => queueMicrotask(() => this.watcherCount--);
  }

  /** Cancels the run in progress. A new run starts when the inputs change or `rerun` is called. */
  cancel(): void {
    this.requestId++;
    [this.progress, this.failure] = [undefined, 'The playtest was cancelled.'];
    this.workspace.host.call(stopPlaytest, {}).catch(console.warn);
  }

  rerun(): void {
    this.lastRunInputs = this.failure = undefined;
  }

  private async runJob(job: PlaytestJob, file: string, key: string): Promise<void> {
    const requestId = ++this.requestId;
    [this.lastRunInputs, this.progress, this.failure] = [{ key, recipe: job.recipe }, 0, undefined];
    try {
      const run = await this.workspace.host.call(playPlaytest, { file, pack: this.workspace.packId });
      if (run && requestId === this.requestId) this.outcome = { ...job, file, run };
    } catch (error) {
      if (requestId === this.requestId) this.failure = getErrorMessage(error);
    }
    if (requestId === this.requestId) this.progress = undefined;
  }
}
