import { expect, test } from 'vitest';
import { analyseCoverage } from '../../../shared/authoring/checks/environments/coverage';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';
import { chooseInitialClimate, listSampledFields, sampleClimatePoints } from './initial-climate';

const simulator = await createTestSimulator();

test.each([
  { medium: 'land' },
  { medium: 'water' },
  { medium: 'land', hasSelection: true },
  { medium: 'land', parentId: 'savanna' },
  { medium: 'water', parentId: 'ocean' },
  { medium: 'land', hasNoSample: true },
  { medium: 'land', parentId: 'savanna', hasNoSample: true },
])('three new biomes in a row appear and hide no other: %j', ({ medium, parentId, hasSelection, hasNoSample }) => {
  const recipe = createTestRecipe('earth');
  let { environment } = recipe;
  const generateFrame = () =>
    structuredClone(simulator.open({ ...recipe, environment }).frame(listSampledFields(medium)));
  const parent = environment.biomes.find(({ id }) => id === parentId);
  const firstFrame = generateFrame();
  const savannaIndex = environment.biomes.findIndex(({ id }) => id === 'savanna');
  const selectedTile = hasSelection ? firstFrame.biome.indexOf(savannaIndex) : undefined;
  const hiddenBefore = analyseCoverage(environment).hidden;

  const newIndices = ['a', 'b', 'c'].map((id) => {
    const sample = hasNoSample
      ? { points: [] }
      : sampleClimatePoints(generateFrame(), environment.biomes, medium, selectedTile);
    const { climate, priority } = chooseInitialClimate(environment, medium, sample, parent);
    const template = parent ?? { ...environment.biomes[0], climate: {}, tags: medium === 'water' ? ['is_water'] : [] };
    const biome = { ...template, id, priority, climate: { ...template.climate, ...climate } };
    environment = { ...environment, biomes: [...environment.biomes, biome] };
    return environment.biomes.length - 1;
  });

  expect(analyseCoverage(environment).hidden).toEqual(hiddenBefore);
  if (hasNoSample) return;
  const { biome } = generateFrame();
  expect([...new Set(biome)]).toEqual(expect.arrayContaining([...new Set(firstFrame.biome), ...newIndices]));
  if (hasSelection) expect(newIndices).toContain(biome[selectedTile]);
});
