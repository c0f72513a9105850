import type { Kernels } from '../kernels/kernels';
import type { WorldRecipe } from '../../content/worlds/recipe';
import type { GeneratedWorld } from './generated-world';
import { assertValidRecipe } from '../../content/worlds/recipe-checks';
import { WorldStages, type GenerateOptions } from './world-stages';

export type { GenerateOptions };

/** Generates one world at a time, recomputing only the stages whose inputs a new recipe changes. */
export class WorldGenerator {
  #stages?: WorldStages;

  constructor(private readonly kernels: Kernels) {}

  generate(recipe: WorldRecipe, options: GenerateOptions = {}): GeneratedWorld {
    assertValidRecipe(recipe);
    const { width, height } = recipe;
    const { topology } = recipe.environment;
    const grid = this.#stages?.grid;
    if (grid?.width !== width || grid.height !== height || grid.topology !== topology) this.dispose();
    this.#stages ??= new WorldStages(this.kernels, { width, height, topology });
    return this.#stages.update(recipe, options);
  }

  dispose(): void {
    this.#stages?.free();
    this.#stages = undefined;
  }
}
