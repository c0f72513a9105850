import { expect, test } from 'vitest';
import {
  getAchievedValue,
  createTestBiome,
  createTestGenerator,
  filterTiles,
  createTunedRecipe,
} from '../../../tests/support/generation';
import { createProjectFromFiles } from '../../../tests/support/builtin-content';
import { getDiagnostics } from '../../authoring/checks/project-checks';
import { listTilesWithin } from '../../base/hex/hex-grid';

const generator = await createTestGenerator();
const biomes = [
  createTestBiome('ruin'),
  createTestBiome('plain', { elevation: [0, 0.11] }),
  createTestBiome('upland', { elevation: [0.11, 1] }, { tags: ['is_holy'] }),
  createTestBiome('vent', { volcanism: [0.8, 1] }, { tags: ['is_volcanic'], priority: 1 }),
  createTestBiome('sea', {}, { tags: ['is_water'] }),
];
const RULE = { id: 'ruins', biome: 'ruin', where: {}, on_tags: [], not_on_tags: [], count: 1, radius: 0, spacing: 0 };

function generateWithRules(rules, options = {}) {
  const placementRules = rules.map((rule) => ({ ...RULE, ...rule }));
  const world = generator.generate(
    createTunedRecipe('earth', { environment: { hasClimate: false, biomes, placementRules }, ...options }),
  );
  return { world, ruins: filterTiles(world, (tile) => world.biome[tile] === 0) };
}

test('a rule with a count places that many sites, spaced apart and only on candidate tiles', () => {
  const { world, ruins } = generateWithRules([
    { count: 8, spacing: 4, on_tags: ['is_holy'], where: { latitude: [0, 0.7] } },
  ]);
  expect(ruins).toHaveLength(8);
  expect(filterTiles(world, (tile) => world.fixed[tile])).toEqual(ruins);
  for (const tile of ruins) {
    expect(world.fields.elevation[tile]).toBeGreaterThanOrEqual(0.11);
    expect(world.fields.latitude[tile]).toBeLessThanOrEqual(0.7);
    expect(listTilesWithin(world.grid, tile, 3).filter((nearbyTile) => ruins.includes(nearbyTile))).toEqual([tile]);
  }
});

test('a rule with a share covers that fraction of the land', () => {
  const { world, ruins } = generateWithRules([{ share: 0.2, radius: 2 }]);
  const fraction = ruins.length / filterTiles(world, (tile) => !world.isWater[tile]).length;
  expect(fraction).toBeCloseTo(0.2, 2);
  expect(getAchievedValue(world, 'ruins')).toBe(fraction);
});

test('a rule whose count is unreachable fills every non-volcanic candidate and reports the achieved count', () => {
  const { world, ruins } = generateWithRules([{ count: 100_000 }]);
  expect(world.shares.at(-1)).toEqual({ name: 'ruins', asked: 100_000, achieved: ruins.length, unit: 'count' });
  expect(new Set(filterTiles(world, (tile) => !world.isWater[tile] && world.biome[tile] > 0))).toEqual(
    new Set(world.volcanoes),
  );
});

test('portals are placed on land, and adding another rule does not move them', () => {
  const gate = { id: 'gates', biome: undefined, portal: 'cave', count: 3 };
  const { portals, isWater } = generateWithRules([gate]).world;
  expect(portals.map(({ tile, to }) => [isWater[tile], to])).toEqual(Array(3).fill([0, 'cave']));
  expect(generateWithRules([{ count: 2 }, gate]).world.portals).toEqual(portals);
});

test('a pin overrides the rules, and a pin to a missing biome is skipped', () => {
  const [ruin] = generateWithRules([{}]).ruins;
  const { world } = generateWithRules([{}], {
    pins: [
      { tile: ruin, biome: 'vent' },
      { tile: 0, biome: 'gone' },
    ],
  });
  expect([world.biome[ruin], world.fixed[ruin], world.fixed[0]]).toEqual([3, 1, 0]);
});

test('a rule or substrate that reads a simulated field gets a warning, because the field is 0 during generation', () => {
  const diagnostics = getDiagnostics(
    createProjectFromFiles({
      'worlds/test/manifest.json': {},
      'worlds/test/biomes.json': [{ id: 'sea', tags: ['is_water'] }, { id: 'plain' }, { id: 'hut' }],
      'worlds/test/generation/placement_rules.json': [
        { id: 'huts', biome: 'hut', where: { canopy_cover: [0.3, 1], temperature: [0.5, 1] } },
      ],
      'worlds/test/substrates.json': [{ id: 'firn', where: { snow: [0.5, 1], wetness: [0, 1] } }],
    }),
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^`canopy_cover` is still 0 .* `huts`/),
    expect.stringMatching(/^`snow` is still 0 .* `firn`/),
  ]);
});
