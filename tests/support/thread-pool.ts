import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { ThreadPool } from '../../shared/engine/kernels/thread-pool';

const HELPER = `
  const { workerData, parentPort } = require('node:worker_threads');
  const { serveKernels } = require(workerData.loader).require(workerData.source, workerData.source);
  parentPort.postMessage('loaded');
  serveKernels(workerData.setup);
`;

/**
 * Returns a pool of worker threads that load the TypeScript source. `threads` includes the calling thread, which may do
 * all the work unless `ready()` is awaited.
 */
export function createTestThreadPool(threads: number, minTiles?: number): ThreadPool & { ready(): Promise<unknown> } {
  const started: Promise<unknown>[] = [];
  const require = createRequire(import.meta.url);
  const paths = {
    loader: require.resolve('tsx/cjs/api'),
    source: require.resolve('../../shared/engine/kernels/thread-pool.ts'),
  };
  return {
    helpers: threads - 1,
    minTiles,
    startHelper(setup) {
      const worker = new Worker(HELPER, { eval: true, workerData: { ...paths, setup } });
      started.push(once(worker, 'message').then(() => worker.unref()));
    },
    ready: () => Promise.all(started),
  };
}
