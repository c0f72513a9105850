import { findBuiltinField } from '../../../content/fields/field-table';
import { defineRowKernel, defineSerialKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import { stepBufferPairs, bindFields, createBufferPairs } from '../framework/slots';
import type { Pair, SystemContext, BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { copyArray } from '../framework/system-state';
import { CELL_COUNT } from '../../generation/climate-normals/coarse-grid';
import { createCoverUpdater } from './covers';
import { bindInputs, bindClimateInputs, addCurrentBuffersToFields, getSlowStep } from './system-helpers';

const packCurrents = defineSerialKernel<[currents: Float32Array]>('packCurrents');
const stepIce = defineRowKernel('stepIce');
const stepWater = defineRowKernel<[cells: Tiles, currents: Float32Array]>('stepWater');

const CURRENT_FIELDS = ['current_speed', 'current_direction'];
const ICE_INPUT_FIELDS = ['temperature', 'salinity'];
const WATER_INPUT_FIELDS = ['moisture', 'mean_moisture', 'snow', 'wind_east', 'wind_north', 'permeability', 'flow'];
/** The duration of the initial step, which is long enough for ice and groundwater to reach equilibrium. */
const SPIN_UP_YEARS = 1000;

/** Simulates ice, groundwater, waterlogging and currents, and assigns covers (runtime biomes) to tiles. */
export const water: BuiltinSystem = {
  name: 'water',
  domain: 'physical',
  scale: 'regional',
  inputs: {
    recharge: 'Added to the level that the aquifer tends to, from -1 for wells that drain it to 1.',
    freezing: 'Added to the share of the water that the cold alone would freeze, from -1 to 1.',
  },
  start(context) {
    const { tiles } = context;
    const cells = bindClimateInputs(context);
    const ice = createBufferPairs(context, ['sea_ice']);
    const slowPairs = createBufferPairs(context, ['aquifer', 'wetness', ...CURRENT_FIELDS]);
    const covers = { cover: context.pair(Uint8Array) };
    const localPairs: Record<string, Pair> = { ...ice, ...slowPairs };
    const writeCovers = createCoverUpdater(context);
    const currents = context.scratch(Float32Array, 4 * CELL_COUNT);
    packCurrents(cells, currents);
    copyArray(tiles, tiles.bind('usualWetness', context.read('wetness')), slowPairs.wetness.now);

    const bindSources = (fieldSource: SystemContext | TurnContext, fields: string[]): void => {
      bindFields(tiles, fieldSource, fields);
      bindInputs(tiles, fieldSource, { addedRecharge: 'recharge', addedIce: 'freezing' });
    };
    const updateIce = (): void => stepBufferPairs(tiles, ice, () => stepIce(tiles));
    const updateWater = (): void => stepBufferPairs(tiles, slowPairs, () => stepWater(tiles, cells, currents));
    const updateCovers = (fieldSource: SystemContext | TurnContext): void =>
      stepBufferPairs(tiles, covers, () =>
        writeCovers((name) => localPairs[findBuiltinField(name)?.name ?? '']?.now ?? fieldSource.read(name)),
      );

    bindSources(context, [...ICE_INPUT_FIELDS, ...WATER_INPUT_FIELDS]);
    // Groundwater integrates many years of precipitation, so it is initialised from the annual mean moisture, not
    // January's.
    tiles.bind('moisture', context.read('mean_moisture'));
    tiles.setNumbers({ stepYears: SPIN_UP_YEARS });
    updateIce();
    slowPairs.wetness.next.fill(1);
    updateWater();
    copyArray(tiles, slowPairs.wetness.now, slowPairs.wetness.next);
    updateCovers(context);

    return {
      step(turn) {
        bindSources(turn, ICE_INPUT_FIELDS);
        updateIce();
        const slowStep = getSlowStep(turn, context, 'water', 1);
        if (slowStep) {
          bindSources(slowStep, WATER_INPUT_FIELDS);
          updateWater();
        }
        updateCovers(turn);
      },
      fields: () =>
        addCurrentBuffersToFields({}, [localPairs, covers], context.environment.hasClimate ? [] : CURRENT_FIELDS),
    };
  },
};
