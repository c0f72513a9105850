import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SeedResult, SeedEvaluationOptions } from '@shared/authoring/goals/evaluate-seed';
import { unwrapCallResult, type CallResult } from '@shared/api/rpc/transport';
import { printLogEntry, ScriptLog, type ScriptLogEntry } from '@shared/engine/scripts/script-log';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { getDefaultThreadCount } from '../simulation/create-simulator';
import { getWorkerEntryPath } from '../simulation/thread-entry';

/** One environment of one revision, which is run on every seed. */
export interface SweepTarget {
  recipe: WorldRecipe;
  trial: SeedEvaluationOptions;
  /** Whether the target belongs to the baseline revision of a comparison. */
  isBaseline: boolean;
}

export interface SweepTask {
  targetIndex: number;
  seed: number;
}

export interface TaskResponse {
  outcome: CallResult;
  /** The task's script log. The pool prints it, because a terminated worker loses its buffered output. */
  scriptLog: ScriptLogEntry[];
}

export interface SweepOptions {
  targets: SweepTarget[];
  seeds: number[];
  threads?: number;
  signal?: AbortSignal;
  /** Called in the order in which worlds finish. */
  onResult(result: SeedResult, target: SweepTarget): void;
}

/**
 * The maximum total tile count across workers. Each worker holds an entire world in memory, so large maps get fewer
 * workers.
 */
const MAX_CONCURRENT_TILES = 2_097_152;

/**
 * Runs each of `targets` on each of `seeds` in a worker pool. If a task fails or `signal` aborts, all workers are
 * terminated and the promise rejects.
 */
export async function runSweepOnPool({
  targets,
  seeds,
  threads = getDefaultThreadCount(),
  signal,
  onResult,
}: SweepOptions): Promise<void> {
  const tileCount = Math.max(...targets.map(({ recipe }) => recipe.width * recipe.height));
  const workerCount = Math.max(1, Math.min(threads, seeds.length, Math.floor(MAX_CONCURRENT_TILES / tileCount)));
  const workers = Array.from(
    { length: workerCount },
    () => new Worker(getWorkerEntryPath('sweep-worker'), { workerData: targets }),
  );
  const pendingSeeds = seeds.values();
  const sweepLog = new ScriptLog(printLogEntry);
  let logIndex = 0;

  // One worker runs all the targets of a seed, so that the baseline revision can reuse cached terrain.
  async function runWorker(worker: Worker): Promise<void> {
    for (const seed of pendingSeeds) {
      for (const [index, target] of targets.entries()) {
        worker.postMessage({ targetIndex: index, seed } satisfies SweepTask);
        const [{ outcome, scriptLog }] = (await once(worker, 'message', { signal })) as [TaskResponse];
        for (const entry of scriptLog) sweepLog.add({ ...entry, seed }, logIndex++);
        if ('failure' in outcome) outcome.failure.message = `Seed ${seed}: ${outcome.failure.message}`;
        onResult(unwrapCallResult(outcome) as SeedResult, target);
      }
    }
  }

  try {
    await Promise.all(workers.map(runWorker));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
