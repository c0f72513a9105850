import { TAG_BITS } from '../../classification/tag-bits';
import { defineRowKernel, defineSerialKernel } from '../../kernels/kernels';
import { sampleEventCount, sampleIndex } from '../framework/random-sampling';
import { stepBufferPairs, bindBiomeTable, bindFields, bindBufferPairs, createBufferPairs } from '../framework/slots';
import type { BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { bindTemperatureScale } from './conditions';

const initialiseVegetation = defineRowKernel('initialiseVegetation');
const stepVegetation = defineRowKernel('stepVegetation');
const spreadFire = defineSerialKernel<[salt: number]>('spreadFire');

const STATE_FIELDS = ['canopy', 'undergrowth', 'fungi', 'litter', 'fire', 'scar', 'quality'] as const;
const DERIVED_FIELDS = ['fuel', 'greenness', 'biomass', 'food'] as const;
const WEATHER_FIELDS = ['temperature', 'temperature_max', 'moisture', 'mean_moisture', 'snow', 'wind_speed'];
const INPUT_FIELDS = [...WEATHER_FIELDS, 'fertility', 'eruption', 'wildlife', 'corruption'];

/**
 * Lightning strikes per year, per unit of the square root of the tile count. A higher-resolution map therefore has more
 * fires, each of smaller area.
 */
const STRIKES_PER_YEAR = 7;
const FORCED_INTENSITY = 0.95;

/**
 * Returns the minimum intensity, by tile, of each fire that lightning, an eruption or a forced event ignites in `turn`.
 */
function computeIgnitions(turn: TurnContext, fuel: Float32Array): Map<number, number> {
  const cape = turn.read('cape');
  const tags = turn.fields.terrain.tags as Uint16Array;
  const intensityByTile = new Map<number, number>();
  const igniteTile = (tile: number, intensity: number): void => {
    if (tags[tile] & TAG_BITS.has_vegetation && !(tags[tile] & TAG_BITS.is_water)) intensityByTile.set(tile, intensity);
  };
  for (
    let remainingStrikes = sampleEventCount(turn.random, STRIKES_PER_YEAR * Math.sqrt(fuel.length) * turn.years);
    remainingStrikes > 0;
    remainingStrikes--
  ) {
    const tile = sampleIndex(turn.random, fuel.length);
    if (turn.random() < fuel[tile] * (0.35 + cape[tile])) igniteTile(tile, 0.35 + 0.65 * fuel[tile]);
  }
  for (const { tile, strength } of turn.fields.terrain.eruptions as { tile: number; strength: number }[]) {
    igniteTile(tile, strength);
  }
  for (const tile of turn.forced('ignition')) igniteTile(tile, FORCED_INTENSITY);
  return intensityByTile;
}

export const vegetation: BuiltinSystem = {
  name: 'vegetation',
  domain: 'life',
  scale: 'ecological',
  inputs: {
    growth: 'Extra growth: 1 doubles it and -1 stops it.',
    dieback: 'The share of the plants that dies in a year.',
  },
  isEnabled: (environment) => environment.hasEcology,
  start(context) {
    const { tiles } = context;
    const pairs = createBufferPairs(context, [...STATE_FIELDS, ...DERIVED_FIELDS]);
    const spark = tiles.getFloat32Array('spark');
    bindTemperatureScale(context);
    bindBiomeTable(context, 'climaxCanopy', (biome) => biome.flora_climax.canopy);
    bindBiomeTable(context, 'climaxUndergrowth', (biome) => biome.flora_climax.undergrowth);
    bindBiomeTable(context, 'climaxFungi', (biome) => biome.flora_climax.fungi);

    bindFields(tiles, context, [...INPUT_FIELDS, 'growthBoost', 'dieback']);
    bindBufferPairs(tiles, pairs);
    initialiseVegetation(tiles);
    // A zero-length step computes the derived fields from the initial vegetation.
    stepBufferPairs(tiles, pairs, () => stepVegetation(tiles));

    return {
      step(turn) {
        bindFields(tiles, turn, INPUT_FIELDS);
        tiles.bind('growthBoost', turn.input('growth'));
        tiles.bind('dieback', turn.input('dieback'));
        const intensityByTile = computeIgnitions(turn, pairs.fuel.now);
        for (const [tile, intensity] of intensityByTile) spark[tile] = intensity;
        stepBufferPairs(tiles, pairs, () => {
          spreadFire(tiles, turn.salt);
          stepVegetation(tiles);
        });
        for (const tile of intensityByTile.keys()) turn.emit('ignition', tile, pairs.fire.now[tile]);
      },
      fields: () => ({
        canopy_cover: pairs.canopy.now,
        undergrowth: pairs.undergrowth.now,
        fungi_network: pairs.fungi.now,
        litter: pairs.litter.now,
        fire: pairs.fire.now,
        burn_scar: pairs.scar.now,
        quality: pairs.quality.now,
        fuel: pairs.fuel.now,
        greenness: pairs.greenness.now,
        biomass: pairs.biomass.now,
        food: pairs.food.now,
      }),
    };
  },
};
