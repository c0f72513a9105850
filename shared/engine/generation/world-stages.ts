import type { Kernels } from '../kernels/kernels';
import { Tiles } from '../kernels/tiles';
import type { HexGrid } from '../../base/hex/hex-grid';
import type { WorldRecipe } from '../../content/worlds/recipe';
import { CLASSIFIER_STAGE, FINAL_BIOMES_STAGE, PROVISIONAL_BIOMES_STAGE } from './biome-stages';
import {
  BARE_CLIMATE_STAGE,
  COARSE_CLIMATE_STAGE,
  selectHydrologyInputs,
  WATER_STAGE,
  type Hydrology,
} from './climate-stages';
import { allocateDrainageArrays } from './drainage';
import type { GeneratedWorld } from './generated-world';
import { StageRunner, Versioned, type OnStage } from './stage';
import { applyAuthoredRelief, GROUND_STAGE, RELIEF_STAGE, SHAPE_STAGE, type Ground } from './terrain-stages';

export interface GenerateOptions {
  /**
   * Reuses the previous coarse climate and provisional biomes for new terrain, for use during a brush stroke. The next
   * call without `draft` recomputes them.
   */
  draft?: boolean;
  /**
   * If true, frees the arrays that are retained only for incremental regeneration. They are about an eighth of a
   * `LivingWorld`'s memory.
   */
  once?: boolean;
  /**
   * Called after a biome edit with the new biomes on the previous climate and rivers, before the effects of their tags
   * are recomputed.
   */
  onPreview?(world: GeneratedWorld): void;
  onStage?: OnStage;
}

/** Runs the generation stages in order for one grid, and owns the arrays that they keep between recipes. */
export class WorldStages {
  readonly #runner = new StageRunner();
  readonly #kernels: Versioned<Kernels>;
  readonly #terrainTiles: Versioned<Tiles>;
  #bareTiles: Versioned<Tiles>;
  readonly #finalTiles: Versioned<Tiles>;
  #allocationCount = 0;
  /** The ground version of the latest update that was not a draft. */
  #committedGroundVersion: number | string = 0;
  #provisionalTags?: Versioned<Uint16Array>;
  #classifierVersion?: number | string;
  /** The latest result of `WATER_STAGE`, with the JSON of its `HydrologyInputs`. */
  #previousHydrology?: { result: Versioned<Hydrology>; key: string };

  constructor(
    kernels: Kernels,
    readonly grid: HexGrid,
  ) {
    this.#kernels = new Versioned(kernels, 0);
    this.#terrainTiles = this.#allocateTiles();
    allocateDrainageArrays(this.#terrainTiles.value);
    this.#bareTiles = this.#allocateTiles();
    this.#finalTiles = this.#allocateTiles();
  }

  update(recipe: WorldRecipe, { draft, once, onPreview, onStage }: GenerateOptions): GeneratedWorld {
    const runner = this.#runner;
    runner.onStage = onStage;
    const ground = this.#updateGround(recipe);
    if (!draft) this.#committedGroundVersion = ground.version;
    const coarseClimate = runner.run(
      COARSE_CLIMATE_STAGE,
      recipe,
      new Versioned(ground.value, this.#committedGroundVersion),
    );

    const classifier = runner.run(CLASSIFIER_STAGE, recipe, this.#kernels);
    const hasClassifierChanged = classifier.version !== this.#classifierVersion;
    this.#classifierVersion = classifier.version;
    const hydrologyInputs = selectHydrologyInputs(recipe, ground, coarseClimate);
    const key = JSON.stringify(hydrologyInputs);
    if (onPreview && hasClassifierChanged && this.#previousHydrology?.key === key) {
      onPreview(runner.run(FINAL_BIOMES_STAGE, recipe, this.#previousHydrology.result, classifier).value);
    }

    if (!draft || !this.#provisionalTags) {
      const bareClimate = runner.run(BARE_CLIMATE_STAGE, hydrologyInputs, this.#bareTiles);
      this.#provisionalTags = runner.run(PROVISIONAL_BIOMES_STAGE, bareClimate, classifier).value;
    }
    const hydrology = runner.run(WATER_STAGE, recipe, hydrologyInputs, this.#provisionalTags, this.#finalTiles);
    this.#previousHydrology = { result: hydrology, key };
    if (once) this.#freeBareTiles();
    return runner.run(FINAL_BIOMES_STAGE, recipe, hydrology, classifier).value;
  }

  free(): void {
    for (const tiles of [this.#terrainTiles, this.#bareTiles, this.#finalTiles]) tiles.value.free();
    this.#runner.dispose();
  }

  #updateGround(recipe: WorldRecipe): Versioned<Ground> {
    const runner = this.#runner;
    const shape = runner.run(SHAPE_STAGE, recipe, this.#terrainTiles);
    if (recipe.relief) runner.invalidate(RELIEF_STAGE);
    const relief = recipe.relief ? applyAuthoredRelief(shape, recipe.relief) : runner.run(RELIEF_STAGE, recipe, shape);
    return runner.run(GROUND_STAGE, recipe, relief);
  }

  /**
   * Returns an empty `Tiles` with a unique version, which invalidates the cached results of the stages that take it as
   * an input.
   */
  #allocateTiles(): Versioned<Tiles> {
    return new Versioned(new Tiles(this.#kernels.value, this.grid), this.#allocationCount++);
  }

  #freeBareTiles(): void {
    this.#bareTiles.value.free();
    this.#bareTiles = this.#allocateTiles();
    this.#provisionalTags = undefined;
  }
}
