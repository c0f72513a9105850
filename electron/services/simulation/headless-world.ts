import { hasScripts } from '@shared/api/runtime/game-pack';
import type { ScriptLogListener } from '@shared/engine/scripts/script-log';
import type { LivingWorld } from '@shared/engine/simulation/living-world';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { createSimulator } from './create-simulator';

/**
 * The minimum tile count at which helper threads are used by default. Below it, their startup time exceeds the time
 * that they save.
 */
const MIN_TILES_FOR_THREADS = 50_000;

export interface WorldRun {
  recipe: WorldRecipe;
  turns: number;
  threads?: number;
  onScriptLog?: ScriptLogListener;
  onTurn?(done: number, total: number): void;
}

export interface Timing {
  generate: number;
  turns: number;
}

/** Generates a world on the calling thread, steps it `turns` times, and returns the result of `callback` on it. */
export async function runWithWorld<Result>(
  { recipe, turns, threads, onScriptLog, onTurn }: WorldRun,
  callback: (world: LivingWorld, timingMs: Timing) => Result | Promise<Result>,
): Promise<Result> {
  const simulator = await createSimulator({
    threads: threads ?? (recipe.width * recipe.height < MIN_TILES_FOR_THREADS ? 1 : undefined),
    scripts: hasScripts(recipe),
  });
  try {
    const startedAt = performance.now();
    const world = simulator.open(recipe, { once: true, onScriptLog });
    const generatedAt = performance.now();
    while (world.turn < turns) {
      world.step();
      onTurn?.(world.turn, turns);
    }
    return await callback(world, { generate: generatedAt - startedAt, turns: performance.now() - generatedAt });
  } finally {
    simulator.close();
  }
}
