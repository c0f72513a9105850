import { UserError } from '../../base/diagnostics/diagnostic';

export type SharedArray = Float32Array | Int32Array | Uint32Array | Uint16Array | Int16Array | Uint8Array;

export interface SharedArrayConstructor<Values extends SharedArray> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

const PAGE_BYTES = 65_536;
/** Must match `native/asconfig.json`. */
const PAGES = { initial: 4, maximum: 32_768 };
const CACHE_LINE_BYTES = 64;
/** Padding for a four-vector read that starts at an array's last element. */
const OVERRUN_BYTES = 64;

interface Block {
  start: number;
  bytes: number;
}

/**
 * An allocator for the kernels' memory. The memory is shared, so growth never moves it and every view stays valid until
 * it is freed.
 */
export class Heap {
  readonly memory = new WebAssembly.Memory({ ...PAGES, shared: true });
  /** The unallocated address ranges, sorted by `start`. */
  readonly #freeBlocks: Block[] = [
    { start: PAGES.initial * PAGE_BYTES, bytes: (PAGES.maximum - PAGES.initial) * PAGE_BYTES },
  ];
  readonly #bytesByStart = new Map<number, number>();
  /** Memory at or above this address has never been allocated, so it is still zero and uncommitted. */
  #highWaterMark = 0;

  /**
   * `clearBytes` zeroes a byte range. Pass the kernel export of that name: `TypedArray.fill` writes shared memory one
   * element at a time, which is slower.
   */
  constructor(private readonly clearBytes: (start: number, bytes: number) => void) {}

  get bytesInUse(): number {
    return [...this.#bytesByStart.values()].reduce((sum, bytes) => sum + bytes, 0);
  }

  /** Returns a zeroed array of `length` elements. Throws a `UserError` if no free block is large enough. */
  allocate<Values extends SharedArray>(ArrayType: SharedArrayConstructor<Values>, length: number): Values {
    const bytes =
      Math.ceil((length * ArrayType.BYTES_PER_ELEMENT + OVERRUN_BYTES) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    const block = this.#freeBlocks.find((candidate) => candidate.bytes >= bytes);
    if (!block) throw new UserError('out-of-memory', 'The open worlds need more than 2 GB. Use a smaller map.');
    const { start } = block;
    block.start += bytes;
    block.bytes -= bytes;
    if (block.bytes === 0 && block !== this.#freeBlocks.at(-1))
      this.#freeBlocks.splice(this.#freeBlocks.indexOf(block), 1);
    this.#bytesByStart.set(start, bytes);

    const missingBytes = block.start - this.memory.buffer.byteLength;
    if (missingBytes > 0) this.memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    if (start < this.#highWaterMark) this.clearBytes(start, bytes);
    this.#highWaterMark = Math.max(this.#highWaterMark, block.start);
    return new ArrayType(this.memory.buffer, start, length);
  }

  /** Allocates an array and copies `numbers` into it. */
  copy<Values extends SharedArray>(ArrayType: SharedArrayConstructor<Values>, numbers: ArrayLike<number>): Values {
    const values = this.allocate(ArrayType, numbers.length);
    values.set(numbers);
    return values;
  }

  free(values: SharedArray): void {
    const start = values.byteOffset;
    const bytes = this.#bytesByStart.get(start);
    if (bytes === undefined) throw new Error(`Cannot free the array at byte offset ${start}: it is not allocated.`);
    this.#bytesByStart.delete(start);
    const index = this.#freeBlocks.findIndex((block) => block.start > start);
    this.#freeBlocks.splice(index, 0, { start, bytes });
    this.#coalesceWithNext(index);
    if (index > 0) this.#coalesceWithNext(index - 1);
  }

  #coalesceWithNext(index: number): void {
    const [block, next] = this.#freeBlocks.slice(index, index + 2);
    if (block.start + block.bytes !== next.start) return;
    block.bytes += next.bytes;
    this.#freeBlocks.splice(index + 1, 1);
  }
}
