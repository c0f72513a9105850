import type { Biome } from '../../../content/schemas/biome-schema';
import { toBounds, type Bound } from '../../classification/bounds';
import type { Rng } from '../../natura/random';
import type { HexGrid } from '../../../base/hex/hex-grid';
import type { SystemContext, TurnContext } from '../framework/builtin-system';
import type { Species } from '../../../content/schemas/species-schema';

/** Suitability falls linearly to 0 at this distance, in field units, outside any of the species' `habitat` ranges. */
const RANGE_TOLERANCE = 0.04;

const EMPTY_FIELD = new Float32Array();

/** The habitat suitability and food supply of one species by tile, as of the last `update`. */
export class SpeciesHabitat {
  readonly grid: HexGrid;
  random: Rng;
  readonly #biomes: Biome[];
  readonly #isHabitableByBiome: boolean[];
  readonly #bounds: (Bound & { values: Float32Array })[];
  #biome: Uint16Array = new Uint16Array();
  #food: Float32Array = EMPTY_FIELD;

  constructor(
    readonly species: Species,
    { environment, grid, random }: SystemContext,
    readonly allocateId: () => number,
  ) {
    const isAquatic = species.diet === 'fish';
    this.grid = grid;
    this.random = random;
    this.#biomes = environment.biomes;
    this.#isHabitableByBiome = environment.biomes.map(
      ({ tags }) => tags.includes('is_water') === isAquatic && species.tags.every((tag) => tags.includes(tag)),
    );
    this.#bounds = toBounds(species.habitat).map((bound) => ({ ...bound, values: EMPTY_FIELD }));
  }

  update(fieldSource: SystemContext | TurnContext, food: Float32Array): void {
    this.random = fieldSource.random;
    this.#biome = fieldSource.fields.terrain.biome as Uint16Array;
    this.#food = food;
    for (const limit of this.#bounds) limit.values = fieldSource.read(limit.field);
  }

  /** Returns the suitability of the biome and climate of `tile`, from 0 to 1, regardless of food. */
  getSuitability(tile: number): number {
    if (!this.#isHabitableByBiome[this.#biome[tile]]) return 0;
    let maxExcess = 0;
    for (const { values, low, high } of this.#bounds)
      maxExcess = Math.max(maxExcess, low - values[tile], values[tile] - high);
    return Math.max(0, 1 - maxExcess / RANGE_TOLERANCE);
  }

  /** Returns the food field's value on `tile` multiplied by `getSuitability(tile)`. */
  getFoodSupply(tile: number): number {
    return this.#food[tile] * this.getSuitability(tile);
  }

  getCapacity(tile: number): number {
    return this.#biomes[this.#biome[tile]].fauna_capacity;
  }
}
