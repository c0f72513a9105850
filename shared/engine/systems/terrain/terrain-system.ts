import { TAG_BITS } from '../../classification/tag-bits';
import { TERRAIN_FIELDS } from '../../../content/fields/terrain-fields';
import { defineRowKernel } from '../../kernels/kernels';
import { sampleEventCount, sampleIndex } from '../framework/random-sampling';
import { listTilesWithin } from '../../../base/hex/hex-grid';
import { stepBufferPairs, createBufferPairs } from '../framework/slots';
import { getSlowTurn } from '../framework/slow-step';
import type { SystemContext, BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { Succession, type BiomeRules } from './succession';
import { copyArray } from '../framework/system-state';

const stepTectonics = defineRowKernel('stepTectonics');

/** The mean number of random eruptions per year in the entire world, independent of the map size. */
const ERUPTIONS_PER_YEAR = 0.6;
const QUAKE_TRIALS_PER_YEAR = 90;
const FORCED_STRENGTH = 0.9;
const STRESS_RELEASED = 0.4;

interface Eruption {
  tile: number;
  strength: number;
}

function listVolcanicTiles(tags: Uint16Array): number[] {
  const tiles = [];
  for (let tile = 0; tile < tags.length; tile++) if (tags[tile] & TAG_BITS.is_volcanic) tiles.push(tile);
  return tiles;
}

/** Returns the forced and random eruptions of `turn`. Random strengths are skewed toward small values. */
function sampleEruptions(turn: TurnContext, tags: Uint16Array): Eruption[] {
  const eruptions = turn.forced('eruption').map((tile) => ({ tile, strength: FORCED_STRENGTH }));
  const eruptionCount = sampleEventCount(turn.random, ERUPTIONS_PER_YEAR * turn.years);
  const volcanoes = eruptionCount > 0 ? listVolcanicTiles(tags) : [];
  for (let count = 0; count < eruptionCount && volcanoes.length > 0; count++) {
    const strength = 0.1 + 0.9 * turn.random() * turn.random() * turn.random();
    eruptions.push({ tile: volcanoes[sampleIndex(turn.random, volcanoes.length)], strength });
  }
  return eruptions;
}

/**
 * Emits the forced and random quakes of `turn`. The probability and strength of a random quake increase with the tile's
 * `stress`. Each quake reduces `stress` in place within a radius proportional to its strength.
 */
function applyQuakes({ grid }: SystemContext, turn: TurnContext, stress: Float32Array): void {
  const quakes = turn.forced('quake').map((tile) => ({ tile, strength: FORCED_STRENGTH }));
  for (
    let remainingCount = sampleEventCount(turn.random, QUAKE_TRIALS_PER_YEAR * turn.years);
    remainingCount > 0;
    remainingCount--
  ) {
    const tile = sampleIndex(turn.random, stress.length);
    const load = stress[tile];
    if (turn.random() < load * load * load) quakes.push({ tile, strength: load * (0.3 + 0.7 * turn.random()) });
  }
  for (const { tile, strength } of quakes) {
    const radius = Math.ceil((strength * grid.height) / 60);
    for (const affectedTile of listTilesWithin(grid, tile, radius))
      stress[affectedTile] *= 1 - STRESS_RELEASED * strength;
    turn.emit('quake', tile, strength);
  }
}

/**
 * Creates the terrain system, which exposes the generated terrain and simulates eruptions, quakes and biome succession.
 */
export const createTerrainSystem = (rules: BiomeRules, onStart: (succession: Succession) => void): BuiltinSystem => ({
  name: 'terrain',
  domain: 'physical',
  scale: 'planetary',
  start(context) {
    const { tiles, generated } = context;
    tiles.bind('isWater', generated.isWater);
    tiles.bind('fixed', generated.fixed);
    const succession = new Succession(context, rules);
    onStart(succession);
    const pairs = createBufferPairs(context, ['stress', 'eruption']);
    copyArray(tiles, tiles.bind('tectonic_activity', context.read('tectonic_activity')), pairs.stress.now);
    const staticFields = Object.fromEntries(
      TERRAIN_FIELDS.filter(({ name }) => name !== 'tectonic_activity').map(({ name }) => [
        name,
        generated.fields[name],
      ]),
    );
    const saved = { eruptions: [] as Eruption[] };

    return {
      saved,
      step(turn) {
        const slowStep = getSlowTurn(turn, context.environment, 1);
        if (slowStep) succession.step(slowStep);
        tiles.setNumbers({ stepYears: turn.years });
        stepBufferPairs(tiles, pairs, () => stepTectonics(tiles));
        applyQuakes(context, turn, pairs.stress.now);
        saved.eruptions = sampleEruptions(turn, succession.tags.now);
        for (const { tile, strength } of saved.eruptions) {
          for (const nearbyTile of listTilesWithin(context.grid, tile, 1))
            pairs.eruption.now[nearbyTile] = strength * 0.6;
          pairs.eruption.now[tile] = strength;
          turn.emit('eruption', tile, strength);
        }
      },
      fields: () => ({
        seaLevel: 0,
        heightM: generated.heightM,
        substrate: generated.substrate,
        biome: succession.biome.now,
        tags: succession.tags.now,
        succession_progress: succession.progress.now,
        tectonic_activity: pairs.stress.now,
        eruption: pairs.eruption.now,
        eruptions: saved.eruptions,
        ...staticFields,
      }),
    };
  },
});
