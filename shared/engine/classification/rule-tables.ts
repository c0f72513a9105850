import type { Heap } from '../kernels/heap';
import type { Tiles } from '../kernels/tiles';
import { getDomainWidth, type Bound, type FieldLookup } from './bounds';

export interface Rule {
  index: number;
  bounds: Bound[];
  /** The bitmask of `TAG_BITS` that a tile must have. */
  tags?: number;
  distanceScale?: number;
}

/** The size of a rule record and of a bound record in 32-bit words: see `native/classification`. */
const RECORD_WORDS = 4;
const END_OF_RULES = -1;

/** Ordered rule lists, encoded in the memory layout that the kernels read. */
export class RuleTables {
  /** The names of all fields that the rules read. */
  readonly fields: string[];
  readonly lists: Int32Array[];
  readonly #pointers: Int32Array;

  constructor(
    private readonly heap: Heap,
    lists: Rule[][],
  ) {
    this.fields = [...new Set(lists.flat().flatMap(({ bounds }) => bounds.map(({ field }) => field)))];
    this.lists = lists.map((rules) => this.#encodeRules(rules));
    this.#pointers = heap.allocate(Int32Array, this.fields.length);
  }

  /** Updates and returns the table of pointers to the field arrays. A field that the world lacks points to zeros. */
  bindFieldPointers(tiles: Tiles, getField: FieldLookup): Int32Array {
    this.#pointers.set(this.fields.map((name) => (getField(name) ?? tiles.getFloat32Array('zeros')).byteOffset));
    return this.#pointers;
  }

  free(): void {
    for (const values of [...this.lists, this.#pointers]) this.heap.free(values);
  }

  #encodeRules(rules: Rule[]): Int32Array {
    const recordCount = rules.reduce((sum, { bounds }) => sum + 1 + bounds.length, 1);
    const ints = this.heap.allocate(Int32Array, recordCount * RECORD_WORDS);
    const floats = new Float32Array(ints.buffer, ints.byteOffset, ints.length);
    let wordIndex = 0;
    for (const { index, bounds, tags = 0, distanceScale = 1 } of rules) {
      ints.set([index, bounds.length, tags], wordIndex);
      floats[wordIndex + 3] = distanceScale;
      wordIndex += RECORD_WORDS;
      for (const bound of bounds) {
        ints[wordIndex] = this.fields.indexOf(bound.field);
        floats.set([bound.low, bound.high, 1 / getDomainWidth(bound)], wordIndex + 1);
        wordIndex += RECORD_WORDS;
      }
    }
    ints[wordIndex] = END_OF_RULES;
    return ints;
  }
}
