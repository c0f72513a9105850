import type { HexGrid } from '../../base/hex/hex-grid';
import type { SharedArrayConstructor, SharedArray } from './heap';
import type { Kernels } from './kernels';
import { HEADER_WORDS } from './linking';

const TOPOLOGY_CODES = { cylinder: 0, flat: 1, torus: 2 };
/**
 * The initial value of every slot: an address past the end of memory, so that a kernel that accesses an unbound array
 * traps. As a float it reads as -0.
 */
const UNBOUND = 0x80000000;

/** A grid with named arrays and numbers, which kernels access through `Slot`s of the same names. */
export class Tiles {
  readonly count: number;
  readonly #table: Uint32Array;
  readonly #numbers: Float32Array;
  readonly #arrays = new Map<string, SharedArray>();
  readonly #owned = new Set<SharedArray>();

  constructor(
    readonly kernels: Kernels,
    readonly grid: HexGrid,
  ) {
    this.count = grid.width * grid.height;
    this.#table = this.allocate(Uint32Array, HEADER_WORDS + kernels.slots.size).fill(UNBOUND);
    this.#table.set([grid.width, grid.height, TOPOLOGY_CODES[grid.topology]]);
    this.#numbers = new Float32Array(this.#table.buffer, this.address, this.#table.length);
  }

  get address(): number {
    return this.#table.byteOffset;
  }

  get arrays(): ReadonlyMap<string, SharedArray> {
    return this.#arrays;
  }

  /** Returns the array bound to `name`, allocating a zeroed one on first use. */
  getArray<Values extends SharedArray>(
    name: string,
    ArrayType: SharedArrayConstructor<Values>,
    length = this.count,
  ): Values {
    return (this.#arrays.get(name) as Values | undefined) ?? this.bind(name, this.allocate(ArrayType, length));
  }

  getFloat32Array(name: string, length?: number): Float32Array {
    return this.getArray(name, Float32Array, length);
  }

  getInt32Array(name: string, length?: number): Int32Array {
    return this.getArray(name, Int32Array, length);
  }

  getUint16Array(name: string, length?: number): Uint16Array {
    return this.getArray(name, Uint16Array, length);
  }

  getUint8Array(name: string, length?: number): Uint8Array {
    return this.getArray(name, Uint8Array, length);
  }

  /** Binds the heap array `values` to `name`, without copying it or taking ownership. */
  bind<Values extends SharedArray>(name: string, values: Values): Values {
    if (this.#arrays.get(name) === values) return values;
    this.#arrays.set(name, values);
    const slot = this.kernels.slots.get(name);
    if (slot !== undefined) this.#table[slot] = values.byteOffset;
    return values;
  }

  /** Binds every array of `other`, which retains ownership. */
  bindArraysFrom(other: Tiles): this {
    for (const [name, values] of other.arrays) this.bind(name, values);
    return this;
  }

  /** Writes each of `numbers` to the `Slot` of the same name. Throws if no kernel declares that slot. */
  setNumbers(numbers: Record<string, number>): void {
    for (const name in numbers) {
      const slot = this.kernels.slots.get(name);
      if (slot === undefined) throw new RangeError(`No kernel declares a slot named "${name}".`);
      this.#numbers[slot] = numbers[name];
    }
  }

  /** Allocates an unnamed, zeroed array that is freed with this instance. */
  allocate<Values extends SharedArray>(ArrayType: SharedArrayConstructor<Values>, length = this.count): Values {
    const values = this.kernels.heap.allocate(ArrayType, length);
    this.#owned.add(values);
    return values;
  }

  /** Frees every array that this instance allocated. Their views must not be used afterwards. */
  free(): void {
    for (const values of this.#owned) this.kernels.heap.free(values);
    this.#owned.clear();
    this.#arrays.clear();
  }
}
