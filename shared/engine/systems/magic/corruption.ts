import { defineRowKernel } from '../../kernels/kernels';
import { sampleEventCount, sampleIndex, computeSmoothWave } from '../framework/random-sampling';
import { stepBufferPairs, bindBiomeTable, bindFields, createBufferPairs } from '../framework/slots';
import type { BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { listTaggedTiles } from './tagged-tiles';

const stepCorruption = defineRowKernel<[lossPerTile: number, cycleFactor: number, noiseSeed: number]>('stepCorruption');

const INPUT_FIELDS = ['mana', 'biomass'];
/**
 * The intrinsic corruption of `is_corrupted` biomes, relative to a source tile. It is below 1 so that tiles converted
 * by corruption cannot propagate it indefinitely.
 */
const BIOME_CORRUPTION = 0.5;
const CYCLE_YEARS = 18;
const OUTBREAK_TRIALS_PER_YEAR = 8;
const OUTBREAK_YEARS = 14;
const SPIN_UP_STEPS = 16;

interface Outbreak {
  tile: number;
  /** The simulation time in years at which the outbreak ends. */
  endYears: number;
}

/**
 * Returns the tiles of new outbreaks: forced ones, and random land tiles with a probability that increases with mana.
 */
function selectOutbreakTiles(turn: TurnContext, isWater: Uint8Array): number[] {
  const mana = turn.read('mana');
  const tiles = [...turn.forced('outbreak')];
  for (
    let remainingTrials = sampleEventCount(turn.random, OUTBREAK_TRIALS_PER_YEAR * turn.years);
    remainingTrials > 0;
    remainingTrials--
  ) {
    const tile = sampleIndex(turn.random, mana.length);
    if (!isWater[tile] && turn.random() < 0.02 + mana[tile] * mana[tile]) tiles.push(tile);
  }
  return tiles;
}

/**
 * Simulates corruption, which spreads from `is_corrupted` biomes and outbreaks, varies on a long cycle, and is blocked
 * by `is_purifying` biomes.
 */
export const corruption: BuiltinSystem = {
  name: 'corruption',
  domain: 'physical',
  scale: 'regional',
  inputs: { source: 'The least corruption that the ground holds; a negative value cleanses that much.' },
  isEnabled: (environment) => environment.systems.includes('corruption'),
  start(context) {
    const { tiles, grid, generated } = context;
    const pairs = createBufferPairs(context, ['corruption']);
    const sourceStrength = tiles.getFloat32Array('well');
    const sourceTiles = listTaggedTiles(context, 'is_corrupted');
    const lossPerTile = Math.min(0.4, 17 / grid.height);
    const noiseSeed = sampleIndex(context.random, 2 ** 32);
    const saved = { outbreaks: [] as Outbreak[] };
    bindBiomeTable(context, 'taint', ({ tags }) => (tags.includes('is_corrupted') ? BIOME_CORRUPTION : 0));
    bindBiomeTable(context, 'purity', ({ tags }) => Number(tags.includes('is_purifying')));

    function spreadCorruption(years: number): void {
      const cycleFactor = 0.45 + 0.55 * computeSmoothWave(years / CYCLE_YEARS + 0.3);
      for (const tile of sourceTiles) sourceStrength[tile] = cycleFactor;
      for (const { tile } of saved.outbreaks) sourceStrength[tile] = 1;
      stepBufferPairs(tiles, pairs, () => stepCorruption(tiles, lossPerTile, cycleFactor, noiseSeed));
      for (const { tile } of saved.outbreaks) sourceStrength[tile] = 0;
    }

    bindFields(tiles, context, [...INPUT_FIELDS, 'corruptionSource']);
    tiles.setNumbers({ stepYears: 10 });
    for (let step = 0; step < SPIN_UP_STEPS; step++) spreadCorruption(0);

    return {
      saved,
      step(turn) {
        const years = turn.clock.years();
        for (const { tile, endYears } of saved.outbreaks) if (endYears <= years) turn.emit('cleansing', tile, 0.5);
        saved.outbreaks = saved.outbreaks.filter(({ endYears }) => endYears > years);
        for (const tile of selectOutbreakTiles(turn, generated.isWater)) {
          saved.outbreaks.push({ tile, endYears: years + OUTBREAK_YEARS * (0.5 + turn.random()) });
          turn.emit('outbreak', tile, 0.8);
        }
        bindFields(tiles, turn, INPUT_FIELDS);
        tiles.bind('corruptionSource', turn.input('source'));
        spreadCorruption(years);
      },
      fields: () => ({ corruption: pairs.corruption.now }),
    };
  },
};
