import { defineRowKernel, defineSerialKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import type { HexGrid } from '../../../base/hex/hex-grid';
import { stepBufferPairs, bindFields, createBufferPairs } from '../framework/slots';
import type { SystemContext, BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { getCellIndex } from '../../generation/climate-normals/coarse-grid';
import { bindInputs, bindClimateInputs, addCurrentBuffersToFields, getSlowStep } from './system-helpers';

const transportPlumes = defineSerialKernel<[cells: Tiles, yearPhase: number]>('transportPlumes');
const stepHaze = defineRowKernel('stepHaze');
const stepChemistry = defineRowKernel<[cells: Tiles, yearPhase: number]>('stepChemistry');
const accumulatePlumeEmissions = defineSerialKernel('accumulatePlumeEmissions');
const computeCarbonDoublings = defineSerialKernel('computeCarbonDoublings');

/** Must match `PLUME_COLUMNS` in `native/atmosphere/plumes.ts`. */
const PLUME_GRID: HexGrid = { width: 60, height: 30, topology: 'cylinder' };
const [SULFATE, DUST, CARBON, PLUME_FLOATS] = [0, 1, 2, 4];
/** Must match `BLOCK_TILES` in `native/state/blocks.ts`. */
const BLOCK_TILES = 512;

const WEATHER_FIELDS = ['temperature', 'mean_temperature', 'moisture', 'snow', 'wind_speed', 'pressure'];
const INPUT_FIELDS = [...WEATHER_FIELDS, 'wetness', 'canopy_cover', 'fire'];
const INPUT_BY_SLOT = { addedSulfate: 'sulfate', addedDust: 'dust', addedCarbonPpm: 'carbon' };

/**
 * The amounts that an eruption of strength 1 adds to one plume cell. Once spread over a hemisphere, the sulfate cools
 * that hemisphere by about 1 °C.
 */
const ERUPTION_EMISSIONS = { sulfate: 130, ash: 6, carbon: 0.5 };
/** The number of monthly plume transport steps that are simulated before turn 0. */
const SPIN_UP_MONTHS = 8;

/** Simulates the transport of sulfate and dust aerosols, which cool the surface, and atmospheric chemistry. */
export const atmosphere: BuiltinSystem = {
  name: 'atmosphere',
  domain: 'physical',
  scale: 'planetary',
  inputs: {
    sulfate: 'Haze given off in a year. 1 on every tile holds about half of the thickest haze.',
    dust: 'Dust given off in a year. A windy desert gives about 10.',
    carbon: 'Carbon dioxide given off, as the ppm a year that it would add if every tile did the same.',
  },
  isEnabled: (environment) => environment.hasClimate,
  start(context) {
    const { tiles, grid } = context;
    const { climate } = context.environment;
    const cells = bindClimateInputs(context);
    const haze = createBufferPairs(context, ['sulfate_aerosol', 'dust']);
    const gases = createBufferPairs(context, ['carbon_dioxide', 'methane', 'ozone']);
    const plumeFloats = PLUME_FLOATS * PLUME_GRID.width * PLUME_GRID.height;
    const plumes = tiles.bind('plumes', context.hidden(Float32Array, plumeFloats));
    const saved = { greenhouseC: 0 };
    tiles.bind('plumeSources', context.hidden(Float32Array, plumeFloats));
    tiles.getFloat32Array('plumesMoved', plumeFloats);
    tiles.getFloat32Array(
      'rowSources',
      PLUME_FLOATS * PLUME_GRID.width * Math.ceil(grid.height + tiles.count / BLOCK_TILES),
    );
    tiles.setNumbers({
      paceKm: climate.weather_pace_km,
      sulfateYears: climate.sulfate_lifetime_months / 12,
      dustiness: climate.dustiness,
      usualCarbonPpm: climate.carbon_dioxide_ppm,
    });

    const updateChemistry = (fieldSource: SystemContext | TurnContext): void => {
      bindFields(tiles, fieldSource, INPUT_FIELDS);
      bindInputs(tiles, fieldSource, INPUT_BY_SLOT);
      stepBufferPairs(tiles, gases, () => stepChemistry(tiles, cells, fieldSource.clock.yearPhase()));
      accumulatePlumeEmissions(tiles);
    };
    const updatePlumes = (stepYears: number, yearPhase: number): void => {
      tiles.setNumbers({ stepYears });
      transportPlumes(tiles, cells, yearPhase);
    };
    const updateHaze = (): void => stepBufferPairs(tiles, haze, () => stepHaze(tiles));

    updateChemistry(context);
    for (let month = 0; month < SPIN_UP_MONTHS; month++) updatePlumes(1 / 12, context.clock.yearPhase());
    updateChemistry(context);
    updateHaze();

    return {
      saved,
      step(turn) {
        for (const { tile, strength } of turn.fields.terrain.eruptions as { tile: number; strength: number }[]) {
          const plume = plumes.subarray(PLUME_FLOATS * getCellIndex(grid, tile, PLUME_GRID));
          plume[SULFATE] += ERUPTION_EMISSIONS.sulfate * strength * strength;
          plume[DUST] += ERUPTION_EMISSIONS.ash * strength;
          plume[CARBON] += ERUPTION_EMISSIONS.carbon * strength;
        }
        if (getSlowStep(turn, context, 'atmosphere', 2)) updateChemistry(turn);
        updatePlumes(turn.years, turn.clock.yearPhase());
        updateHaze();
        saved.greenhouseC = climate.climate_sensitivity_c * computeCarbonDoublings(tiles);
      },
      fields: () => addCurrentBuffersToFields({ greenhouseC: saved.greenhouseC }, [haze, gases]),
    };
  },
};
