import { expect, test } from 'vitest';
import {
  getAchievedValue,
  createTestGenerator,
  listRegionSizes,
  filterTiles,
  createTunedRecipe,
} from '../../../tests/support/generation';
import { mean } from '../../../tests/support/worlds';
import { getNeighbour } from '../../base/hex/hex-grid';

const generator = await createTestGenerator();
const SEEDS = Array.from({ length: 20 }, (_, index) => 101 + index);
const STANDARD_SIZE = { width: 128, height: 80 };
/**
 * Generates a world without climate. Relief does not depend on it, and solving it takes most of a small world's
 * generation time.
 */
const generateWithoutClimate = (name, options = {}) =>
  generator.generate(
    createTunedRecipe(name, {
      ...STANDARD_SIZE,
      ...options,
      environment: { hasClimate: false, ...options.environment },
    }),
  );

test('over 20 seeds, Earth is within 2 percentage points of every target fraction', () => {
  for (const seed of SEEDS) {
    const world = generator.generate(createTunedRecipe('earth', { ...STANDARD_SIZE, seed }));
    for (const { name, asked, achieved } of world.shares) expect(Math.abs(achieved - asked), name).toBeLessThan(0.02);
    expect(getAchievedValue(world, 'land')).toBe(
      filterTiles(world, (tile) => !world.isWater[tile]).length / world.biome.length,
    );
    expect(world.gaps).toBe(0);
  }
});

test.each([0.6, 0.75, 0.9, 0.97])(
  'a wet world with a land fraction of %f reaches that fraction despite its rivers',
  (land) => {
    for (const seed of SEEDS.slice(0, 3)) {
      const world = generateWithoutClimate('earth', { seed, fractions: { land }, climate: { steady_moisture: 0.7 } });
      expect(Math.abs(getAchievedValue(world, 'land') - land), `seed ${seed}`).toBeLessThan(0.02);
    }
  },
);

test.each(['land', 'mountains', 'hills'])('the fraction of %s matches its setting from 0 to 1', (name) => {
  for (const target of [0, 0.1, 0.5, 0.9, 1]) {
    const fractions = { mountains: 0, hills: 0, [name]: target };
    const world = generateWithoutClimate('earth', {
      fractions,
      generator: { volcanoes: 0 },
      climate: { steady_moisture: 0.4 },
    });
    expect(Math.abs(getAchievedValue(world, name) - target), `target ${target}`).toBeLessThan(0.03);
  }
});

test.each(['earth', 'cave', 'ether'])('a seed of %s produces the same shapes at another map size', (name) => {
  const getSolidMask = (world) =>
    Uint8Array.from(world.heightM, (metres) => Number(metres > (name === 'cave' ? 3000 : 0)));
  const small = getSolidMask(generateWithoutClimate(name));
  const large = getSolidMask(generateWithoutClimate(name, { width: 384, height: 240 }));
  const matches = small.map((value, tile) =>
    Number(value === large[(3 * (tile >> 7) + 1) * 384 + 3 * (tile & 127) + 1]),
  );
  expect(mean(matches)).toBeGreaterThan(0.92);
});

test.each([
  ['earth', 'cylinder'],
  ['earth', 'torus'],
  ['cave', 'torus'],
  ['ether', 'torus'],
  ['red-planet', 'cylinder'],
  ['gas-giant', 'cylinder'],
])('%s on a %s has no seam', (name, topology) => {
  const steps = {};
  for (const seed of SEEDS.slice(0, 8)) {
    const world = generateWithoutClimate(name, { seed, width: 94, height: 60, environment: { topology } });
    for (const [field, values] of Object.entries({ height: world.heightM, coast: world.fields.coast_distance })) {
      const recordDifference = (key, wraps, tile, direction) => {
        const sums = (steps[`${field} ${key}`] ??= [[], []]);
        sums[Number(wraps)].push(Math.abs(values[tile] - values[getNeighbour(world.grid, tile, direction)]));
      };
      for (let tile = 0; tile < values.length; tile++) {
        recordDifference('east', tile % 94 === 93, tile, 0);
        if (topology === 'torus') recordDifference('north', tile < 94, tile, 1);
      }
    }
  }
  for (const [key, [inside, across]] of Object.entries(steps))
    expect(mean(across), key).toBeLessThanOrEqual(1.5 * mean(inside));
});

test('mountains lie along plate boundaries', () => {
  const world = generateWithoutClimate('earth');
  const { elevation, tectonic_activity } = world.fields;
  const getMeanActivity = (test) =>
    mean(
      filterTiles(world, (tile) => !world.isWater[tile] && test(elevation[tile])).map(
        (tile) => tectonic_activity[tile],
      ),
    );
  expect(getMeanActivity((height) => height >= 0.34)).toBeGreaterThan(3 * getMeanActivity((height) => height < 0.11));
});

test.each([
  [48, 30, 'cylinder'],
  [128, 80, 'flat'],
  [250, 160, 'torus'],
])('caves of %i×%i on a %s form one connected region that contains all water and lava', (width, height, topology) => {
  for (const seed of SEEDS.slice(0, 4)) {
    const world = generateWithoutClimate('cave', { width, height, seed, environment: { topology } });
    const open = new Set(filterTiles(world, (tile) => world.fields.elevation[tile] < 0.5));
    expect(listRegionSizes(world, [...open])).toEqual([open.size]);
    expect(
      Math.abs(open.size / world.biome.length - createTunedRecipe('cave').environment.generator.openness),
    ).toBeLessThan(0.04);
    for (const inside of [
      filterTiles(world, (tile) => world.isWater[tile]),
      filterTiles(world, (tile) => world.fields.volcanism[tile] >= 0.8),
    ]) {
      expect(inside.length).toBeGreaterThan(0);
      expect(inside.every((tile) => open.has(tile))).toBe(true);
    }
  }
});

test('the ether generator produces many islands and no continent', () => {
  const world = generateWithoutClimate('ether');
  const land = filterTiles(world, (tile) => world.heightM[tile] > 0);
  const islands = listRegionSizes(world, land);
  expect(islands.filter((size) => size >= 10).length).toBeGreaterThan(15);
  expect(islands[0] / land.length).toBeLessThan(0.4);
});

test('craters increase the mean slope', () => {
  const getMeanSlope = (craters) => mean(generateWithoutClimate('red-planet', { generator: { craters } }).fields.slope);
  expect(getMeanSlope(300)).toBeGreaterThan(1.3 * getMeanSlope(0));
});

test('bands run east to west, and their count matches the setting', () => {
  const { heightM } = generateWithoutClimate('gas-giant', { generator: { bands: 10, vortices: 0 } });
  const rows = Array.from({ length: 80 }, (_, row) => mean(heightM.subarray(row * 128, (row + 1) * 128)));
  const median = rows.toSorted((a, b) => a - b)[40];
  const changes = rows.filter((height, row) => height > median !== rows.at(row - 1) > median).length;
  expect(changes).toBe(10);
});
