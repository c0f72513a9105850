import { defineRowKernel, defineSerialKernel, type Kernels } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import type { Range } from '../../base/schema/schema-types';
import type { FieldLookup } from './bounds';
import { flagPlacementOnlyBiomes, rankBiomes, type RankingRules } from './ranking';
import { RuleTables } from './rule-tables';
import { toTagBits } from './tag-bits';

type ClassifyArguments = [
  land: Int32Array,
  water: Int32Array,
  fields: Int32Array,
  target: Uint16Array,
  gapsByRow: Int32Array,
];

const classifyAllRows = defineRowKernel<ClassifyArguments>('classifyTiles');
const classifyRows = defineSerialKernel<[rowStart: number, rowEnd: number, ...ClassifyArguments]>('classifyTiles');
const lookUpUint16s = defineRowKernel<[indices: Uint16Array, table: Uint16Array, target: Uint16Array]>('lookUpUint16s');

/** Selects each tile's biome by its ranges. The kernel receives biome indices only, never ids. */
export class Classifier {
  readonly #tables: RuleTables;
  readonly #tagsByBiome: Uint16Array;

  constructor(
    private readonly kernels: Kernels,
    rules: RankingRules,
  ) {
    const { land, water } = rankBiomes(rules);
    this.#tables = new RuleTables(kernels.heap, [land, water]);
    this.#tagsByBiome = kernels.heap.copy(
      Uint16Array,
      rules.biomes.map(({ tags }) => toTagBits(tags)),
    );
  }

  /**
   * Returns a copy of `rules` that gives the same classification but has empty ids and no names, colours or placement
   * rules.
   */
  static getInputs(rules: RankingRules): RankingRules {
    const isPlacedOnly = flagPlacementOnlyBiomes(rules);
    const biomes = rules.biomes.map(({ climate, priority, tags }, index) => ({
      id: '',
      climate,
      priority,
      tags,
      only_where_placed: isPlacedOnly[index],
    }));
    return { biomes, placementRules: [] };
  }

  /** The names of all fields that the ranges read. */
  get fields(): readonly string[] {
    return this.#tables.fields;
  }

  /**
   * Writes each tile's biome index to `target`, except for fixed tiles. `tiles` must have the arrays `isWater` and
   * `fixed`. Returns the number of tiles outside all ranges.
   */
  classify(tiles: Tiles, getField: FieldLookup, target: Uint16Array, rows?: Range): number {
    const [land, water] = this.#tables.lists;
    const gapsByRow = tiles.getInt32Array('gapsByRow', tiles.grid.height);
    const args: ClassifyArguments = [land, water, this.#tables.bindFieldPointers(tiles, getField), target, gapsByRow];
    if (rows) classifyRows(tiles, ...rows, ...args);
    else classifyAllRows(tiles, ...args);
    return gapsByRow.subarray(...(rows ?? [])).reduce((sum, gaps) => sum + gaps, 0);
  }

  writeTags(tiles: Tiles, biome: Uint16Array, tags: Uint16Array): void {
    lookUpUint16s(tiles, biome, this.#tagsByBiome, tags);
  }

  free(): void {
    this.#tables.free();
    this.kernels.heap.free(this.#tagsByBiome);
  }
}
