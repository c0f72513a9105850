import { instantiateKernels, type KernelExports } from './linking';

/** The initialisation data of a helper thread. It can be sent through `postMessage` or `workerData`. */
export interface HelperSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  job: SharedArrayBuffer;
  /** The address of the thread's scratch memory. */
  scratch: number;
}

/** The host's interface for starting threads. The calling thread also runs kernels, and must be allowed to block. */
export interface ThreadPool {
  /** The number of threads in addition to the calling thread. */
  helpers: number;
  /** Starts one thread that calls `serveKernels(setup)`. */
  startHelper(setup: HelperSetup): void;
  /**
   * A kernel whose tile count times weight is below this value runs on the calling thread only, because the latency of
   * waking helpers would exceed the time saved. Defaults to `MIN_TILES_FOR_THREADS`.
   */
  minTiles?: number;
}

const [UNCLAIMED, UNFINISHED, FAILED, KERNEL, TABLE, ROWS, BANDS, ARG_COUNT] = [0, 1, 2, 3, 4, 5, 6, 7];
const STATE_WORDS = 8;
const MAX_ARGS = 32;
const STOP = -1;
/**
 * The number of polls before a thread calls `Atomics.wait`. Threads spin first because the interval between kernel
 * calls is often shorter than the wake-up latency.
 */
const SPINS_BEFORE_SLEEP = 20_000;

/** One kernel call, split into row bands that any thread may claim. */
export class RowJob {
  readonly #state: Int32Array;
  readonly #args: Float64Array;
  readonly #kernels: KernelExports[string][];
  readonly #indexByName: Map<string, number>;

  constructor(
    exports: KernelExports,
    readonly buffer = new SharedArrayBuffer(STATE_WORDS * 4 + MAX_ARGS * 8),
  ) {
    this.#state = new Int32Array(buffer, 0, STATE_WORDS);
    this.#args = new Float64Array(buffer, STATE_WORDS * 4);
    this.#kernels = Object.values(exports);
    this.#indexByName = new Map(Object.keys(exports).map((name, index) => [name, index]));
  }

  run(kernel: string, table: number, rowCount: number, bandCount: number, args: number[]): void {
    const state = this.#state;
    state.set([bandCount, 0, this.#indexByName.get(kernel)!, table, rowCount, bandCount, args.length], UNFINISHED);
    this.#args.set(args);
    Atomics.store(state, UNCLAIMED, bandCount);
    Atomics.notify(state, UNCLAIMED);
    this.#processBands();
    for (let remainingCount; (remainingCount = Atomics.load(state, UNFINISHED)) > 0;)
      this.#waitWhileEqual(UNFINISHED, remainingCount);
    if (state[FAILED]) throw new Error(`The kernel ${kernel} trapped.`);
  }

  serve(): void {
    while (Atomics.load(this.#state, UNCLAIMED) !== STOP) {
      this.#processBands();
      this.#waitWhileEqual(UNCLAIMED, 0);
    }
  }

  stop(): void {
    Atomics.store(this.#state, UNCLAIMED, STOP);
    Atomics.notify(this.#state, UNCLAIMED);
  }

  #processBands(): void {
    const state = this.#state;
    for (let remainingCount; (remainingCount = Atomics.load(state, UNCLAIMED)) > 0;) {
      // Claim a band before reading the job parameters: the next job cannot overwrite them while a claimed band is
      // unfinished.
      if (Atomics.compareExchange(state, UNCLAIMED, remainingCount, remainingCount - 1) !== remainingCount) continue;
      const args = [state[TABLE], this.#getBandStartRow(remainingCount - 1), this.#getBandStartRow(remainingCount)];
      for (let index = 0; index < state[ARG_COUNT]; index++) args.push(this.#args[index]);
      try {
        this.#kernels[state[KERNEL]](...args);
      } catch {
        Atomics.store(state, FAILED, 1);
      }
      if (Atomics.sub(state, UNFINISHED, 1) === 1) Atomics.notify(state, UNFINISHED);
    }
  }

  #getBandStartRow(band: number): number {
    return Math.floor((this.#state[ROWS] * band) / this.#state[BANDS]);
  }

  #waitWhileEqual(wordIndex: number, value: number): void {
    for (let spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) if (Atomics.load(this.#state, wordIndex) !== value) return;
    Atomics.wait(this.#state, wordIndex, value);
  }
}

/** Runs the main loop of a helper thread. Resolves when the kernels are closed. */
export async function serveKernels({ module, memory, job, scratch }: HelperSetup): Promise<void> {
  new RowJob(await instantiateKernels(module, memory, scratch), job).serve();
}
