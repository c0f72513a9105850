import { defineRowKernel } from '../../kernels/kernels';
import { sampleEventCount, sampleIndex, computeSmoothWave } from '../framework/random-sampling';
import { listTilesWithin } from '../../../base/hex/hex-grid';
import { stepBufferPairs, bindBiomeTable, bindFields, createBufferPairs } from '../framework/slots';
import type { BuiltinSystem } from '../framework/builtin-system';
import { generateLeyLines, selectSpacedNodes } from './ley-lines';
import { listTaggedTiles } from './tagged-tiles';

const stepMana = defineRowKernel('stepMana');

const INPUT_FIELDS = ['wind_direction', 'wind_speed'];
const MAGICAL_BIOME_MANA = 0.35;
const LEY_LOSS_POLE_TO_POLE = 1.6;
const SURGES_PER_YEAR = 3;
/** One-year steps before turn 0, which bring ground mana into equilibrium with the ley lines. */
const SPIN_UP_STEPS = 24;

/**
 * Simulates mana, which is emitted by `is_mana_node` biomes, flows along the ley lines between them, and has a base
 * level in `is_magical` biomes.
 */
export const mana: BuiltinSystem = {
  name: 'mana',
  domain: 'physical',
  scale: 'regional',
  inputs: { source: 'The least mana that the ground holds; a negative value drains that much.' },
  isEnabled: (environment) => environment.systems.includes('mana'),
  start(context) {
    const { tiles, grid, random } = context;
    const pairs = createBufferPairs(context, ['mana', 'storm', 'ley']);
    const sourceStrength = tiles.getFloat32Array('spring');
    const network = {
      channel: tiles.getFloat32Array('channel'),
      upstream: tiles.getInt32Array('upstream'),
      direction: context.scratch(),
    };
    const nodes = selectSpacedNodes(grid, listTaggedTiles(context, 'is_mana_node'))
      .map((tile) => ({ tile, periodYears: 1.5 + 3 * random(), phase: random() }))
      .sort((a, b) => a.phase - b.phase);
    const nodeTiles = nodes.map(({ tile }) => tile);
    generateLeyLines(grid, nodeTiles, network);
    bindBiomeTable(context, 'seepage', ({ tags }) => (tags.includes('is_magical') ? MAGICAL_BIOME_MANA : 0));

    function updateMana(years: number): void {
      for (const { tile, periodYears, phase } of nodes)
        sourceStrength[tile] = 0.65 + 0.35 * computeSmoothWave(years / periodYears + phase);
      stepBufferPairs(tiles, pairs, () => stepMana(tiles));
    }

    bindFields(tiles, context, [...INPUT_FIELDS, 'manaSource']);
    tiles.setNumbers({ stepYears: 1, leyKeeps: 1 - LEY_LOSS_POLE_TO_POLE / Math.max(20, grid.height) });
    pairs.mana.now.set(network.channel.map((strength) => strength * 0.65));
    for (let step = 0; step < SPIN_UP_STEPS; step++) updateMana(0);

    return {
      step(turn) {
        bindFields(tiles, turn, INPUT_FIELDS);
        tiles.bind('manaSource', turn.input('source'));
        updateMana(turn.clock.years());

        const surges = turn.forced('mana_surge').map((tile) => ({ tile, strength: 1 }));
        for (
          let remainingTrials = nodes.length && sampleEventCount(turn.random, SURGES_PER_YEAR * turn.years);
          remainingTrials > 0;
          remainingTrials--
        ) {
          const { tile } = nodes[sampleIndex(turn.random, nodes.length)];
          if (turn.random() < sourceStrength[tile])
            surges.push({ tile, strength: sourceStrength[tile] * (0.5 + 0.5 * turn.random()) });
        }
        for (const { tile, strength } of surges) {
          for (const nearbyTile of listTilesWithin(grid, tile, Math.ceil((strength * grid.height) / 40))) {
            pairs.storm.now[nearbyTile] = Math.max(pairs.storm.now[nearbyTile], strength);
          }
          pairs.mana.now[tile] = 1;
          turn.emit('mana_surge', tile, strength);
        }
      },
      fields: () => ({
        mana: pairs.mana.now,
        mana_storm: pairs.storm.now,
        ley_line: pairs.ley.now,
        ley_direction: network.direction,
        nodes: nodeTiles,
      }),
    };
  },
};
