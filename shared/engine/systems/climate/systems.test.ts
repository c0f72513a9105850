import { describe, expect, test } from 'vitest';
import {
  mean,
  createTestSimulator,
  findMaxTile,
  createTestRecipe,
  createConstantInput,
} from '../../../../tests/support/worlds';
import { getNeighbour } from '../../../base/hex/hex-grid';
import { computeTileClimate } from '../../generation/climate-normals/tile-climate';

const [WIDTH, HEIGHT] = [62, 40];
const simulator = await createTestSimulator();
const earth = createTestRecipe().environment;

const openWorld = ({ climate = {}, environment = {}, ...rest } = {}) =>
  simulator.open(
    createTestRecipe('earth', { ...rest, environment: { climate: { ...earth.climate, ...climate }, ...environment } }),
  );
const getMeanAtTurn = (turn, field, options = {}) => mean(openWorld(options).seek(turn).field(field));
const sliceRows = (values, from, to) => values.subarray(from * WIDTH, to * WIDTH);

/** Steps `world` by `turns` turns, and returns the per-tile mean of `field` over them. */
function computeTimeMean(world, field, turns) {
  const sums = new Float32Array(world.biome.length);
  for (let turn = 0; turn < turns; turn++) {
    world.step();
    world.field(field).forEach((value, tile) => (sums[tile] += value / turns));
  }
  return sums;
}

describe('seasons', () => {
  test('snow and sea ice cover the winter hemisphere as runtime biomes without changing the base biome', () => {
    const world = openWorld();
    const [north, south] = [2, 26].map((from) => (field) => mean(sliceRows(world.field(field), from, from + 12)));
    const listCoverIds = () =>
      new Set([...sliceRows(world.cover, 7, 20)].map((cover) => earth.runtimeBiomes[cover - 1]?.id));
    const countCoveredTiles = () => sliceRows(world.cover, 0, 20).filter(Boolean).length;
    const biomes = world.seek(2).biome.slice();
    const winter = {
      snow: north('snow'),
      ice: north('sea_ice'),
      southernSnow: south('snow'),
      covered: countCoveredTiles(),
    };
    expect(listCoverIds()).toEqual(new Set([undefined, 'snow', 'ice']));
    world.seek(8);
    expect(north('snow')).toBeLessThan(winter.snow / 3);
    expect(north('sea_ice')).toBeLessThan(winter.ice / 1.5);
    expect(south('snow')).toBeGreaterThan(winter.southernSnow);
    expect(countCoveredTiles()).toBeLessThan(winter.covered / 2);
    expect(world.biome).toEqual(biomes);
  });

  test('a custom cover applies to tiles that match its ranges and tags', () => {
    const flood = {
      id: 'flood',
      tags: [],
      on_tags: ['has_vegetation'],
      not_on_tags: [],
      when: { mean_moisture: [0.6, 1] },
    };
    const world = openWorld({ environment: { runtimeBiomes: [flood] } });
    const expected = world
      .field('mean_moisture')
      .map((moisture, tile) =>
        Number(moisture >= Math.fround(0.6) && earth.biomes[world.biome[tile]].tags.includes('has_vegetation')),
      );
    expect(expected).toContain(1);
    expect(Float32Array.from(world.cover)).toEqual(expected);
  });

  test('without weather, a tile follows its normals and the pressure and cloud fields are absent', () => {
    const world = openWorld({ environment: { hasWeather: false }, climate: { solar_cycle_strength: 0 } }).seek(6);
    const tile = 12 * WIDTH + 20;
    expect(100 * world.field('temperature')[tile] - 50).toBeCloseTo(
      computeTileClimate(world.generated.normals, tile).temperatureC[6],
      0,
    );
    expect([world.field('pressure'), world.field('cloud')]).toEqual([undefined, undefined]);
  });

  test('without climate and weather, temperature is constant and the stellar and atmosphere systems do not run', () => {
    const world = openWorld({ environment: { hasClimate: false, hasWeather: false } }).seek(7);
    expect([...new Set(world.field('temperature'))]).toEqual([expect.closeTo(0.62)]);
    expect([world.natura.has('stellar'), world.natura.has('atmosphere')]).toEqual([false, false]);
  });
});

describe('weather', () => {
  test('a forced storm brings low pressure, wind and rain, and crosses the seam', () => {
    const tile = 9 * WIDTH + WIDTH - 1;
    const sea = { relief: { width: 1, height: 1, heightM: Float32Array.of(-3000) } };
    const getWeatherAtTurn = (turn, forcedEvents) => {
      const world = openWorld({ ...sea, forcedEvents }).seek(turn);
      return Object.fromEntries(['pressure', 'rain', 'wind_speed'].map((name) => [name, world.field(name).slice()]));
    };
    const getDifference = (turn) => {
      const [calm, stormy] = [getWeatherAtTurn(turn, []), getWeatherAtTurn(turn, [{ turn: 1, kind: 'storm', tile }])];
      return (name, sign = 1) => stormy[name].map((value, index) => sign * (value - calm[name][index]));
    };
    const getStormDifference = getDifference(1);
    expect(getStormDifference('pressure')[tile]).toBeLessThan(-15);
    expect(getStormDifference('rain')[tile]).toBeGreaterThan(0.1);
    expect(Math.max(...getStormDifference('wind_speed'))).toBeGreaterThan(0.2);
    expect(findMaxTile(getDifference(3)('pressure', -1)) % WIDTH).toBeOneOf([0, 1, 2, 3]);
  });

  test('atmospheric and ice fields are continuous across the seam', () => {
    const fields = ['temperature', 'moisture', 'pressure', 'cloud', 'sea_ice', 'dust', 'mean_temperature'];
    // Finer than the climate grid, so that edge tiles interpolate cells from both sides of the seam.
    const width = 250;
    const stepsEast = fields.map(() => new Float64Array(width));
    for (let seed = 1; seed <= 6; seed++) {
      const world = openWorld({ seed, width }).seek(4);
      stepsEast.forEach((byColumn, field) =>
        world.field(fields[field]).forEach((value, tile, values) => {
          byColumn[tile % width] += Math.abs(value - values[getNeighbour(world.grid, tile, 0)]);
        }),
      );
    }
    expect(fields.filter((_, field) => findMaxTile(stepsEast[field]) === width - 1)).toEqual([]);
  });

  test('pressure moves east in the westerlies, so an advection forecast beats a persistence forecast', () => {
    const world = openWorld();
    const errors = [0, 0];
    for (let turn = 0; turn < 60; turn++) {
      const before = sliceRows(world.field('pressure'), 8, 11).slice();
      world.step();
      sliceRows(world.field('pressure'), 8, 11).forEach((hpa, tile) => {
        errors[0] += Math.abs(hpa - before[tile]);
        errors[1] += Math.abs(hpa - before.at(tile - 1));
      });
    }
    expect(errors[1]).toBeLessThan(0.8 * errors[0]);
  });

  test('the trade winds blow from the east and the westerlies from the west', () => {
    const eastward = computeTimeMean(openWorld(), 'wind_east', 24);
    expect(mean(sliceRows(eastward, 15, 17))).toBeLessThan(-2);
    expect(mean(sliceRows(eastward, 8, 10))).toBeGreaterThan(2);
  });

  test('fields stay finite and near the normals over 500 turns, with no trend in sea ice', () => {
    const world = openWorld();
    const normalRain = mean(world.field('precipitation')) * 4000;
    const first = computeTimeMean(world, 'sea_ice', 132);
    world.seek(368);
    expect(mean(computeTimeMean(world, 'sea_ice', 132)) / mean(first)).toBeCloseTo(1, 1);
    expect((mean(computeTimeMean(world, 'rain', 60)) * 7200) / normalRain).toBeCloseTo(1, 1);
    expect(
      Math.abs(mean(world.field('mean_temperature')) - mean(world.generated.fields.mean_temperature)),
    ).toBeLessThan(0.015);
    expect(world.fieldNames.filter((name) => !world.field(name).every(Number.isFinite))).toEqual([]);
    expect(world.log.filter(({ kind }) => kind === 'storm').length).toBeGreaterThan(50);
  });
});

describe('forcing and couplings', () => {
  test('an eruption emits sulfate that cools the planet, depletes ozone and then decays', () => {
    const erupted = { forcedEvents: [{ turn: 1, kind: 'eruption', tile: (HEIGHT / 2) * WIDTH }] };
    const getDifference = (turn, field) => getMeanAtTurn(turn, field, erupted) - getMeanAtTurn(turn, field);
    expect(openWorld(erupted).seek(8).field('sulfate_aerosol')[(HEIGHT / 2 + 0.5) * WIDTH]).toBeGreaterThan(0.05);
    expect(100 * getDifference(12, 'temperature')).toBeLessThan(-0.1);
    expect(getDifference(6, 'ozone')).toBeLessThan(0);
    expect(getDifference(72, 'sulfate_aerosol')).toBeLessThan(getDifference(6, 'sulfate_aerosol') / 20);
  });

  test('lower solar luminosity increases sea ice', () => {
    expect(getMeanAtTurn(0, 'sea_ice', { climate: { solar_luminosity: 0.95 } })).toBeGreaterThan(
      1.2 * getMeanAtTurn(0, 'sea_ice'),
    );
  });

  test('the solar cycle causes warming and then cooling', () => {
    const world = openWorld();
    expect(mean(world.seek(40).field('climate_anomaly'))).toBeGreaterThan(0.54);
    expect(world.natura.fields().stellar.luminosity).toBeGreaterThan(1.005);
    expect(mean(world.seek(106).field('climate_anomaly'))).toBeLessThan(0.46);
  });

  test.each([
    ['stellar', 'brightening', -0.05, 'temperature', -1],
    ['stellar', 'tilting', 15, 'sea_ice', -1],
    ['weather', 'warming', 5, 'mean_temperature', 1],
    ['weather', 'rainfall', -0.8, 'mean_moisture', -1],
    ['water', 'recharge', -0.5, 'aquifer', -1],
    ['water', 'freezing', 0.6, 'sea_ice', 1],
    ['atmosphere', 'sulfate', 1, 'temperature', -1],
    ['atmosphere', 'dust', 5, 'dust', 1],
    ['atmosphere', 'carbon', 100, 'temperature', 1],
  ])('a coupling into %s.%s of %d changes %s with sign %i', (system, input, value, field, sign) => {
    const driven = getMeanAtTurn(24, field, { environment: createConstantInput(value, system, input) });
    expect(sign * (driven - getMeanAtTurn(24, field))).toBeGreaterThan(0.005);
  });

  const createLandOptions = (tags) => {
    const ground = { ...earth.biomes[0], climate: {} };
    const biomes = [
      { ...ground, id: 'water', tags: ['is_water'] },
      { ...ground, id: 'land', tags },
    ];
    return { environment: { biomes, placementRules: [], hasEcology: false } };
  };
  test.each([
    ['is_dry', 'dust', 1],
    ['is_elevated', 'wind_speed', -1],
    ['is_frozen', 'snow', 1],
    ['is_frozen', 'aquifer', -1],
    ['is_volcanic', 'aquifer', 1],
    ['is_wetland', 'wetness', 1],
    ['is_wetland', 'methane', 1],
  ])('land tagged %s changes %s with sign %i', (tag, field, sign) => {
    expect(
      sign * (getMeanAtTurn(5, field, createLandOptions([tag])) - getMeanAtTurn(5, field, createLandOptions([]))),
    ).toBeGreaterThan(0.002);
  });
});
