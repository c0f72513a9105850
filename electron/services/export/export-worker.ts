// Runs one export on a worker thread, so that the studio stays responsive and can cancel it.
import { parentPort, workerData } from 'node:worker_threads';
import { getExportFormat } from '@shared/authoring/exports/export-formats';
import { Project, type ProjectSource } from '@shared/project/project';
import type { ExportProgress, ExportReport, ExportRequest } from '@shared/api/rpc/export-calls';
import type { CallResult } from '@shared/api/rpc/transport';
import { assertProjectUsable } from '@shared/authoring/bundles/shipped-project';
import { resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { captureOutcome } from '../error-handling';
import { exportMap } from './export-map';
import { exportZip } from './export-zip';

export interface ExportJob {
  /** The directory or bundle from which the assets of `source` are read. */
  root: string;
  source: ProjectSource;
  request: ExportRequest;
}

export type ExportWorkerMessage = { progress: ExportProgress } | CallResult;

const PROGRESS_STEPS = 200;

const postToParent = (message: ExportWorkerMessage): void => parentPort?.postMessage(message);

function runExportJob({ root, source, request }: ExportJob): Promise<ExportReport> {
  const project = new Project(source);
  assertProjectUsable(project, request.pack);
  if (getExportFormat(request.format).kind === 'zip')
    return exportZip(root, project, request, (progress) => postToParent({ progress }));
  const { pack, environment, world } = request;
  const onTurn = (done: number, total: number): void => {
    if ((done - 1) % Math.ceil(total / PROGRESS_STEPS) === 0)
      postToParent({ progress: { label: 'Playing turns', done, total } });
  };
  return exportMap(
    { recipe: resolveRecipe(project, { pack, environment, ...world }), turns: world?.turns ?? 0, onTurn },
    request,
  );
}

void captureOutcome(() => runExportJob(workerData as ExportJob)).then(postToParent);
