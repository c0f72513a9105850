import { parentPort } from 'node:worker_threads';
import type { PlaytestJob } from '@shared/authoring/playtests/playtest-job';
import { runPlaytest } from '@shared/authoring/playtests/run-playtest';
import { copyViews } from '@shared/api/rpc/copy-views';
import type { CallResult } from '@shared/api/rpc/transport';
import { captureOutcome } from '../error-handling';
import { createSimulator } from '../simulation/create-simulator';

export type PlaytestWorkerMessage = { done: number } | CallResult;

const PROGRESS_STEPS = 50;

// A run's landform is a view on the kernels' shared memory, which the next playtest overwrites.
const postToParent = (message: PlaytestWorkerMessage): void => parentPort!.postMessage(copyViews(message));
// Uses one thread, so that the preview stays responsive.
const simulator = await createSimulator({ threads: 1 });

parentPort!.on('message', async ({ recipe, playtest, rules }: PlaytestJob) => {
  const stride = Math.ceil(playtest.turns / PROGRESS_STEPS);
  const onTurn = (turn: number): void => void (turn % stride === 0 && postToParent({ done: turn / playtest.turns }));
  postToParent(await captureOutcome(() => runPlaytest(simulator.open(recipe), playtest, rules, { onTurn })));
});
