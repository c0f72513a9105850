// Checks that each numeric control of the generator and the climate has the effect that its label and help describe.
import { describe, expect, test } from 'vitest';
import { ClimateParamsSchema } from '../shared/content/schemas/climate-params-schema';
import { GeneratorSchema, TerrainFractionsSchema } from '../shared/content/schemas/generation-schemas';
import { getDiagnostics } from '../shared/authoring/checks/project-checks';
import { getAchievedValue, listRegionSizes, filterTiles, createTunedRecipe } from './support/generation';
import { createTemplateProject } from './support/builtin-content';
import { mean, createTestSimulator, createConstantInput } from './support/worlds';

const simulator = await createTestSimulator();
const SCHEMAS = { generator: GeneratorSchema, fractions: TerrainFractionsSchema, climate: ClimateParamsSchema };
const CONTROLS = Object.entries(SCHEMAS).flatMap(([group, { properties }]) =>
  Object.entries(properties).flatMap(([key, schema]) => (schema.enum ? [] : [{ group, key, schema }])),
);
const findControl = (key: string) => CONTROLS.find((control) => control.key === key);

function openWorld(key: string, value, { on = 'earth', ...recipe } = {}) {
  const { group } = findControl(key);
  return simulator.open(createTunedRecipe(on, { ...recipe, [group]: { ...recipe[group], [key]: value } }));
}

const measureMean =
  (field: string, turn = 0) =>
  (world) =>
    mean(world.seek(turn).field(field));
const measureFraction = (name: string) => (world) => getAchievedValue(world.generated, name);
const measureSpread = (values) => Math.max(...values) - Math.min(...values);
const measureSeasons = (world) => mean(world.field('temperature_max')) - mean(world.field('temperature_min'));
const measurePolarContrast = (world) => measureSpread(world.field('mean_temperature'));
const measureTemperature = measureMean('mean_temperature');
const measureSlope = measureMean('slope');
const countTiles = (world, test) => filterTiles(world.generated, test).length;
const countIslands = ({ generated }) =>
  listRegionSizes(
    generated,
    filterTiles(generated, (tile) => !generated.isSea[tile]),
  ).length;

/**
 * Returns a function that measures the mean absolute change per turn of the value from `read`, over `turnCount` turns.
 */
const measureChange = (read, turnCount: number) => (world) => {
  const values = Array.from({ length: turnCount + 1 }, (_, turn) => [read(world.seek(turn))].flat());
  return mean(
    values.slice(1).map((now, turn) => mean(now.map((value, index) => Math.abs(value - values[turn][index])))),
  );
};
const readStar = (key: string) => (world) => world.natura.fields().stellar[key];

const NO_CLIMATE = { environment: { hasClimate: false } };
const createSource = (input: string, amount: number) => ({
  environment: createConstantInput(amount, 'atmosphere', input),
});

/**
 * For each control: the quantity that it affects, a function that measures it, and two values in ascending order of
 * that measure.
 */
const EFFECTS = {
  roughness: ['slopes', measureSlope, 0, 1],
  volcanoes: ['the number of volcanoes', measureFraction('volcanoes'), 3, 30],
  rivers: [
    'the length of rivers',
    (world) => countTiles(world, (tile) => world.generated.landform.riverSize[tile]),
    0.2,
    0.8,
  ],
  plates: ['the size of lands', measureMean('coast_distance'), 64, 2],
  erosion: ['slopes', measureSlope, 0, 1],
  chambers: ['the length of walls', measureSlope, 4, 100, { on: 'cave' }],
  openness: ['open ground', measureFraction('openness'), 0.3, 0.6, { on: 'cave' }],
  islands: ['the number of islands', countIslands, 4, 60, { on: 'ether' }],
  craters: ['slopes', measureSlope, 0, 400, { on: 'red-planet' }],
  bands: ['the edges between bands', measureSlope, 2, 16, { on: 'gas-giant' }],
  vortices: [
    'storms',
    (world) => countTiles(world, (tile) => world.field('tectonic_activity')[tile] >= 0.7),
    2,
    30,
    { on: 'gas-giant' },
  ],
  land: ['land', measureFraction('land'), 0.2, 0.6],
  mountains: ['mountains', measureFraction('mountains'), 0.05, 0.3],
  hills: ['hills', measureFraction('hills'), 0.05, 0.5],
  lakes: ['lakes', measureFraction('lakes'), 0.005, 0.05],
  temperature_range_c: ['the stored temperature', measureTemperature, [-50, 100], [-50, 50]],
  elevation_range_m: ['heights', (world) => Math.max(...world.generated.heightM), [0, 4000], [0, 8000]],
  depth_range_m: ['depths', (world) => -Math.min(...world.generated.heightM), [0, 4000], [0, 8000]],
  precipitation_range_mm: ['the stored precipitation', measureMean('precipitation'), [0, 8000], [0, 4000]],
  wind_speed_range_ms: ['the stored wind speed', measureMean('wind_speed'), [0, 80], [0, 40]],
  turns_per_year: ['the turns in a year', (world) => 1 / world.seek(2).natura.clock.years(), 4, 24],
  solar_luminosity: ['warmth', measureTemperature, 0.9, 1.1],
  orbit_au: ['warmth', measureTemperature, 1.05, 0.95],
  eccentricity: ['the change of sunlight', measureChange(readStar('insolation'), 12), 0.01, 0.2],
  perihelion_deg: ['sunlight in July', (world) => readStar('insolation')(world.seek(6)), 270, 90],
  year_length_days: ['seasons', measureSeasons, 200, 700],
  axial_tilt_deg: ['seasons', measureSeasons, 10, 35],
  day_length_h: ['the cold of the poles', measurePolarContrast, 100, 24],
  radius_km: ['the cold of the poles', measurePolarContrast, 2000, 6371],
  greenhouse_c: ['warmth', measureTemperature, 25, 40],
  albedo: ['warmth', measureTemperature, 0.35, 0.25],
  surface_pressure_bar: ['the cold of the poles', measurePolarContrast, 5, 0.5],
  lapse_rate_c_per_km: ['warmth', measureTemperature, 10, 2],
  freezing_point_c: ['sea ice', measureMean('sea_ice'), -5, 5],
  rainfall_scale: ['precipitation', measureMean('precipitation'), 0.5, 2],
  steady_temperature_c: ['warmth', measureTemperature, 0, 20, NO_CLIMATE],
  steady_moisture: ['moisture', measureMean('mean_moisture'), 0.2, 0.8, NO_CLIMATE],
  storminess: ['differences of pressure', (world) => measureSpread(world.seek(6).field('pressure')), 0.3, 2],
  weather_pace_km: ['the change of pressure', measureChange((world) => [...world.field('pressure')], 6), 100, 1500],
  solar_cycle_years: ['the change of brightness', measureChange(readStar('luminosity'), 12), 100, 2],
  solar_cycle_strength: ['the change of brightness', measureChange(readStar('luminosity'), 12), 0.001, 0.05],
  tilt_cycle_years: ['the change of tilt', measureChange(readStar('tiltDeg'), 12), 100, 2],
  tilt_cycle_deg: ['the change of tilt', measureChange(readStar('tiltDeg'), 12), 0.5, 10],
  sulfate_cooling_c: ['warmth under haze', measureMean('temperature', 12), 20, 2, createSource('sulfate', 1)],
  sulfate_lifetime_months: ['haze', measureMean('sulfate_aerosol', 12), 2, 48, createSource('sulfate', 1)],
  dust_cooling_c: ['warmth under dust', measureMean('temperature', 12), 20, 1, createSource('dust', 10)],
  dustiness: ['dust', measureMean('dust', 6), 0.5, 5],
  carbon_dioxide_ppm: [
    'warmth from the same emissions',
    measureMean('temperature', 24),
    2000,
    100,
    createSource('carbon', 100),
  ],
  climate_sensitivity_c: ['warmth from emissions', measureMean('temperature', 24), 1, 8, createSource('carbon', 100)],
};

test('every numeric control has an expected effect', () => {
  expect(Object.keys(EFFECTS).sort()).toEqual(CONTROLS.map(({ key }) => key).sort());
});

test.each(Object.entries(EFFECTS).map(([key, effect]) => [key, ...effect]))(
  '%s changes %s',
  (key, _, measure, lowValue, highValue, recipe = {}) => {
    const baseline = measure(openWorld(key, lowValue, recipe));
    expect(measure(openWorld(key, highValue, recipe))).toBeGreaterThan(baseline);
  },
);

describe('where a control departs from its label, its help says so', () => {
  const measureEachValue = (measure, key, values, recipe?) =>
    values.map((value) => measure(openWorld(key, value, recipe)));
  const getHelp = (key: string) => findControl(key).schema.description;

  test('lakes that cannot fill become land', () => {
    const [few, many] = measureEachValue(measureFraction('land'), 'lakes', [0.05, 0.5]);
    expect([few, many]).toEqual([expect.closeTo(0.36, 1.7), expect.closeTo(0.43, 1.4)]);
    expect(getHelp('lakes')).toMatch(/Above 0.05.*land/);
  });

  test.each([
    ['carbon_dioxide_ppm', [280, 5000], measureTemperature, {}, 'does not warm'],
    ['climate_sensitivity_c', [1, 10], measureTemperature, {}, 'only as turns pass'],
    ['surface_pressure_bar', [0, 0.001], measureTemperature, {}, 'Under 0.001'],
    ['perihelion_deg', [90, 270], measureSeasons, { climate: { eccentricity: 0 } }, 'eccentricity is 0'],
    ['mountains', [0.1, 0.9], measureSlope, { on: 'cave' }, 'Not in caves'],
    ['hills', [0.1, 0.9], measureSlope, { on: 'cave' }, 'Not in caves'],
    ['land', [0.1, 0.4], measureFraction('land'), { on: 'cave' }, 'solid rock'],
    ['openness', [0, 0.05], measureFraction('openness'), { on: 'cave' }, 'Tunnels stay open'],
    ['rivers', [0.1, 1], measureMean('flow'), { on: 'red-planet' }, 'no open water'],
  ])('%s has the same effect at %j', (key, values, measure, recipe, help) => {
    const [first, second] = measureEachValue(measure, key, values, recipe);
    expect(first).toBeCloseTo(second, 5);
    expect(getHelp(key)).toContain(help);
  });

  test('thin air does not stop rain', () => {
    const [vacuum, earth] = measureEachValue(measureMean('precipitation'), 'surface_pressure_bar', [0, 1]);
    expect(vacuum).toBeGreaterThan(earth / 2);
    expect(getHelp('surface_pressure_bar')).toContain('rainfall_scale');
  });

  test('a map has room for only so many volcanoes', () => {
    expect(measureEachValue(measureFraction('volcanoes'), 'volcanoes', [500])[0]).toBeLessThan(500);
    expect(getHelp('volcanoes')).toContain('room');
  });
});

describe('a value that will not do what its name suggests', () => {
  const [FRACTIONS, CLIMATE] = ['generation/terrain_fractions', 'climate_params'].map(
    (name) => `worlds/earth/${name}.json`,
  );
  const listDiagnostics = (file, value) => getDiagnostics(createTemplateProject('sandbox', { [file]: value }));

  test.each([
    [FRACTIONS, { lakes: 0.5 }, { lakes: 0.1 }, '`land`'],
    [CLIMATE, { carbon_dioxide_ppm: 560 }, { carbon_dioxide_ppm: 560, greenhouse_c: 36 }, '`greenhouse_c`'],
    [CLIMATE, { surface_pressure_bar: 0 }, { surface_pressure_bar: 0, rainfall_scale: 0 }, '`rainfall_scale`'],
  ])('in %s, %j is a warning and %j is not', (file, misleading, complete, hint) => {
    const message = expect.stringContaining(hint);
    expect(listDiagnostics(file, misleading)).toMatchObject([{ code: 'unexpected-effect', file, message }]);
    expect(listDiagnostics(file, complete)).toEqual([]);
  });
});
