import { Floats, Ints, Slot, Tiles, isBelow, offset, getRandomFloat, getRandomLanes, scale } from '../core';
import { magma, reliefM } from './slots';

declare const volcanism: Slot;

/** The maximum `volcanism` of a tile without a volcano. */
const MAX_BACKGROUND_VOLCANISM: f32 = 0.5;

export function computeBackgroundVolcanism(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      tiles.getFloats(volcanism).write(quad, scale(tiles.getFloats(magma).read(quad), MAX_BACKGROUND_VOLCANISM));
    }
  }
}

@inline function getCandidateTile(tiles: Tiles, stream: u32, candidate: i32): i32 {
  const row = <i32>(getRandomFloat(stream + 1, candidate) * <f32>tiles.height);
  return min(row, tiles.height - 1) * tiles.width + min(<i32>(getRandomFloat(stream, candidate) * <f32>tiles.width), tiles.width - 1);
}

/**
 * Writes to `selectedTiles` up to `requestedCount` of the highest-scoring random candidates on land below `ceilingM`,
 * with a minimum spacing, and returns the number selected. Candidates are drawn in map coordinates, so their positions
 * do not depend on the map size. The score uses elevation as well as `magma`, because an imported heightmap has no
 * plates.
 */
export function selectVolcanoTiles(tiles: Tiles, stream: u32, ceilingM: f32, scores: Floats, candidateCount: i32, selectedTiles: Ints, requestedCount: i32): i32 {
  for (let candidate = 0; candidate < candidateCount; candidate++) {
    const tile = getCandidateTile(tiles, stream, candidate);
    const metres = tiles.getFloats(reliefM)[tile];
    const suitability = (tiles.getFloats(magma)[tile] + 0.1) * min<f32>(1, 0.15 + metres / 1200);
    scores[candidate] = metres > 0 && metres < ceilingM ? suitability * (0.5 + getRandomFloat(stream + 2, candidate)) : 0;
  }
  const minSpacing = max<f32>(0.2 / Mathf.sqrt(<f32>requestedCount), 2 * max<f32>(1 / <f32>tiles.height, 2 / <f32>tiles.width));
  for (let selectedCount = 0; selectedCount < requestedCount; selectedCount++) {
    let best = 0, bestScore: f32 = 0;
    for (let candidate = 0; candidate < candidateCount; candidate++) {
      if (scores[candidate] <= bestScore) continue;
      best = candidate;
      bestScore = scores[candidate];
    }
    if (bestScore == 0) return selectedCount;
    selectedTiles[selectedCount] = getCandidateTile(tiles, stream, best);
    const x = getRandomFloat(stream, best), y = getRandomFloat(stream + 1, best);
    for (let candidate = 0; candidate < candidateCount; candidate += 4) {
      const candidateLanes = i32x4.add(i32x4.splat(candidate), i32x4(0, 1, 2, 3));
      const isNearInY = isBelow(f32x4.abs(offset(getRandomLanes(stream + 1, candidateLanes), -y)), minSpacing);
      const near = v128.and(isNearInY, isBelow(f32x4.abs(offset(getRandomLanes(stream, candidateLanes), -x)), minSpacing / 2));
      scores.writeFour(candidate, v128.andnot(scores.readFour(candidate), near));
    }
  }
  return requestedCount;
}
