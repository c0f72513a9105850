import type { QuickJSRuntime } from 'quickjs-emscripten';
import { LIMITS } from '../../base/limits';
import { createQuickJSEngine, type QuickJSEngine } from './quickjs-engine';
import type { Watchdog } from './watchdog';

const PAGE_BYTES = 65_536;
/** The size of QuickJS's static data and its 5 MB stack, which precede its heap. */
const ENGINE_BYTES = 6 * 1024 * 1024;
/** The script stack limit. With a larger one, deep recursion would overflow the host's stack first. */
const STACK_BYTES = 256 * 1024;

export type ExceededLimit = 'time' | 'memory';

/** The limit that a script exceeded, or the error that the watchdog's callback threw. */
export type AbortReason = ExceededLimit | { error: unknown };

/** One QuickJS engine for all the scripts of a world, in a memory of fixed size. */
export class Sandbox {
  /** Why the last `run` was aborted. It stays set even if the script catches an error, so that the script fails. */
  abortReason?: AbortReason;
  #engine!: QuickJSEngine;
  #initialState?: { bytes: Uint8Array; stackPointer: number };
  #runtime?: QuickJSRuntime;
  #watchdog?: Watchdog;

  private constructor(private readonly memory: WebAssembly.Memory) {
    // QuickJS's memory limit does not account for most allocations, so a call to `memory.grow` is treated as exceeding
    // the limit.
    memory.grow = () => {
      this.abortReason ??= 'memory';
      throw new RangeError(`Script memory limit exceeded (${LIMITS.scriptMemoryBytes} bytes).`);
    };
  }

  static async create(): Promise<Sandbox> {
    const pageCount = LIMITS.scriptMemoryBytes / PAGE_BYTES;
    const sandbox = new Sandbox(new WebAssembly.Memory({ initial: pageCount, maximum: pageCount }));
    sandbox.#engine = await createQuickJSEngine(sandbox.memory, () => {
      if (sandbox.shouldAbort()) throw new Error('Script aborted.');
    });
    return sandbox;
  }

  get runtime(): QuickJSRuntime {
    this.#initialState ??= {
      bytes: new Uint8Array(this.memory.buffer, 0, ENGINE_BYTES).slice(),
      stackPointer: this.#engine.stackPointer.value,
    };
    return (this.#runtime ??= this.#engine.module.newRuntime({ maxStackSizeBytes: STACK_BYTES }));
  }

  /** Calls `work` and aborts the engine when `watchdog` times out. After an abort the sandbox needs a `reset`. */
  run<Result>(watchdog: Watchdog, work: () => Result): Result {
    this.abortReason = undefined;
    this.#watchdog = watchdog;
    try {
      return work();
    } finally {
      this.#watchdog = undefined;
    }
  }

  /** Polls the watchdog of the current `run`, and updates `abortReason`. */
  shouldAbort(): boolean {
    if (!this.#watchdog) return false;
    try {
      if (!this.abortReason && this.#watchdog.poll()) this.abortReason = 'time';
    } catch (error) {
      this.abortReason = { error };
    }
    return this.abortReason !== undefined;
  }

  /**
   * Restores the engine's initial static data and stack pointer, which discards all script allocations, even after an
   * abort.
   */
  reset(): void {
    if (this.#runtime && this.#initialState) {
      new Uint8Array(this.memory.buffer).set(this.#initialState.bytes);
      this.#engine.stackPointer.value = this.#initialState.stackPointer;
    }
    this.#runtime = undefined;
  }
}
