import { expect, test } from 'vitest';
import { createTestSimulator, createTestRecipe } from './support/worlds';

const simulator = await createTestSimulator();

test.each([
  ['cave', 8, 12],
  ['ether', 6, 10],
  ['silicon', 6, 12],
  ['red-planet', 6, 12],
  ['gas-giant', 6, 12],
  ['magical-earth', 35, 35],
])('every biome of %s is placed and has a distinct colour', (name, minCount, maxCount) => {
  const recipe = createTestRecipe(name, { width: 128, height: 80 });
  const { biomes } = recipe.environment;
  const placed = new Set([1, 2, 3].flatMap((seed) => [...new Set(simulator.open({ ...recipe, seed }).biome)]));
  expect(biomes.filter((_, index) => !placed.has(index)).map(({ id }) => id)).toEqual([]);
  expect(new Set(biomes.map(({ color }) => color)).size).toBe(biomes.length);
  expect(biomes.length).toBeGreaterThanOrEqual(minCount);
  expect(biomes.length).toBeLessThanOrEqual(maxCount);
});
