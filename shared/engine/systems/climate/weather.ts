import { defineRowKernel, defineSerialKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import { stepBufferPairs, bindFields, createBufferPairs } from '../framework/slots';
import type { Pair, SystemContext, BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { copyArray } from '../framework/system-state';
import { CELL_COUNT, MONTHS } from '../../generation/climate-normals/coarse-grid';
import { NORMAL_FIELDS } from '../../generation/climate-normals/normals';
import { PressureSystems } from './pressure-systems';
import { bindInputs, bindClimateInputs, addCurrentBuffersToFields, getSlowStep } from './system-helpers';

const packMonthlyAtmosphereStates = defineSerialKernel<[skies: Float32Array]>('packMonthlyAtmosphereStates');
const stepAir = defineRowKernel<[cells: Tiles, sky: Float32Array]>('stepAir');
const stepWind = defineRowKernel<[cells: Tiles, sky: Float32Array]>('stepWind');
const stepClimateMeans = defineRowKernel('stepClimateMeans');

const BASE_FIELDS = ['temperature', 'moisture'];
const CLIMATE_ONLY_FIELDS = ['rain', 'snow'];
const WEATHER_ONLY_FIELDS = ['humidity', 'cape', 'cloud'];
const WIND_FIELDS = ['pressure', 'wind_speed', 'wind_direction', 'wind_east', 'wind_north'];

const SKY_FLOATS = 8 * CELL_COUNT;
/** The duration of the initial step, which lets snow accumulate before turn 0. */
const SPIN_UP_YEARS = 0.25;

const toNumberOrZero = (value: unknown): number => (typeof value === 'number' ? value : 0);

function bindForcing(tiles: Tiles, turn: TurnContext): void {
  const { stellar, atmosphere } = turn.fields;
  bindFields(tiles, turn, ['sulfate_aerosol', 'dust']);
  bindInputs(tiles, turn, { addedWarmthC: 'warming', addedRain: 'rainfall' });
  tiles.setNumbers({
    evenWarmingC: toNumberOrZero(stellar?.evenWarmingC) + toNumberOrZero(atmosphere?.greenhouseC),
    polarWarmingC: toNumberOrZero(stellar?.polarWarmingC),
  });
}

function initialiseFromNormals(context: SystemContext, slowPairs: Record<string, Pair>): void {
  const { tiles } = context;
  const { normals } = context.generated;
  const { climate } = context.environment;
  const [warmingC, rain] = ['localWarmingC', 'localRain', 'localSeaShare'].map((name) =>
    tiles.bind(name, normals.tiles.getFloat32Array(name)),
  );
  for (const name of NORMAL_FIELDS)
    copyArray(tiles, tiles.bind(`usual_${name}`, normals.fields[name]), slowPairs[name].now);
  copyArray(tiles, warmingC, tiles.bind('presentWarmingC', context.hidden()));
  copyArray(tiles, rain, tiles.bind('presentRain', context.hidden()));
  tiles.bind('driftC', context.hidden());
  tiles.bind('rainDrift', context.hidden()).fill(1);
  slowPairs.climate_anomaly.now.fill(0.5);
  tiles.setNumbers({ sulfateCoolingC: climate.sulfate_cooling_c, dustCoolingC: climate.dust_cooling_c });
}

/** Simulates the seasonal cycle of the normals, perturbed by moving pressure systems. */
export const weather: BuiltinSystem = {
  name: 'weather',
  domain: 'physical',
  scale: 'weather',
  inputs: {
    warming: 'Degrees Celsius added, which land feels within months and the sea within a year.',
    rainfall: 'Extra rain: 1 doubles it and -1 stops it.',
  },
  start(context) {
    const { tiles, generated } = context;
    const { climate, hasClimate, hasWeather } = context.environment;
    const cells = bindClimateInputs(context);
    const air = createBufferPairs(context, [...BASE_FIELDS, ...CLIMATE_ONLY_FIELDS, ...WEATHER_ONLY_FIELDS]);
    const wind = createBufferPairs(context, hasWeather ? WIND_FIELDS : []);
    const slowPairs = createBufferPairs(context, [...NORMAL_FIELDS, 'climate_anomaly']);
    const excludedNames = hasWeather ? [] : [...WEATHER_ONLY_FIELDS, ...(hasClimate ? [] : CLIMATE_ONLY_FIELDS)];
    const land = tiles.getUint8Array('land');
    for (let tile = 0; tile < land.length; tile++) land[tile] = 1 - generated.isWater[tile];
    initialiseFromNormals(context, slowPairs);
    copyArray(tiles, slowPairs.mean_moisture.now, air.moisture.now);

    const skies = context.scratch(Float32Array, MONTHS * SKY_FLOATS);
    const sky = context.scratch(Float32Array, SKY_FLOATS);
    const pressureSystems = new PressureSystems(cells, context.grid, climate, (floatCount) =>
      context.scratch(Float32Array, floatCount),
    );
    const updateWeather = (yearPhase: number): void => {
      pressureSystems.writeSky(skies, sky, yearPhase);
      stepBufferPairs(tiles, air, () => stepAir(tiles, cells, sky));
      if (hasWeather) stepBufferPairs(tiles, wind, () => stepWind(tiles, cells, sky));
    };

    packMonthlyAtmosphereStates(cells, skies);
    if (hasWeather) pressureSystems.start(context.random);
    bindFields(tiles, context, []);
    tiles.setNumbers({ stepYears: SPIN_UP_YEARS });
    updateWeather(context.clock.yearPhase());

    return {
      saved: pressureSystems.saved,
      step(turn) {
        const slowStep = getSlowStep(turn, context, 'weather', 0);
        if (slowStep) {
          bindForcing(tiles, slowStep);
          stepBufferPairs(tiles, slowPairs, () => stepClimateMeans(tiles));
        }
        const yearPhase = turn.clock.yearPhase();
        const storms = hasWeather ? pressureSystems.step(turn.random, yearPhase, turn.forced('storm')) : [];
        for (const { tile, strength } of storms) turn.emit('storm', tile, strength, { str: strength });
        bindFields(tiles, turn, []);
        updateWeather(yearPhase);
      },
      fields: () =>
        addCurrentBuffersToFields(
          { land, pressureSystems: pressureSystems.saved.systems },
          [air, wind, slowPairs],
          excludedNames,
        ),
    };
  },
};
