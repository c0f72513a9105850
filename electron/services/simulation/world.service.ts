import { scriptLogChanged } from '@shared/api/rpc/script-calls';
import {
  cancelWorld,
  closeWorld,
  explainBiome,
  hashWorld,
  inspectTile,
  showWorld,
  suggestBiomeChange,
  traceTile,
  worldPreview,
  worldProgress,
} from '@shared/api/rpc/world-calls';
import { getValidatedRecipe } from '@shared/authoring/checks/validated-recipe';
import type { Session } from '../session';
import { SimulationThread } from './simulation-thread';
import { getWorkerEntryPath } from './thread-entry';

export default function registerWorldService(session: Session): void {
  const thread = new SimulationThread(getWorkerEntryPath('simulation-worker'), (event) => {
    if ('preview' in event) session.notify(worldPreview, event.preview);
    else if ('progress' in event) session.notify(worldProgress, event.progress);
    else session.notify(scriptLogChanged, event.scriptLog);
  });
  // Starts the worker while the page is still loading.
  if (session.frontend.project) thread.start();
  session.onClose(() => thread.close());

  session.handle(showWorld, (request) => {
    thread.start();
    const project = request.saved ? session.requireWorkingCopy().savedProject : session.project;
    const recipe = getValidatedRecipe(project, request);
    return thread.run({ kind: 'show', view: request.view, request, recipe });
  });
  session.handle(inspectTile, ({ view, tile }) => thread.run({ kind: 'inspect', view, tile }));
  session.handle(traceTile, ({ view, tile }) => thread.run({ kind: 'trace', view, tile }));
  session.handle(explainBiome, ({ view, biome }) => thread.run({ kind: 'absence', view, biome }));
  session.handle(hashWorld, ({ view }) => thread.run({ kind: 'hash', view }));
  session.handle(suggestBiomeChange, ({ view, tile }) => thread.run({ kind: 'suggest', view, tile }));
  session.handle(cancelWorld, ({ view }) => thread.cancel(view));
  session.handle(closeWorld, async ({ view }) => {
    thread.cancel(view);
    await thread.run({ kind: 'close', view });
  });
}
