// Instruments the QuickJS WASM so that the host can stop any script. QuickJS polls its own interrupt handler only
// between bytecodes, never inside a built-in such as `indexOf`. Here every loop iteration, non-leaf function and bulk
// memory operation consumes fuel, and the import `watchdog.poll` is called whenever it runs out.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import binaryen from 'binaryen';

/** Loop iterations and calls between two polls: about 0.2 ms of work. */
const FUEL_PER_POLL = 50_000;
/** Copying or filling this many bytes takes about as long as one loop iteration. */
const BYTES_PER_FUEL_UNIT = 16;

/**
 * Returns WASM text that subtracts `cost` from the fuel and calls `$poll` when it is negative. The fuel is reset first,
 * because `$poll` may throw. The branch hint keeps the call's register spills out of the hot path.
 */
const emitFuelCheck = (cost = '(i32.const 1)'): string => String.raw`
  (global.set $fuel (i32.sub (global.get $fuel) ${cost}))
  (@metadata.code.branch_hint "\00")
  (if (i32.lt_s (global.get $fuel) (i32.const 0))
    (then (global.set $fuel (i32.const ${FUEL_PER_POLL})) (call $poll)))`;

const emitBulkWrapper = (operation: string): string => `
  (func $${operation} (param i32 i32 i32)
    ${emitFuelCheck(`(i32.div_u (local.get 2) (i32.const ${BYTES_PER_FUEL_UNIT}))`)}
    (${operation} (local.get 0) (local.get 1) (local.get 2)))`;

/**
 * Returns `text` with fuel checks inserted. `text` is one function in binaryen's text format, which starts each
 * instruction on a new line.
 */
function instrumentFunction(text: string): string {
  const entryCheck = /^ +\(call/m.test(text) ? emitFuelCheck() : '';
  return text
    .replace(/^ \(func .*(\n +\(local .*)*/, (header) => header + entryCheck)
    .replace(/^ +\(loop\b.*/gm, (header) => header + emitFuelCheck())
    .replace(/^ +\((memory\.(?:copy|fill))$/gm, (_match, operation: string) => `(call $${operation}`);
}

function instrumentModule(text: string): string {
  const [declarations, ...functions] = text.split(/^(?= \(func )/m);
  const globals = [...declarations.matchAll(/^ \(global (\S+)/gm)];
  if (globals.length !== 1) throw new Error(`Expected 1 QuickJS global, the stack pointer; found ${globals.length}.`);
  return [
    declarations.replace('(module', () => '(module (import "watchdog" "poll" (func $poll))'),
    '(global $fuel (mut i32) (i32.const 0))',
    `(export "stackPointer" (global ${globals[0][1]}))`,
    ...['memory.copy', 'memory.fill'].map(emitBulkWrapper),
    ...functions.map(instrumentFunction),
  ].join('\n');
}

// Resolved through quickjs-emscripten, so that the binary matches the JavaScript that loads it.
const sourcePath = createRequire(import.meta.resolve('quickjs-emscripten')).resolve(
  '@jitl/quickjs-wasmfile-release-sync/wasm',
);
const instrumented = binaryen.parseText(instrumentModule(binaryen.readBinary(readFileSync(sourcePath)).emitText()));
// Enables only the WASM features that QuickJS already uses. With others, binaryen emits encodings that some engines do
// not support.
const { MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } = binaryen.Features;
instrumented.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt);
const bytes = new Uint8Array(instrumented.emitBinary());
// Throws if the instrumented module is invalid.
await WebAssembly.compile(bytes);

writeFileSync(
  new URL('../shared/engine/scripts/quickjs.generated.js', import.meta.url),
  `export const QUICKJS_BASE64 = '${bytes.toBase64()}';\n`,
);
