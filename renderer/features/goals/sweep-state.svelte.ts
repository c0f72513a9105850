import type { Environment } from '@shared/content/worlds/environment';
import type { Goal } from '@shared/content/schemas/goals-schema';
import { parseSeeds } from '@shared/authoring/goals/seed-list';
import { groupGoalsByEnvironment } from '@shared/authoring/goals/sweep-plan';
import type { SeedResult } from '@shared/authoring/goals/evaluate-seed';
import { evaluateGoal, type GoalEvaluation } from '@shared/authoring/goals/goal-evaluation';
import { isJsonEqual } from '@shared/base/json/json-value';
import { cancelSweep, runSweep, sweepSeedCompleted } from '@shared/api/rpc/sweep-calls';
import { completeWorldSpec } from '@shared/project/recipes/resolve-recipe';
import type { WorldSpec } from '@shared/content/worlds/world-spec';
import { hasEnvironment } from '../compare';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { createSweepInputs, isSweptWorldOutdated, type SweptWorld } from './swept-world';

/** Each refresh processes all results, so the interval grows with the result count. */
const MIN_REFRESH_MS = 150;
const REFRESH_MS_PER_WORLD = 0.5;

/** A snapshot of the inputs of a sweep, taken when it starts. Later project edits do not change it. */
export interface SweepSetup {
  goals: Goal[];
  sweptWorlds: SweptWorld[];
  environments: Environment[];
  /**
   * The saved revision's versions of the swept environments. Empty unless `withSaved` was set when the sweep started.
   */
  savedEnvironments: Environment[];
  worlds: number;
}

export class SweepState {
  seeds = $state('1..50');
  withSaved = $state(false);
  setup = $state.raw<SweepSetup>();
  results = $state.raw<SeedResult[]>([]);
  savedResults = $state.raw<SeedResult[]>([]);
  status = $state<'running' | 'finished' | 'stopped'>();
  private ticket = 0;
  private pending: Pick<SweepState, 'results' | 'savedResults'> = { results: [], savedResults: [] };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly workspace: Workspace) {
    $effect(() =>
      workspace.host.on(sweepSeedCompleted, ({ ticket, saved, result }) => {
        if (ticket !== this.ticket) return;
        this.pending[saved ? 'savedResults' : 'results'].push(result);
        this.timer ??= setTimeout(() => this.flushPending(), MIN_REFRESH_MS + this.done * REFRESH_MS_PER_WORLD);
      }),
    );
    $effect(() => () => void (this.status === 'running' && this.cancel()));
  }

  get done(): number {
    return this.results.length + this.savedResults.length;
  }

  /**
   * True if the active pack or any input of a swept recipe has changed since the sweep started, so that the results do
   * not describe the current project.
   */
  readonly isOutdated = $derived.by(() => {
    const { project, packId } = this.workspace;
    return !!this.setup?.sweptWorlds.some(
      (swept) => swept.spec.pack !== packId || isSweptWorldOutdated(project, swept),
    );
  });

  /**
   * Evaluates `goal` on `results`. Returns undefined if a key other than `name` or `on_seeds` has changed since the
   * sweep started.
   */
  evaluateSweptGoal(goal: Goal, results = this.results): GoalEvaluation | undefined {
    const omitNonMeasureFields = ({ name: _name, on_seeds: _onSeeds, ...rest }: Goal): object => rest;
    return this.setup?.goals.some((swept) => isJsonEqual(omitNonMeasureFields(swept), omitNonMeasureFields(goal)))
      ? evaluateGoal(goal, results)
      : undefined;
  }

  async start(): Promise<void> {
    const { project, savedProject, pack, host, environment: displayedEnvironment } = this.workspace;
    const { spec: previewSpec } = this.workspace.use(WorldState);
    const seeds = parseSeeds(this.seeds);
    const plan = groupGoalsByEnvironment(pack, pack.goals.length === 0 ? displayedEnvironment?.entry.id : undefined);
    const sweptWorlds = [...plan.keys()].map((environment) => createSweepInputs(project, previewSpec, environment));
    const savedWorlds = sweptWorlds
      .filter(({ spec }) => this.withSaved && hasEnvironment(savedProject, spec))
      .map(({ choice }) => completeWorldSpec(savedProject, choice));
    this.setup = {
      goals: [...plan.values()].flat(),
      sweptWorlds,
      environments: sweptWorlds.map(({ recipe }) => recipe.environment),
      savedEnvironments: savedWorlds.map((spec) => savedProject.environment(spec.environment, spec.pack).environment),
      worlds: seeds.length * (sweptWorlds.length + savedWorlds.length),
    };
    [this.pending, this.status] = [{ results: [], savedResults: [] }, 'running'];
    this.flushPending();

    const ticket = ++this.ticket;
    let finished = false;
    try {
      finished = await host.call(runSweep, { ticket, worlds: sweptWorlds.map(({ spec }) => spec), savedWorlds, seeds });
    } finally {
      this.flushPending();
      if (ticket === this.ticket) this.status = finished ? 'finished' : 'stopped';
    }
  }

  cancel(): Promise<void> {
    return this.workspace.host.call(cancelSweep, {});
  }

  /** Returns the `WorldSpec` that the sweep simulated for the `environment` id and `seed`. */
  getSpec(environment: string, seed: number): WorldSpec {
    return { ...this.setup!.sweptWorlds.find(({ spec }) => spec.environment === environment)!.spec, seed };
  }

  /** Displays the swept world with this `environment` id and `seed` at `turn`. */
  open(environment: string, seed: number, turn: number): void {
    this.workspace.use(WorldState).openWorld(this.getSpec(environment, seed), turn);
  }

  private flushPending(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    [this.results, this.savedResults] = [[...this.pending.results], [...this.pending.savedResults]];
  }
}
