import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestBiome, createTestGenerator, filterTiles } from '../../../tests/support/generation';
import { readKernelBytes, createTestRecipe } from '../../../tests/support/worlds';
import { Kernels } from '../kernels/kernels';
import { Tiles } from '../kernels/tiles';
import { diagnoseBiomeAbsence } from './absence';
import { Classifier } from './classifier';
import { explainTileClassification, applySuggestion } from './reasoning';
import { describeAbsence } from './descriptions';

const kernels = await Kernels.create(readKernelBytes());
const generator = await createTestGenerator();

/** Classifies one row of tiles, given as `{ slope, flow, water }`. */
function classifyRow(biomes, row) {
  const tiles = new Tiles(kernels, { width: row.length, height: 1, topology: 'flat' });
  for (const field of ['slope', 'flow']) tiles.getFloat32Array(field).set(row.map((tile) => tile[field] ?? 0));
  tiles.getUint8Array('isWater').set(row.map((tile) => Number(tile.water ?? false)));
  tiles.getUint8Array('fixed');
  const classifier = new Classifier(kernels, { biomes, placementRules: [] });
  const gaps = classifier.classify(tiles, (name) => tiles.arrays.get(name), tiles.getUint16Array('biome'));
  const ids = [...tiles.getUint16Array('biome')].map((index) => biomes[index].id);
  classifier.free();
  tiles.free();
  return { ids, gaps };
}

test('selects by highest priority, then narrowest ranges, then order, with inclusive bounds', () => {
  const biomes = [
    createTestBiome('anywhere'),
    createTestBiome('first', { slope: [0.1, 0.3] }),
    createTestBiome('second', { slope: [0.2, 0.4] }),
    createTestBiome('strong', { flow: [0.5, 1] }, { priority: 1 }),
    createTestBiome('sea', {}, { tags: ['is_water'] }),
  ];
  const row = [{}, { slope: 0.1 }, { slope: 0.3 }, { slope: 0.4 }, { slope: 0.2, flow: 1 }, { flow: 1, water: true }];
  expect(classifyRow(biomes, row)).toEqual({ ids: ['anywhere', 'first', 'first', 'second', 'strong', 'sea'], gaps: 0 });
});

test('assigns the nearest biome to a tile outside all ranges, and prefers is_grassland on a tie', () => {
  const biomes = [
    createTestBiome('low', { slope: [0, 0.25] }),
    createTestBiome('grass', { slope: [0.75, 1] }, { tags: ['is_grassland'] }),
  ];
  const row = [{ slope: 0.49 }, { slope: 0.5 }, { slope: 0.1 }, { slope: 0.1, water: true }];
  expect(classifyRow(biomes, row)).toEqual({ ids: ['low', 'grass', 'low', 'low'], gaps: 3 });
});

test('classifies tiles correctly among 4,096 biomes', () => {
  const getCellRange = (step) => [step / 64, (step + 1) / 64];
  const biomes = Array.from({ length: 4096 }, (_, index) =>
    createTestBiome(`b${index}`, { slope: getCellRange(index % 64), flow: getCellRange(index >> 6) }),
  );
  const row = biomes.map(({ climate }) => ({ slope: climate.slope[0] + 0.01, flow: climate.flow[0] + 0.01 }));
  expect(classifyRow(biomes, row).ids).toEqual(biomes.map(({ id }) => id));
});

test('explainTile agrees with the kernel, and its suggestion reassigns the tile to the runner-up', async () => {
  const step = fc.integer({ min: 0, max: 16 }).map((value) => value / 16);
  const range = fc.tuple(step, step).map((ends) => ends.sort((a, b) => a - b));
  const biome = fc.record({
    climate: fc.record({ slope: range, flow: range }, { requiredKeys: [] }),
    priority: fc.integer({ min: 0, max: 1 }),
    tags: fc.subarray(['is_water', 'is_grassland']),
  });
  const tile = fc.record({ slope: step, flow: step, water: fc.boolean() });
  const property = fc.property(
    fc.array(biome, { minLength: 1 }),
    fc.array(tile, { minLength: 1, maxLength: 40, size: 'max' }),
    (parts, row) => {
      const rules = { biomes: parts.map((part, index) => createTestBiome(`b${index}`, {}, part)), placementRules: [] };
      const reasons = row.map((values) => explainTileClassification(rules, values.water, (field) => values[field]));
      expect(classifyRow(rules.biomes, row)).toEqual({
        ids: reasons.map(({ winner }) => `b${winner.biome}`),
        gaps: reasons.filter(({ gap }) => gap).length,
      });
      const [{ suggestion, runnerUp }] = reasons;
      if (suggestion)
        expect(classifyRow(applySuggestion(rules, suggestion).biomes, row).ids[0]).toBe(`b${runnerUp.biome}`);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

function describeAddedBiome(addedBiome) {
  const recipe = createTestRecipe('earth', {
    environment: { biomes: [...createTestRecipe().environment.biomes, addedBiome] },
  });
  const { environment } = recipe;
  const index = environment.biomes.length - 1;
  const world = generator.generate(recipe);
  const absence = diagnoseBiomeAbsence(environment, index, { ...world, getField: (name) => world.fields[name] });
  const after = generator.generate({ ...recipe, environment: applySuggestion(environment, absence.suggestion) });
  expect(filterTiles(after, (tile) => after.biome[tile] === index)).toContain(absence.tile);
  return describeAbsence(index, absence, environment);
}

test('reports the distance of a biome outside the climate, and suggests an edit that gives it a tile', () => {
  const furnace = createTestBiome('furnace', { temperature: [0.95, 1] }, { tags: ['is_dry'] });
  expect(describeAddedBiome(furnace)).toMatch(/outside this world's climate.*temperature is [\d.]+ °C too low/);
});

test('reports which biome hides another, and suggests an edit that gives it a tile', () => {
  const scree = createTestBiome('scree', { elevation: [0.4, 0.5], temperature: [0.45, 1] }, { priority: -1 });
  expect(describeAddedBiome(scree)).toMatch(/fits \d+ hex(es)?, but is hidden by Mountains/);
});
