import { Worker } from 'node:worker_threads';
import { getErrorMessage, UserError } from '@shared/base/diagnostics/diagnostic';
import { createPlaytestJob } from '@shared/authoring/playtests/playtest-job';
import type { PlaytestRun } from '@shared/authoring/playtests/run-playtest';
import { playPlaytest, playtestProgress, stopPlaytest } from '@shared/api/rpc/playtest-calls';
import { type CallResult, unwrapCallResult } from '@shared/api/rpc/transport';
import type { Session } from '../session';
import { getWorkerEntryPath } from '../simulation/thread-entry';
import type { PlaytestWorkerMessage } from './playtest-worker';

export default function registerPlaytestService(session: Session): void {
  let worker: Worker | undefined;
  /** Resolves the pending call. */
  let resolvePending: ((outcome: CallResult) => void) | undefined;

  function handleMessage(message: PlaytestWorkerMessage): void {
    if ('done' in message) return session.notify(playtestProgress, message.done);
    resolvePending?.(message);
    resolvePending = undefined;
  }

  async function stopWorker(): Promise<void> {
    const stopped = worker?.removeAllListeners('message');
    worker = undefined;
    handleMessage({ value: null });
    await stopped?.terminate();
  }

  function startWorker(): Worker {
    const newWorker = new Worker(getWorkerEntryPath('playtest-worker'));
    return newWorker.on('message', handleMessage).on('error', (error) => {
      if (worker !== newWorker) return;
      worker = undefined;
      handleMessage({
        failure: { code: 'playtest-crashed', message: `The playtest stopped (${getErrorMessage(error)}).` },
      });
    });
  }

  session.onClose(stopWorker);
  session.handle(stopPlaytest, stopWorker);
  session.handle(playPlaytest, async ({ file, pack }) => {
    const content = session.project.index.get(file);
    if (content?.kind !== 'playtest')
      throw new UserError('unknown-playtest', `${file} is not a playtest of this project.`);
    const job = createPlaytestJob(session.project, content, pack);
    if (resolvePending) void stopWorker();
    (worker ??= startWorker()).postMessage(job);
    return unwrapCallResult(
      await new Promise<CallResult>((resolve) => (resolvePending = resolve)),
    ) as PlaytestRun | null;
  });
}
