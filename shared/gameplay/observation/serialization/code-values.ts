import type { ObservationStore } from '../observation-store';
import { listObservationChannels } from '../record';
import { createCorruptSaveError } from './store-format';
import { ChannelCodec } from './channel-codec';
import { codeCount, COUNT_CONTEXTS, ProbabilityModel, type RangeCoder } from './range-coder';

/** Encodes or decodes the tile indices of each turn as gaps between them, followed by every channel. */
export function codeStoreValues(coder: RangeCoder, { shape, turns, tileCount }: ObservationStore): void {
  const model = new ProbabilityModel(COUNT_CONTEXTS + 2);
  let [minTile, maxTile] = [tileCount, 0];
  for (const { turn, tiles } of turns) {
    let tile = -1;
    let gap = 0;
    for (let row = 0; row < tiles.length; row++) {
      gap = codeCount(coder, model, COUNT_CONTEXTS + +(gap > 0), tiles[row] - tile - 1);
      tiles[row] = tile += gap + 1;
    }
    if (tile >= tileCount) throw createCorruptSaveError(`turn ${turn} has a tile index outside the map`);
    if (tile >= 0) [minTile, maxTile] = [Math.min(minTile, tiles[0]), Math.max(maxTile, tile)];
  }
  for (const channel of new Set(turns.flatMap(listObservationChannels)))
    new ChannelCodec(coder, shape, [Math.min(minTile, maxTile), maxTile]).codeChannel(turns, channel);
}
