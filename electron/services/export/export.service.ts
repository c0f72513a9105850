import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import {
  cancelExport,
  exportProgress,
  type ExportReport,
  previewExport,
  runExport,
} from '@shared/api/rpc/export-calls';
import { unwrapCallResult } from '@shared/api/rpc/transport';
import { resolveUserPath } from '../project/directory-listing';
import type { Session } from '../session';
import { getWorkerEntryPath } from '../simulation/thread-entry';
import type { ExportJob, ExportWorkerMessage } from './export-worker';
import { listOutputPaths } from './output-paths';
import { assertSafeOutputPath } from './write-output';

export default function registerExportService(session: Session): void {
  let activeWorker: Worker | undefined;
  const stopExport = async (): Promise<void> => void (await activeWorker?.terminate());

  async function runOnThread(workerData: ExportJob): Promise<ExportReport | null> {
    await stopExport();
    const worker = (activeWorker = new Worker(getWorkerEntryPath('export-worker'), { workerData }));
    const outcome = await new Promise<Exclude<ExportWorkerMessage, { progress: unknown }>>((resolve, reject) => {
      worker.on('message', (message: ExportWorkerMessage) =>
        'progress' in message ? session.notify(exportProgress, message.progress) : resolve(message),
      );
      worker.on('error', reject).on('exit', () => resolve({ value: null }));
    });
    return unwrapCallResult(outcome) as ExportReport | null;
  }

  session.handle(previewExport, async ({ previous, ...options }) => {
    const { previewZip } = await import('./export-zip');
    return previewZip(session.requireWorkingCopy(), {
      ...options,
      previous: previous && resolveUserPath(previous),
    });
  });
  session.handle(runExport, (rawRequest) => {
    const { root, savedProject } = session.requireWorkingCopy();
    const request = {
      ...rawRequest,
      out: resolveUserPath(rawRequest.out),
      previous: rawRequest.previous && resolveUserPath(rawRequest.previous),
    };
    const outputPaths = listOutputPaths(request.format, request.out);
    for (const path of outputPaths) assertSafeOutputPath(path, [root]);
    const existingPaths = request.replace ? [] : outputPaths.filter((path) => existsSync(path));
    if (existingPaths.length > 0) {
      const verb = existingPaths.length === 1 ? 'exists' : 'exist';
      throw new UserError('file-exists', `${existingPaths.join(' and ')} already ${verb}.`);
    }
    return runOnThread({ root, source: savedProject.source, request });
  });
  session.handle(cancelExport, stopExport);
  session.onClose(stopExport);
}
