import { parentPort, workerData } from 'node:worker_threads';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { createSimulator } from './create-simulator';
import type { Job, JobOutcome } from './jobs';
import { WorldViews } from './world-views';

const port = parentPort!;
const cancelled: Int32Array = workerData;
const views = new WorldViews(await createSimulator(), {
  postEvent: (event) => port.postMessage(event),
  isCancelled: () => Atomics.load(cancelled, 0) !== 0,
});

/** Runs `job`, and returns a `UserError` as data. Any other error ends the thread, whose memory may be corrupt. */
async function runJob(job: Job): Promise<JobOutcome> {
  try {
    return { result: await views.run(job) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { failure: { code: error.code, message: error.message, diagnostics: error.diagnostics } };
  }
}

port.on('message', async (job: Job) => port.postMessage(await runJob(job)));
