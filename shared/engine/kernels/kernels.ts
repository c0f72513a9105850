import { Heap, type SharedArray } from './heap';
import { instantiateKernels, getSlotIndices, type KernelExports } from './linking';
import { RowJob, type ThreadPool } from './thread-pool';

/** The part of `Tiles` that a kernel call needs. */
export interface KernelGrid {
  readonly kernels: Kernels;
  readonly grid: { height: number };
  readonly count: number;
  /** The byte offset of the slot table in the kernels' memory. */
  readonly address: number;
}

/** Arrays must be allocated on the kernels' heap. Arrays and `Tiles` are passed as pointers. */
export type KernelArgument = number | boolean | SharedArray | KernelGrid;

/**
 * The minimum of tile count times kernel weight for which helper threads are used. Below it, they give no speedup, and
 * a call can block on a helper whose core is busy rendering the page.
 */
const MIN_TILES_FOR_THREADS = 30_000;
const BANDS_PER_THREAD = 4;

/** Must match the size documented in `native/core/scratch.ts`. */
const SCRATCH_BYTES = 64 * 1024;

const allocateScratch = (heap: Heap): number => heap.allocate(Uint8Array, SCRATCH_BYTES).byteOffset;

function toNumber(argument: KernelArgument): number {
  if (typeof argument !== 'object') return Number(argument);
  return ArrayBuffer.isView(argument) ? argument.byteOffset : argument.address;
}

/** The WASM module with its memory and helper threads. */
export class Kernels {
  readonly slots: ReadonlyMap<string, number>;
  /**
   * The job shared with the helper threads. It is created only if the pool has helpers, because `SharedArrayBuffer` is
   * unavailable on a page that is not cross-origin isolated.
   */
  readonly #job?: RowJob;

  private constructor(
    readonly heap: Heap,
    module: WebAssembly.Module,
    private readonly exports: KernelExports,
    private readonly pool?: ThreadPool,
  ) {
    this.slots = getSlotIndices(module);
    if (!pool?.helpers) return;
    this.#job = new RowJob(exports);
    const setup = { module, memory: heap.memory, job: this.#job.buffer };
    for (let helper = 0; helper < pool.helpers; helper++)
      pool.startHelper({ ...setup, scratch: allocateScratch(heap) });
  }

  static async create(wasm: BufferSource | WebAssembly.Module, pool?: ThreadPool): Promise<Kernels> {
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    const heap = new Heap((start, bytes) => exports.clearBytes(start, bytes));
    const exports: KernelExports = await instantiateKernels(module, heap.memory, allocateScratch(heap));
    return new Kernels(heap, module, exports, pool);
  }

  call(name: string, args: KernelArgument[]): number {
    return this.exports[name](...args.map(toNumber));
  }

  runOverRows(name: string, tiles: KernelGrid, args: KernelArgument[], weight: number): void {
    const { height } = tiles.grid;
    if (this.#job && this.pool && tiles.count * weight >= (this.pool.minTiles ?? MIN_TILES_FOR_THREADS)) {
      const bandCount = Math.min(height, (this.pool.helpers + 1) * BANDS_PER_THREAD);
      this.#job.run(name, tiles.address, height, bandCount, args.map(toNumber));
    } else this.call(name, [tiles, 0, height, ...args]);
  }

  /** Stops the helper threads. */
  close(): void {
    this.#job?.stop();
  }
}

export type RowKernel<Args extends KernelArgument[]> = (tiles: KernelGrid, ...args: Args) => void;

/**
 * Returns a wrapper for the WASM export `name(tiles, rowStart, rowEnd, ...args)`, whose row ranges may run on any
 * thread in any order. Calls for different ranges must write disjoint tiles, and none may read a tile that another
 * writes. `weight` is the kernel's per-tile cost relative to a simple kernel; a higher weight enables threads on
 * smaller grids.
 */
export const defineRowKernel =
  <Args extends KernelArgument[] = []>(name: string, weight = 1): RowKernel<Args> =>
  (tiles, ...args) =>
    tiles.kernels.runOverRows(name, tiles, args, weight);

/**
 * Returns a wrapper for the export `name(tiles, ...args)`, which runs on the calling thread and may return a number.
 */
export const defineSerialKernel =
  <Args extends KernelArgument[] = []>(name: string) =>
  (tiles: KernelGrid, ...args: Args): number =>
    tiles.kernels.call(name, [tiles, ...args]);
