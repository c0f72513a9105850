// `hexloom/runtime`: the studio's own resolver, model, gates and observation store, for games in Node and browsers.
import {
  createArrayRule,
  assertArgument,
  assertOptions,
  createTypeRule,
  createOptionalRule,
} from '../../base/diagnostics/argument-checks';
import { type Bytes, GamePack } from './game-pack';

/** The build inlines the compiled kernels here, so that bundlers and servers need not handle a .wasm file. */
declare const KERNELS_BASE64: string;

const BYTES = createTypeRule('Uint8Array', 'ArrayBuffer');

let compiledKernels: Promise<WebAssembly.Module> | undefined;

/** Returns the compiled WASM kernels, for a caller-created `Simulator`. */
export const kernels = (): Promise<WebAssembly.Module> =>
  (compiledKernels ??= WebAssembly.compile(Uint8Array.fromBase64(KERNELS_BASE64)));

/**
 * Loads `bundle` with `options.mods` applied in order, so that later mods take precedence. Throws a `UserError` that
 * names the cause if it is invalid.
 */
export function loadBundle(bundle: Bytes, options: { mods?: Bytes[] } = {}): GamePack {
  assertArgument('bundle', bundle, BYTES);
  assertOptions('options', options, { mods: createOptionalRule(createArrayRule(BYTES)) });
  return new GamePack(bundle, options.mods ?? [], kernels);
}

export * from './checked-functions';
export type { GamePack, WorldOptions } from './game-pack';
export { BiomeRegistry } from '../../content/worlds/biome-registry';
export type { Biome, RuntimeBiome } from '../../content/schemas/biome-schema';
export { type Diagnostic, UserError } from '../../base/diagnostics/diagnostic';
export type { Environment } from '../../content/worlds/environment';
export { dequantise, type Field, toReal } from '../../content/fields/field';
export { describeField, FIELDS } from '../../content/fields/field-table';
export { serveKernels, type ThreadPool } from '../../engine/kernels/thread-pool';
export { blendLayer } from '../../gameplay/lenses/flat-map';
export { lensFields } from '../../gameplay/lenses/lens-fields';
export { getRecordingGates } from '../../gameplay/lenses/lens-gates';
export { paintOverlays } from '../../gameplay/lenses/lens-painter';
export type { Lens } from '../../content/schemas/lens-schema';
export { LensView } from '../../gameplay/lenses/lens-view';
export * from '../../engine/natura/index';
// Exported by name, so that the validating versions shadow the unchecked ones in the `export *` above.
export { register, World } from './checked-functions';
export { Chronicle } from '../../gameplay/observation/chronicle';
export { ObservationStore, storeShapeOf } from '../../gameplay/observation/observation-store';
export { Observer } from '../../gameplay/observation/observer';
export { Visibility } from '../../gameplay/observation/record';
export { Signals } from '../../gameplay/observation/signals';
export { decodeStore, encodeStore } from '../../gameplay/observation/serialization/store-binary';
export { storeFromJson, storeToJson } from '../../gameplay/observation/serialization/store-json';
export type { LayerBitReassignment } from '../../project/packs/layer-bit-reassignment';
export { DIRECTIONS, type HexGrid } from '../../base/hex/hex-grid';
export type { LivingWorld } from '../../engine/simulation/living-world';
export { MODEL_VERSION, type WorldRecipe } from '../../content/worlds/recipe';
export { Simulator } from '../../engine/simulation/simulator';
export type { MapEvent, WorldFrame } from '../../content/worlds/world-frame';
export { Knowledge, type ResearchPlan } from '../../gameplay/techs/knowledge';
export type { School, Tech } from '../../content/schemas/tech-schema';
