import { expect, test } from 'vitest';
import {
  getAchievedValue,
  createTestBiome,
  createTestGenerator,
  filterTiles,
  createTunedRecipe,
} from '../../../tests/support/generation';
import { mean } from '../../../tests/support/worlds';
import { getNeighbour } from '../../base/hex/hex-grid';

const generator = await createTestGenerator();
const NO_CLIMATE = { hasClimate: false };

const createReliefOptions = (width, height, getHeight) => ({
  ...{ width, height },
  relief: {
    width,
    height,
    heightM: Float32Array.from({ length: width * height }, (_, tile) =>
      getHeight(tile % width, Math.floor(tile / width)),
    ),
  },
});

/**
 * Returns recipe options for a circular island, where `getHeight` maps Euclidean distance from the centre to height.
 */
const createIsland = (getHeight) =>
  createReliefOptions(64, 64, (column, row) => getHeight(Math.hypot(column + (row & 1) / 2 - 32, (row - 32) * 0.866)));

const generateIslandWithTags = (tags, options = {}) =>
  generator.generate(
    createTunedRecipe('earth', {
      ...createIsland((distance) => 240 - 10 * distance),
      climate: { steady_moisture: 0.6 },
      generator: { volcanoes: 0 },
      environment: {
        ...NO_CLIMATE,
        biomes: [createTestBiome('land', {}, { tags }), createTestBiome('sea', {}, { tags: ['is_water'] })],
      },
      ...options,
    }),
  );

test.each([
  ['earth', 128, 80],
  ['earth', 301, 190],
  ['ether', 128, 80],
  ['cave', 128, 80],
])('on %s at %i×%i every river flows downhill, with non-decreasing flow, to a sea or a lake', (name, width, height) => {
  for (const seed of [1, 2, 3, 4]) {
    const world = generator.generate(createTunedRecipe(name, { width, height, seed }));
    const { riverSize, flowDirection } = world.landform;
    const isLake = (tile) => world.tiles.getFloat32Array('lakeDepthM')[tile] > 0;
    const rivers = filterTiles(world, (tile) => riverSize[tile] > 0 && !isLake(tile));
    expect(rivers.length).toBeGreaterThan(20);
    const invalidRivers = rivers.filter((source) => {
      let steps = 0;
      for (let tile = source; world.heightM[tile] > 0 && !isLake(tile); steps++) {
        const next = getNeighbour(world.grid, tile, flowDirection[tile]);
        if (!(next >= 0) || steps > world.biome.length || world.fields.elevation[next] > world.fields.elevation[tile])
          return true;
        if (world.fields.flow[next] < world.fields.flow[tile]) return true;
        tile = next;
      }
      return false;
    });
    expect(invalidRivers).toEqual([]);
  }
});

test.each([
  ['a cone', (distance) => 240 - 10 * distance],
  ['a level table', (distance) => (distance < 24 ? 50 : -50)],
])('flow directions on %s are evenly distributed over all six directions', (_, getHeight) => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 1; seed <= 100; seed++) {
    const { landform } = generator.generate(
      createTunedRecipe('earth', { ...createIsland(getHeight), seed, environment: NO_CLIMATE }),
      {
        draft: true,
      },
    );
    for (const direction of landform.flowDirection) if (direction < 6) counts[direction]++;
  }
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.1);
});

test('rivers of generated worlds have no directional bias', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 1; seed <= 30; seed++) {
    const { landform } = generator.generate(
      createTunedRecipe('earth', { width: 128, height: 74, seed, environment: NO_CLIMATE }),
    );
    landform.flowDirection.forEach(
      (direction, tile) => landform.riverSize[tile] && direction < 6 && counts[direction]++,
    );
  }
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.2);
});

test('a depression has a freshwater lake in a wet climate, and a smaller salt lake in a dry climate', () => {
  const basin = createIsland((distance) => (distance < 3 ? 100 + 30 * distance : 240 - 10 * distance));
  const measureLake = (moisture) => {
    const world = generateIslandWithTags([], { ...basin, climate: { steady_moisture: moisture } });
    const lake = filterTiles(world, (tile) => world.tiles.getFloat32Array('lakeDepthM')[tile] > 0);
    return {
      tiles: lake.length,
      salt: world.fields.salinity[lake[0]],
      levels: new Set(lake.map((tile) => world.fields.elevation[tile])).size,
    };
  };
  const [wet, dry] = [measureLake(0.7), measureLake(0.3)];
  expect(wet).toMatchObject({ salt: 0, levels: 1 });
  expect(dry.salt).toBeGreaterThan(0.3);
  expect(dry.tiles).toBeLessThan(wet.tiles / 2);
});

test('lake and river coverage scale with their settings, down to zero', () => {
  const generateWorld = (options) =>
    generator.generate(createTunedRecipe('earth', { width: 128, height: 80, ...options }));
  const lakes = [0, 0.01, 0.04, 0.2, 1].map((lakes) =>
    getAchievedValue(generateWorld({ fractions: { lakes } }), 'lakes'),
  );
  expect(lakes[0]).toBeLessThan(0.002);
  expect(lakes[2]).toBeGreaterThan(2 * lakes[1]);
  expect(lakes).toEqual(lakes.toSorted((a, b) => a - b));
  const rivers = [0, 0.3, 1].map(
    (rivers) => generateWorld({ generator: { rivers } }).landform.riverSize.filter(Boolean).length,
  );
  expect(rivers[0]).toBe(0);
  expect(rivers[2]).toBeGreaterThan(2 * rivers[1]);
});

test('the sea is brackish only where a river enters it', () => {
  const world = generator.generate(createTunedRecipe('earth', { width: 128, height: 80 }));
  const { riverSize, flowDirection } = world.landform;
  const mouths = new Set(
    filterTiles(world, (tile) => riverSize[tile]).map((tile) => getNeighbour(world.grid, tile, flowDirection[tile])),
  );
  const brackish = filterTiles(world, (tile) => world.isSea[tile] && world.fields.salinity[tile] < 0.7);
  expect(brackish.length).toBeGreaterThan(0);
  expect(brackish.filter((tile) => !mouths.has(tile))).toEqual([]);
});

test('is_dry biomes produce no rivers', () => {
  expect(generateIslandWithTags([]).landform.riverSize.some(Boolean)).toBe(true);
  expect(generateIslandWithTags(['is_dry']).landform.riverSize.some(Boolean)).toBe(false);
});

test('is_wetland reduces flow, increases wetness and selects the peat substrate', () => {
  const baseline = generateIslandWithTags([]);
  const [flow, wetness] = [mean(baseline.fields.flow), mean(baseline.fields.wetness)];
  const marsh = generateIslandWithTags(['is_wetland']);
  expect(mean(marsh.fields.flow)).toBeLessThan(flow);
  expect(mean(marsh.fields.wetness)).toBeGreaterThan(wetness);
  expect(createTunedRecipe('earth').environment.substrates[marsh.substrate[marsh.isWater.indexOf(0)]].id).toBe('peat');
});

test('is_volcanic produces springs without precipitation', () => {
  const rainless = { climate: { steady_moisture: 0 } };
  expect(generateIslandWithTags([], rainless).landform.riverSize.some(Boolean)).toBe(false);
  expect(generateIslandWithTags(['is_volcanic'], rainless).landform.riverSize.some(Boolean)).toBe(true);
});
