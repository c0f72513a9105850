import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ThreadPool } from '@shared/engine/kernels/thread-pool';
import { Simulator } from '@shared/engine/simulation/simulator';
import { INSTALLED_PATHS } from '../directories';
import { getWorkerEntryPath } from './thread-entry';

/** The maximum default thread count. Above it, the kernels are limited by memory bandwidth. */
const MAX_THREAD_COUNT = 8;

export const getDefaultThreadCount = (): number => Math.min(availableParallelism(), MAX_THREAD_COUNT);

const createThreadPool = (threads: number): ThreadPool => ({
  helpers: threads - 1,
  startHelper: (setup) => new Worker(getWorkerEntryPath('kernel-helper'), { workerData: setup }).unref(),
});

/** Creates a simulator with the installed kernels. `threads` includes the calling thread. */
export async function createSimulator({ threads = getDefaultThreadCount(), scripts = true } = {}): Promise<Simulator> {
  const wasm = await readFile(join(INSTALLED_PATHS.root, 'native/out/core.wasm'));
  return Simulator.create({ wasm, scripts, pool: threads > 1 ? createThreadPool(threads) : undefined });
}
