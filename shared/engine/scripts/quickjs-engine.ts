import type { EmscriptenModuleLoaderOptions, QuickJSWASMModule } from 'quickjs-emscripten';

export interface QuickJSEngine {
  module: QuickJSWASMModule;
  /** The engine's stack pointer, which is not restored when an exception unwinds through the WASM. */
  stackPointer: WebAssembly.Global;
}

let compiledModule: Promise<WebAssembly.Module> | undefined;

async function compileModule(): Promise<WebAssembly.Module> {
  const { QUICKJS_BASE64 } = await import('./quickjs.generated.js');
  return WebAssembly.compile(Uint8Array.fromBase64(QUICKJS_BASE64));
}

/**
 * Instantiates the QuickJS module that build/quickjs.ts instrumented, in `wasmMemory`. The engine calls `onPoll`
 * periodically while any code runs. If `onPoll` throws, scripts cannot catch the exception, and the engine's state
 * becomes inconsistent.
 */
export async function createQuickJSEngine(wasmMemory: WebAssembly.Memory, onPoll: () => void): Promise<QuickJSEngine> {
  const [{ newQuickJSWASMModule, newVariant, RELEASE_SYNC }, wasmModule] = await Promise.all([
    import('quickjs-emscripten'),
    (compiledModule ??= compileModule()),
  ]);
  let instance!: WebAssembly.Instance;
  const emscriptenModule: EmscriptenModuleLoaderOptions & { printErr(): void } = {
    instantiateWasm(imports, onSuccess) {
      instance = new WebAssembly.Instance(wasmModule, { ...imports, watchdog: { poll: onPoll } });
      onSuccess(instance);
      return instance.exports;
    },
    // An engine in an inconsistent state can fail an assertion, which Emscripten both throws and prints. This
    // suppresses the printed copy.
    printErr() {},
  };
  const module = await newQuickJSWASMModule(newVariant(RELEASE_SYNC, { wasmMemory, emscriptenModule }));
  return { module, stackPointer: instance.exports.stackPointer as WebAssembly.Global };
}
