import { Floats, Tiles } from '../core';
import { getLakeScorePerMetre } from './flood';
import { discharge, drainsTo, floodOrder, lakeScores, sillTileIndices, depressionTileIndices } from './slots';

/**
 * Breaches every depression down to the lake level that `minLakeScore` allows, then erodes valleys in `heights` by the
 * implicit stream-power law of Braun and Willett (2013). Afterwards no tile outside a lake drains uphill.
 */
export function erodeValleys(tiles: Tiles, heights: Floats, reachedCount: i32, depressionTileCount: i32, minLakeScore: f32, erodibility: f32, lakeM: Floats): void {
  const order = tiles.getInts(floodOrder), receivers = tiles.getInts(drainsTo), upstreamTiles = tiles.getFloats(discharge);
  memory.fill(upstreamTiles.getAddress(0), 0, tiles.count * 4);
  memory.fill(lakeM.getAddress(0), 0, tiles.count * 4);
  for (let index = 0; index < depressionTileCount; index++) {
    const tile = tiles.getInts(depressionTileIndices)[index], lakeScore = tiles.getFloats(lakeScores)[index];
    if (lakeScore <= minLakeScore) continue;
    lakeM[tile] = (lakeScore - minLakeScore) / getLakeScorePerMetre(tiles, heights, tiles.getInts(sillTileIndices)[tile]);
    heights[tile] += lakeM[tile];
  }
  for (let index = reachedCount - 1; index >= 0; index--) {
    const tile = order[index], receiver = receivers[tile];
    upstreamTiles[receiver] += upstreamTiles[tile] + 1;
    heights[receiver] = min(heights[receiver], heights[tile]);
  }
  for (let index = 0; index < reachedCount; index++) {
    const tile = order[index];
    const receiverM = max<f32>(1, heights[receivers[tile]]);
    const power = erodibility * Mathf.sqrt(upstreamTiles[tile]);
    const isLakeSurface = lakeM[tile] > 0 && lakeM[receivers[tile]] > 0;
    heights[tile] = isLakeSurface ? receiverM : receiverM + (heights[tile] - receiverM) / (1 + power);
  }
  for (let index = 0; index < depressionTileCount; index++) {
    const tile = tiles.getInts(depressionTileIndices)[index];
    if (lakeM[tile] > 0) heights[tile] = max<f32>(1, heights[tile] - lakeM[tile] - 12);
  }
}
