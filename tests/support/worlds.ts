import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Simulator } from '../../shared/engine/simulation/simulator';
import { getBuiltinEnvironment } from './builtin-content';

export const readKernelBytes = () => readFileSync(resolve(import.meta.dirname, '../../native/out/core.wasm'));

export const createTestSimulator = (pool?) => Simulator.create({ wasm: readKernelBytes(), pool });

const environments = new Map();

/**
 * Returns a small recipe for a built-in environment. `environment` overrides its keys, and `rest` those of the recipe.
 */
export function createTestRecipe(name = 'earth', { environment = {}, ...rest } = {}) {
  if (!environments.has(name)) environments.set(name, getBuiltinEnvironment(name));
  return { seed: 7, width: 62, height: 40, ...rest, environment: { ...environments.get(name), ...environment } };
}

export const mean = (values: ArrayLike<number> & Iterable<number>) =>
  [...values].reduce((sum, value) => sum + value, 0) / values.length;

/** Returns the index of the first tile with the maximum of `values`. */
export const findMaxTile = (values: Float32Array) => values.indexOf(Math.max(...values));

/**
 * Returns environment overrides with a script that exposes `value` as `steady.value`, coupled to the input `as` of the
 * built-in system `to`.
 */
export const createConstantInput = (value: number, to: string, as: string) => ({
  scripts: [
    {
      path: 'worlds/test/systems/steady.js',
      text: `export default { init() {}, step() {}, fields: () => ({ value: ${value} }) }`,
    },
  ],
  couplings: [{ from: 'steady', field: 'value', to, as }],
});
