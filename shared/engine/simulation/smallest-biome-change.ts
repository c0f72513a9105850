import { listBiomeChanges, applyBiomeEdits, compareImpacts, type BiomeChange } from '../classification/biome-change';
import { Classifier } from '../classification/classifier';
import type { BiomeRules } from '../classification/ranking';
import { Tiles } from '../kernels/tiles';
import type { LivingWorld } from './living-world';
import type { Simulator } from './simulator';

/** Generating a world takes about as long as this many turns. */
const GENERATION_COST_TURNS = 30;
/** The maximum simulation cost of one exact count, in tiles × turns. */
const MAX_SIMULATED_TILE_TURNS = 1_000_000;

function countDifferences(before: Uint16Array, after: Uint16Array): number {
  let count = 0;
  for (let tile = 0; tile < before.length; tile++) if (before[tile] !== after[tile]) count++;
  return count;
}

/**
 * Estimates each change by reclassifying the world's current climate, which ignores the biomes' feedback on the
 * climate.
 */
function estimateBiomeChanges(world: LivingWorld, tile: number): BiomeChange[] {
  const { generated, environment } = world;
  const { kernels } = generated.tiles;
  const tiles = new Tiles(kernels, generated.grid).bindArraysFrom(generated.tiles);

  /**
   * Writes each tile's biome index under `rules` to `target`, and returns the number of tiles that match no biome's
   * ranges.
   */
  function classifyTiles(rules: BiomeRules, target: Uint16Array): number {
    const classifier = new Classifier(kernels, rules);
    try {
      return classifier.classify(tiles, (name) => world.rangeField(name), target);
    } finally {
      classifier.free();
    }
  }

  try {
    const [before, after] = [tiles.allocate(Uint16Array), tiles.allocate(Uint16Array)];
    const gapCount = classifyTiles(environment, before);
    const climate = {
      isWater: generated.isWater[tile] > 0,
      getValue: (name: string) => world.rangeField(name)?.[tile],
    };
    return listBiomeChanges(environment, climate, (editedRules) => {
      const addedGapCount = Math.max(0, classifyTiles(editedRules, after) - gapCount);
      return { changedTileCount: countDifferences(before, after), addedGapCount, isEstimate: true };
    });
  } finally {
    tiles.free();
  }
}

/**
 * Returns the change that reassigns `tile` to its second-ranked biome with the smallest impact on `world` at its
 * current turn. The changed tile count is exact if `scratchSimulator` is given and the cost is within
 * `MAX_SIMULATED_TILE_TURNS`; otherwise it is an estimate. Returns undefined if there is no second-ranked biome, or if
 * a pin or a placement rule fixes the tile.
 */
export function findSmallestBiomeChange(
  world: LivingWorld,
  tile: number,
  scratchSimulator?: Simulator,
): BiomeChange | undefined {
  if (world.generated.fixed[tile]) return undefined;
  const estimates = estimateBiomeChanges(world, tile);
  const cost = world.biome.length * (world.turn + GENERATION_COST_TURNS);
  if (!scratchSimulator || cost > MAX_SIMULATED_TILE_TURNS) return estimates.at(0);

  const simulated = estimates.map((change) => {
    const environment = applyBiomeEdits(world.environment, change.edits);
    const { biome } = scratchSimulator
      .open({ ...world.recipe, environment }, { onScriptLog: () => {} })
      .seek(world.turn);
    const exactChange = { ...change, changedTileCount: countDifferences(world.biome, biome), isEstimate: false };
    return { exactChange, missesTile: Number(biome[tile] !== change.biome) };
  });
  simulated.sort((a, b) => a.missesTile - b.missesTile || compareImpacts(a.exactChange, b.exactChange));
  return simulated.at(0)?.exactChange;
}
