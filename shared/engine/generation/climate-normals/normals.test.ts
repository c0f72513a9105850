import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readKernelBytes, mean, createTestRecipe } from '../../../../tests/support/worlds';
import { TAG_BITS } from '../../classification/tag-bits';
import { Kernels } from '../../kernels/kernels';
import { Tiles } from '../../kernels/tiles';
import { ClimateParamsSchema } from '../../../content/schemas/climate-params-schema';
import { listKoppenCodes } from './koppen';
import { downscaleClimate, solveClimate } from './normals';
import { computeTileClimate } from './tile-climate';

const [WIDTH, HEIGHT] = [180, 90];
const kernels = await Kernels.create(readKernelBytes());
const earth = createTestRecipe().environment.climate;

const getTileIndex = (longitude, latitude) => Math.floor((90 - latitude) / 2) * WIDTH + Math.floor(longitude / 2);
/** Returns the height in metres of a flat continent from 100° to 200° east, and from 60° south to 70° north. */
const getContinentHeight = (longitude, latitude) =>
  longitude > 100 && longitude < 200 && latitude > -60 && latitude < 70 ? 100 : -3000;
const getRidgedHeight = (longitude, latitude) =>
  longitude > 112 && longitude < 118 && latitude > 25 ? 2500 : getContinentHeight(longitude, latitude);

function createPlanet(params = {}, getHeight = getContinentHeight, hasClimate = true) {
  const tiles = new Tiles(kernels, { width: WIDTH, height: HEIGHT, topology: 'cylinder' });
  const heights = tiles.getFloat32Array('heightM');
  heights.forEach((_, tile) => (heights[tile] = getHeight(2 * (tile % WIDTH) + 1, 89 - 2 * Math.floor(tile / WIDTH))));
  tiles.getUint8Array('isSea').set(heights.map((metres) => Number(metres <= 0)));
  tiles.getUint16Array('tags');
  const normals = downscaleClimate(tiles, solveClimate(tiles, { climate: { ...earth, ...params }, hasClimate }));
  const getClimate = (longitude, latitude) => {
    const year = computeTileClimate(normals, getTileIndex(longitude, latitude));
    const { temperatureC, precipitationMm, causes } = year;
    const swingC = Math.max(...temperatureC) - Math.min(...temperatureC);
    const kinds = causes.map(({ kind }) => kind);
    return { ...year, meanC: mean(temperatureC), yearMm: 12 * mean(precipitationMm), swingC, kinds };
  };
  return { normals, getClimate };
}

const baseline = createPlanet();

describe('a flat continent', () => {
  test('is hot and wet on the equator, dry in the subtropics and cold toward the pole', () => {
    expect([1, 25, 61].map((latitude) => baseline.getClimate(140, latitude).koppen[0])).toEqual(['A', 'B', 'D']);
    expect(baseline.getClimate(140, 1).yearMm).toBeGreaterThan(5 * baseline.getClimate(140, 25).yearMm);
  });

  test('has opposite summers and tropical wet seasons in the two hemispheres', () => {
    const [north, south] = [baseline.getClimate(180, 11), baseline.getClimate(180, -11)];
    expect(north.precipitationMm[7]).toBeGreaterThan(4 * north.precipitationMm[1]);
    expect(south.precipitationMm[1]).toBeGreaterThan(4 * south.precipitationMm[7]);
    expect(baseline.getClimate(150, 45).temperatureC[6]).toBeGreaterThan(
      baseline.getClimate(150, -45).temperatureC[6] + 15,
    );
  });

  test('has a larger seasonal temperature range inland than on the windward west coast', () => {
    expect(baseline.getClimate(160, 51).swingC).toBeGreaterThan(baseline.getClimate(101, 51).swingC + 10);
    expect(baseline.getClimate(160, 51).kinds).toContain('continentality');
  });

  test('has a cold current and a desert on its west coast, and summer drought poleward of them', () => {
    expect(baseline.getClimate(97, 23).meanC).toBeLessThan(baseline.getClimate(203, 23).meanC - 1);
    expect(baseline.getClimate(97, 23).causes.find(({ kind }) => kind === 'current').text).toMatch(/cold current/);
    expect(baseline.getClimate(103, 23).yearMm).toBeLessThan(baseline.getClimate(197, 23).yearMm / 2);
    expect(baseline.getClimate(101, 41).koppen).toMatch(/^Cs/);
  });

  test('has the same climate when it lies across the seam', () => {
    const rotated = createPlanet({}, (longitude, latitude) => getContinentHeight((longitude + 150) % 360, latitude));
    const [before, after] = [baseline, rotated].map(({ normals }) => listKoppenCodes(normals));
    const moved = before.filter((code, tile) => code !== after[tile - (tile % WIDTH) + ((tile + 105) % WIDTH)]);
    expect(moved.length / before.length).toBeLessThan(0.02);
  });
});

test('a ridge is cold and wet, and casts a rain shadow downwind', () => {
  const ridged = createPlanet({}, getRidgedHeight);
  expect(ridged.getClimate(119, 47).yearMm).toBeLessThan(0.6 * baseline.getClimate(119, 47).yearMm);
  expect(ridged.getClimate(113, 47).yearMm).toBeGreaterThan(2 * ridged.getClimate(119, 47).yearMm);
  expect(ridged.getClimate(115, 47).meanC).toBeLessThan(baseline.getClimate(115, 47).meanC - 10);
  expect(ridged.getClimate(119, 47).kinds).toContain('rain-shadow');
  expect(ridged.getClimate(113, 47).kinds).toEqual(expect.arrayContaining(['latitude', 'height', 'windward']));
});

test("a tile's fields and Köppen class are consistent with its monthly values", () => {
  const [tile, year, { fields }] = [getTileIndex(150, 45), baseline.getClimate(150, 45), baseline.normals];
  expect(100 * fields.mean_temperature[tile] - 50).toBeCloseTo(year.meanC, 2);
  expect(100 * (fields.temperature_max[tile] - fields.temperature_min[tile])).toBeCloseTo(year.swingC, 2);
  expect(4000 * fields.precipitation[tile]).toBeCloseTo(year.yearMm, 0);
  expect(listKoppenCodes(baseline.normals)[tile]).toBe(year.koppen);
});

describe('tags on a tile and its surroundings', () => {
  const { normals, getClimate } = createPlanet();
  const getClimateWithTag = (tag) => {
    normals.tiles.getUint16Array('tags').fill(TAG_BITS[tag]);
    downscaleClimate(normals.tiles, normals.coarse);
    return getClimate(120, 47);
  };
  test.each([
    ['is_water', 'yearMm', 1],
    ['has_vegetation', 'yearMm', 1],
    ['has_vegetation', 'meanC', -1],
    ['is_dry', 'yearMm', -1],
    ['is_dry', 'meanC', 1],
    ['is_elevated', 'yearMm', -1],
    ['is_frozen', 'meanC', -1],
    ['is_coast', 'swingC', -1],
  ])('%s changes %s with sign %i', (tag, quantity, sign) => {
    expect(sign * (getClimateWithTag(tag)[quantity] - baseline.getClimate(120, 47)[quantity])).toBeGreaterThan(0.2);
  });
});

describe('parameters', () => {
  const getEquatorToPoleC = ({ getClimate }) => getClimate(300, 1).meanC - getClimate(300, 81).meanC;

  test.each([
    [{ solar_luminosity: 0.95 }, -1],
    [{ orbit_au: 0.97 }, 1],
    [{ greenhouse_c: 38 }, 1],
    [{ albedo: 0.34 }, -1],
  ])('%o changes the temperature with sign %i', (params, sign) => {
    expect(
      sign * (createPlanet(params).getClimate(150, 35).meanC - baseline.getClimate(150, 35).meanC),
    ).toBeGreaterThan(3);
  });

  test('seasons require axial tilt or orbital eccentricity', () => {
    expect(createPlanet({ axial_tilt_deg: 45 }).getClimate(150, 45).swingC).toBeGreaterThan(
      baseline.getClimate(150, 45).swingC + 10,
    );
    expect(createPlanet({ axial_tilt_deg: 0, eccentricity: 0 }).getClimate(150, 45).swingC).toBeLessThan(0.5);
    expect(createPlanet({ axial_tilt_deg: 0, eccentricity: 0.2 }).getClimate(150, 45).swingC).toBeGreaterThan(10);
  });

  test.each([{ day_length_h: 96 }, { surface_pressure_bar: 8 }])(
    '%o reduces the equator-to-pole temperature difference',
    (params) => {
      expect(getEquatorToPoleC(createPlanet(params))).toBeLessThan(0.75 * getEquatorToPoleC(baseline));
    },
  );

  test('Mars parameters give a Mars-like temperature and almost no precipitation', () => {
    const mars = createPlanet(
      { orbit_au: 1.52, albedo: 0.25, greenhouse_c: 5, surface_pressure_bar: 0.006 },
      () => 500,
    );
    expect(mars.getClimate(150, 31).meanC).toBeGreaterThan(-80);
    expect(mars.getClimate(150, 31).meanC).toBeLessThan(-45);
    expect(mars.getClimate(150, 31).yearMm).toBeLessThan(20);
  });

  test('raising the temperature and the freezing point equally leaves precipitation unchanged', () => {
    const { meanC, yearMm } = createPlanet({ greenhouse_c: 433, freezing_point_c: 400 }).getClimate(150, 1);
    expect(meanC).toBeCloseTo(baseline.getClimate(150, 1).meanC + 400, 1);
    expect(yearMm).toBeCloseTo(baseline.getClimate(150, 1).yearMm, 0);
  });

  test('without a climate, every tile has the steady values all year', () => {
    const { normals, getClimate } = createPlanet(
      { steady_temperature_c: 14, steady_moisture: 0.7 },
      getRidgedHeight,
      false,
    );
    for (const name of ['temperature_min', 'temperature_max']) {
      expect([...new Set(normals.fields[name])]).toEqual([expect.closeTo(0.64)]);
    }
    expect([...new Set(normals.fields.mean_moisture)]).toEqual([expect.closeTo(0.7)]);
    expect(getClimate(115, 47).kinds).toEqual(['steady']);
  });

  test('any combination of extreme parameters gives values in range', async () => {
    const extremes = Object.entries(ClimateParamsSchema.properties)
      .filter(([, schema]) => schema.type === 'number')
      .map(([name, schema]) => [name, fc.constantFrom(schema.default, schema.minimum, schema.maximum)]);
    const reliefs = fc.constantFrom(
      getRidgedHeight,
      () => 9000,
      () => -100,
    );
    await fc.assert(
      fc.property(fc.record(Object.fromEntries(extremes)), reliefs, (params, getHeight) => {
        const { normals, getClimate } = createPlanet(params, getHeight);
        const inRange = Object.values(normals.fields).every((values) =>
          values.every((value) => value >= 0 && value <= 1),
        );
        const { temperatureC, yearMm } = getClimate(115, 81);
        normals.coarse.cells.free();
        normals.tiles.free();
        expect([inRange, yearMm >= 0, Math.min(...temperatureC) >= -273.2]).toEqual([true, true, true]);
      }),
      { seed: 1, numRuns: 40, endOnFailure: true },
    );
  });
});
