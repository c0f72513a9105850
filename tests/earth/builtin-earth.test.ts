import { expect, test } from 'vitest';
import { analyseCoverage } from '../../shared/authoring/checks/environments/coverage';
import { listKoppenCodes } from '../../shared/engine/generation/climate-normals/koppen';
import { getDiagnostics } from '../../shared/authoring/checks/project-checks';
import { resolveRecipe } from '../../shared/project/recipes/resolve-recipe';
import { createTemplateProject } from '../support/builtin-content';
import { createTestSimulator, createTestRecipe } from '../support/worlds';

const simulator = await createTestSimulator();
const { environment } = createTestRecipe();

test("Earth's ranges leave no gap and hide no biome", () => {
  expect(analyseCoverage(environment)).toMatchObject({ gaps: [], hidden: [], complete: true });
});

test('over 20 seeds every biome is on nearly every map, and on the first, and none takes over 35% of the land', () => {
  const statistics = Array.from({ length: 20 }, (_, index) =>
    simulator.open(createTestRecipe('earth', { seed: index + 1, width: 128, height: 80 })).computeStatistics(),
  );
  environment.biomes.forEach(({ id, tags }, biome) => {
    const fractions = statistics.map(({ biomeTiles, landFraction }) => biomeTiles[biome] / (landFraction * 128 * 80));
    expect(fractions[0], id).toBeGreaterThan(0);
    expect(fractions.filter(Boolean).length, id).toBeGreaterThanOrEqual(17);
    if (!tags.includes('is_water')) expect(Math.max(...fractions), id).toBeLessThan(0.35);
  });
});

test('the real Earth has its major climates and biomes at the expected coordinates', () => {
  const project = createTemplateProject('real-earth');
  const world = simulator.open(resolveRecipe(project, {}));
  const codes = listKoppenCodes(world.generated.normals);
  const describeLocation = (latitude, longitude) => {
    const tile = (90 - latitude) * 360 + longitude + 180;
    return `${codes[tile]} ${world.environment.biomes[world.biome[tile]].id}`;
  };
  expect(getDiagnostics(project)).toEqual([]);
  expect(describeLocation(24, 0), 'Sahara').toBe('BWh desert');
  expect(describeLocation(2, -73), 'Amazon').toBe('Af tropical_rainforest');
  expect(describeLocation(62, 105), 'Siberia').toMatch(/^D.c boreal_forest/);
  expect(describeLocation(73, -40), 'Greenland').toBe('EF glacial');
  expect(describeLocation(34, -84), 'Georgia').toBe('Cfa temperate_forest');
  expect(describeLocation(38, -6), 'Andalusia').toMatch(/^Cs/);
  expect(describeLocation(33, 88), 'Tibet').toBe('ET mountains');
});
