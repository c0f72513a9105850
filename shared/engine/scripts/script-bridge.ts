import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten';
import { UserError } from '../../base/diagnostics/diagnostic';
import { LIMITS } from '../../base/limits';
import { GUEST_SOURCE } from './guest';
import type { Sandbox } from './sandbox';
import { createAsyncError, convertThrownValueToUserError, type Script } from './script-errors';
import type { ScriptLogEntry } from './script-log';
import { Watchdog } from './watchdog';

/** Responds to a query from the guest, such as `['field', 'weather', 'temp']`, with plain data or a typed array. */
export type GuestQueryHandler = (query: string[]) => unknown;

export interface BridgeCallbacks {
  onLog(level: ScriptLogEntry['level'], text: string): void;
  /** Called on each watchdog poll after a call has run for `SLOW_CALL_MS`. Throwing from it aborts the call. */
  onSlowCall(): void;
}

const STACK_CAPTURE_TIMEOUT_MS = 100;
const STACK_CAPTURE_SOURCE = '((Error) => () => new Error().stack)(Error)';

/** One script, loaded into its own context. Handles with the script's lifetime are freed when the sandbox is reset. */
export class ScriptBridge {
  queryHandler: GuestQueryHandler = () => undefined;
  readonly #vm: QuickJSContext;
  readonly #wrapper: QuickJSHandle;
  readonly #timeoutMs: number;
  #captureStack?: QuickJSHandle;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly script: Script,
    tileCount: number,
    private readonly callbacks: BridgeCallbacks,
  ) {
    this.#timeoutMs = LIMITS.scriptStepMsPer100kTiles * Math.max(1, tileCount / 100_000);
    const vm = (this.#vm = sandbox.runtime.newContext());
    this.#wrapper = this.#runGuarded('default', () => {
      this.#captureStack = this.#unwrapResult(vm.evalCode(STACK_CAPTURE_SOURCE, 'sandbox'));
      const queryHost = this.#createHostFunction((query) => this.#encodeResponse(this.queryHandler(JSON.parse(query))));
      const writeLog = this.#createHostFunction((level, text) =>
        callbacks.onLog(level as ScriptLogEntry['level'], text),
      );
      const install = this.#unwrapResult(vm.evalCode(GUEST_SOURCE, 'sandbox'));
      const wrap = this.#unwrapResult(vm.callFunction(install, vm.undefined, queryHost, writeLog));
      const exported = this.#unwrapResult(vm.evalCode(script.text, script.path, { type: 'module' }));
      // A module with top-level `await` evaluates to a promise.
      const state = vm.getPromiseState(exported);
      if (state.type === 'pending') throw createAsyncError(script, 'The script has a top-level "await"');
      return this.#unwrapResult(vm.callFunction(wrap, vm.undefined, exported));
    });
  }

  /** Calls the guest's `method` with `argument`, and returns its parsed JSON result and its per-tile arrays. */
  call(method: 'describe' | 'init' | 'step', argument: object): [unknown, Float32Array[]] {
    const vm = this.#vm;
    return this.#runGuarded(method, () => {
      const text = vm.newString(JSON.stringify(argument));
      const parts = this.#unwrapResult(text.consume((handle) => vm.callMethod(this.#wrapper, method, [handle])));
      return parts.consume((list) => [
        JSON.parse(vm.getProp(list, 0).consume((json) => vm.getString(json))),
        Array.from({ length: (vm.getLength(list) ?? 1) - 1 }, (_, index) => this.#readGrid(list, index + 1)),
      ]);
    });
  }

  #readGrid(list: QuickJSHandle, index: number): Float32Array {
    const bytes = this.#vm.getProp(list, index).consume((buffer) => this.#vm.getArrayBuffer(buffer));
    return bytes.consume(({ value }) => new Float32Array(value.slice().buffer));
  }

  #encodeResponse(value: unknown): QuickJSHandle {
    const vm = this.#vm;
    const isGrid = ArrayBuffer.isView(value);
    const list = vm.newArray();
    const text = JSON.stringify(isGrid ? { kind: value.constructor.name } : { value });
    vm.newString(text).consume((part) => vm.setProp(list, 0, part));
    if (isGrid) {
      const { buffer } = new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
      vm.newArrayBuffer(buffer).consume((part) => vm.setProp(list, 1, part));
    }
    return list;
  }

  #unwrapResult(result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
    if (!result.error) return result.value;
    const getStringProperty = (key: string): string | undefined => {
      const value = this.#vm.getProp(result.error, key);
      return this.#vm.typeof(value) === 'string' ? this.#vm.getString(value) : undefined;
    };
    const isObject = this.#vm.typeof(result.error) === 'object' && !this.#vm.sameValue(result.error, this.#vm.null);
    throw isObject
      ? { name: getStringProperty('name'), message: getStringProperty('message'), stack: getStringProperty('stack') }
      : this.#vm.dump(result.error);
  }

  /**
   * Returns a guest function that calls `handler`. quickjs-emscripten converts an abort inside a host function to a
   * catchable error, so after an abort the function returns without calling `handler`, and the next poll aborts in
   * guest code.
   */
  #createHostFunction(handler: (...args: string[]) => QuickJSHandle | void): QuickJSHandle {
    return this.#vm.newFunction('host', (...args) =>
      this.sandbox.shouldAbort() ? undefined : handler(...args.map((arg) => this.#vm.getString(arg))),
    );
  }

  /**
   * Returns the stack trace of the aborted call, or undefined if it cannot be read. An abort bypasses QuickJS's
   * unwinding, so the aborted frames remain on its stack.
   */
  #readAbortedStack(): string | undefined {
    const [vm, captureStack] = [this.#vm, this.#captureStack];
    try {
      return this.sandbox.run(
        new Watchdog(STACK_CAPTURE_TIMEOUT_MS),
        () => captureStack && vm.getString(this.#unwrapResult(vm.callFunction(captureStack, vm.undefined))),
      );
    } catch {
      // The abort left the engine inconsistent. Without a stack trace, the diagnostic uses the line of the method's
      // declaration.
      return undefined;
    }
  }

  /**
   * Calls `work` under the time and memory limits, and throws a script failure as a `UserError`. An error from
   * `onSlowCall` is rethrown unchanged. `phase` is the name of the running script method.
   */
  #runGuarded<Result>(phase: string, work: () => Result): Result {
    const { sandbox, script } = this;
    let thrown: unknown;
    try {
      const result = sandbox.run(new Watchdog(this.#timeoutMs, this.callbacks.onSlowCall), work);
      if (!sandbox.abortReason && !sandbox.runtime.hasPendingJob()) return result;
      thrown = createAsyncError(script, 'The script queued a promise callback');
    } catch (error) {
      thrown = error;
    }
    const { abortReason } = sandbox;
    if (typeof abortReason === 'object') throw abortReason.error;
    if (!abortReason) throw thrown instanceof UserError ? thrown : convertThrownValueToUserError(script, thrown, phase);
    // An `Error` is the host's abort. Anything else is what the script threw, such as its out-of-memory error.
    throw convertThrownValueToUserError(
      script,
      thrown instanceof Error ? { stack: this.#readAbortedStack() } : thrown,
      phase,
      abortReason,
    );
  }
}
