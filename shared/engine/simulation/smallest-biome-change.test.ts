import { expect, test } from 'vitest';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';
import { explainTileClassification, applySuggestion } from '../classification/reasoning';
import { findSmallestBiomeChange } from './smallest-biome-change';

test("the edits change the tile's biome, report an exact tile count, and change no more tiles than a higher priority", async () => {
  const recipe = createTestRecipe();
  const simulator = await createTestSimulator();
  const world = simulator.open(recipe);
  const [editedSimulator, scratchSimulator] = [await createTestSimulator(), await simulator.createSibling()];
  function simulateEdits(edits) {
    const { biome } = editedSimulator.open({
      ...recipe,
      environment: edits.reduce(applySuggestion, recipe.environment),
    });
    return { biome, changedTileCount: biome.filter((index, tile) => index !== world.biome[tile]).length };
  }

  let smallerCount = 0;
  for (let tile = 5; tile < world.biome.length; tile += 61) {
    if (world.generated.fixed[tile]) continue;
    const isWater = world.generated.isWater[tile] > 0;
    const { runnerUp, suggestion } = explainTileClassification(
      recipe.environment,
      isWater,
      (name) => world.rangeField(name)?.[tile],
    );
    const change = findSmallestBiomeChange(world, tile, scratchSimulator);
    const edited = simulateEdits(change.edits);
    expect(edited.biome[tile]).toBe(runnerUp.biome);
    expect(change.changedTileCount).toBe(edited.changedTileCount);

    const priorityTileCount = simulateEdits([suggestion]).changedTileCount;
    expect(change.changedTileCount).toBeLessThanOrEqual(priorityTileCount);
    if (change.changedTileCount < priorityTileCount) smallerCount++;
  }
  expect(smallerCount).toBeGreaterThan(5);
});

test('without a scratch simulator the count is an estimate', async () => {
  const world = (await createTestSimulator()).open(createTestRecipe());
  expect(findSmallestBiomeChange(world, 5)).toMatchObject({ changedTileCount: expect.any(Number), isEstimate: true });
});

test('a pinned tile has no change', async () => {
  const world = (await createTestSimulator()).open(
    createTestRecipe('earth', { pins: [{ tile: 700, biome: 'desert' }] }),
  );
  expect(findSmallestBiomeChange(world, 700)).toBeUndefined();
});
