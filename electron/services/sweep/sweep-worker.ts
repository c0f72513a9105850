import { parentPort, workerData } from 'node:worker_threads';
import { evaluateSeed, type SeedResult } from '@shared/authoring/goals/evaluate-seed';
import type { ScriptLogEntry } from '@shared/engine/scripts/script-log';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { captureOutcome } from '../error-handling';
import { createSimulator } from '../simulation/create-simulator';
import type { SweepTarget, SweepTask, TaskResponse } from './sweep-pool';

const targets = workerData as SweepTarget[];
const scripts = targets.some(({ recipe }) =>
  [recipe, recipe.overlays].some((candidate) => candidate?.environment.scripts.length),
);
// The pool already has one worker per core.
const simulator = await createSimulator({ threads: 1, scripts });

const withSeed = (recipe: WorldRecipe, seed: number): WorldRecipe => ({
  ...recipe,
  seed,
  overlays: recipe.overlays && withSeed(recipe.overlays, seed),
});

function runTask({ targetIndex, seed }: SweepTask, scriptLog: ScriptLogEntry[]): SeedResult {
  const { recipe, trial } = targets[targetIndex];
  return evaluateSeed(
    simulator.open(withSeed(recipe, seed), { onScriptLog: (entry) => scriptLog.push(entry) }),
    seed,
    trial,
  );
}

parentPort!.on('message', async (task: SweepTask) => {
  const scriptLog: ScriptLogEntry[] = [];
  const outcome = await captureOutcome(() => runTask(task, scriptLog));
  parentPort!.postMessage({ outcome, scriptLog } satisfies TaskResponse);
});
