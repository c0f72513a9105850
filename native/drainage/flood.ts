import { Floats, Ints, NO_TILE, Tiles, isAbove, add, selectLanes, hashCounter, hashCounters, scale, splat, toFloats } from '../core';
import {
  NO_DIRECTION, drainsTo, floodOrder, flowDirection, hollowDepthM, hollowTiles, lakeScores, sillTileIndices, depressionTileIndices,
} from './slots';

const UNREACHED: u8 = 254;

/**
 * Sets the flow direction of each coastal land tile to its deepest water neighbour. Marks inland tiles as `UNREACHED`
 * and water tiles as `NO_DIRECTION`.
 */
export function findCoastalOutlets(tiles: Tiles, rowStart: i32, rowEnd: i32, heights: Floats, stream: u32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const isLand = isAbove(heights.read(quad), 0);
      let minNeighbourM = splat(1), outletDirection = i32x4.splat(UNREACHED);
      if (v128.any_true(isLand)) {
        const randomBits = hashCounters(stream, quad.tiles);
        for (let direction = 0; direction < 6; direction++) {
          // Random jitter of less than a metre breaks ties, which would otherwise all resolve to the east.
          const jitter = scale(toFloats(v128.and(i32x4.shr_u(randomBits, 5 * direction), i32x4.splat(31))), 1.0 / 32);
          const neighbourM = add(tiles.readNeighbours(heights, quad, direction), jitter);
          outletDirection = selectLanes(f32x4.lt(neighbourM, minNeighbourM), i32x4.splat(direction), outletDirection);
          minNeighbourM = f32x4.pmin(minNeighbourM, neighbourM);
        }
      }
      tiles.getBytes(flowDirection).write(quad, selectLanes(isLand, outletDirection, i32x4.splat(NO_DIRECTION)));
    }
  }
}

/**
 * Appends `tile` to a bucket queue that has one list per metre of height, linked through `links`. Returns the bucket
 * index.
 */
@inline function enqueueTile(buckets: Ints, links: Ints, tile: i32, heightM: f32): i32 {
  const bucket = <i32>heightM;
  links[tile] = NO_TILE;
  if (buckets[2 * bucket] == NO_TILE) buckets[2 * bucket] = tile;
  else links[buckets[2 * bucket + 1]] = tile;
  buckets[2 * bucket + 1] = tile;
  return bucket;
}

/**
 * Runs a priority flood inland from the coast, so that each tile drains to the neighbour that the flood reaches first,
 * and each depression drains through its lowest sill. `buckets` must be empty, and is empty on return. Returns the
 * number of tiles reached.
 */
export function runPriorityFlood(tiles: Tiles, heights: Floats, stream: u32, buckets: Ints, links: Ints): i32 {
  const width = tiles.width, height = tiles.height;
  const directions = tiles.getBytes(flowDirection), receivers = tiles.getInts(drainsTo), order = tiles.getInts(floodOrder);
  const sills = tiles.getInts(sillTileIndices);
  memory.fill(receivers.getAddress(0), 0xff, tiles.count * 4);
  let queuedCount = 0, reachedCount = 0, minBucket = 1;

  for (let tile = 0; tile < tiles.count; tile++) {
    if (directions[tile] >= 6) continue;
    receivers[tile] = tiles.getNeighbour(tile, directions[tile]);
    sills[tile] = tile;
    // Shuffle while inserting: in row order, northern coasts would drain a disproportionate area of flat ground.
    const swapIndex = <i32>((<u64>hashCounter(stream + 1, tile) * <u64>(queuedCount + 1)) >> 32);
    order[queuedCount++] = order[swapIndex];
    order[swapIndex] = tile;
  }
  for (let index = 0; index < queuedCount; index++) enqueueTile(buckets, links, order[index], heights[order[index]]);

  for (; queuedCount > 0; queuedCount--) {
    while (buckets[2 * minBucket] == NO_TILE) minBucket++;
    const tile = buckets[2 * minBucket];
    buckets[2 * minBucket] = links[tile];
    order[reachedCount++] = tile;

    const row = tile / width, column = tile - row * width, oddRow = (row & 1) != 0;
    const isInterior = <u32>(column - 1) < <u32>(width - 2) && <u32>(row - 1) < <u32>(height - 2);
    let unreachedBits = 63;
    if (isInterior) {
      const north = tile - width + <i32>oddRow, south = north + 2 * width;
      unreachedBits = <i32>(directions[tile + 1] == UNREACHED) | <i32>(directions[north] == UNREACHED) << 1 | <i32>(directions[north - 1] == UNREACHED) << 2 |
        <i32>(directions[tile - 1] == UNREACHED) << 3 | <i32>(directions[south - 1] == UNREACHED) << 4 | <i32>(directions[south] == UNREACHED) << 5;
    }
    if (!unreachedBits) continue;

    const sill = sills[tile], spillM = heights[sill];
    // Flat ground drains in queue order, so neighbours are enqueued starting from a random direction.
    const first = <i32>(((hashCounter(stream, tile) >> 16) * 6) >> 16);
    for (unreachedBits = ((unreachedBits | unreachedBits << 6) >> first) & 63; unreachedBits; unreachedBits &= unreachedBits - 1) {
      const rotated = first + ctz(unreachedBits), direction = rotated - select(6, 0, rotated >= 6);
      const next = isInterior ? tile + getNeighbourOffset(direction, width, oddRow) : tiles.getNeighbourByCoordinates(column, row, direction);
      if (!isInterior && (next == NO_TILE || directions[next] != UNREACHED)) continue;
      directions[next] = <u8>select(direction + 3, direction - 3, direction < 3);
      receivers[next] = tile;
      sills[next] = select(sill, next, heights[next] < spillM);
      minBucket = min(minBucket, enqueueTile(buckets, links, next, heights[next]));
      queuedCount++;
    }
  }
  return reachedCount;
}

const ROW_STEPS = memory.data<i32>([0, -1, -1, 0, 1, 1]);
const COLUMN_STEPS = memory.data<i32>([1, 0, -1, -1, -1, 0, 1, 1, 0, -1, 0, 1]);

/**
 * Returns the tile index offset of the neighbour in `direction`. Uses lookup tables, because a branch on `direction`
 * would usually be mispredicted.
 */
@inline function getNeighbourOffset(direction: i32, width: i32, oddRow: bool): i32 {
  return load<i32>(ROW_STEPS + 4 * direction) * width + load<i32>(COLUMN_STEPS + 4 * (direction + 6 * <i32>oddRow));
}

/**
 * Returns the lake score per metre of depth in the depression of `sill`. Small, shallow and low-lying depressions score
 * higher.
 */
@inline export function getLakeScorePerMetre(tiles: Tiles, heights: Floats, sill: i32): f32 {
  return 1 / Mathf.sqrt((tiles.getFloats(hollowDepthM)[sill] + 40 + 0.5 * heights[sill]) * Mathf.sqrt(tiles.getFloats(hollowTiles)[sill]));
}

/**
 * Writes the depression tiles below `maxHeightM` to `depressionTileIndices` and their lake scores to `lakeScores`. Returns their
 * count.
 */
export function listDepressionTiles(tiles: Tiles, heights: Floats, maxHeightM: f32): i32 {
  const sills = tiles.getInts(sillTileIndices), depressionTiles = tiles.getInts(depressionTileIndices), receivers = tiles.getInts(drainsTo);
  const sizes = tiles.getFloats(hollowTiles), depths = tiles.getFloats(hollowDepthM);
  let count = 0;
  for (let tile = 0; tile < tiles.count; tile++) {
    if (receivers[tile] == NO_TILE || sills[tile] == tile || heights[tile] >= maxHeightM) continue;
    depressionTiles[count++] = tile;
    sizes[sills[tile]] = 0;
    depths[sills[tile]] = 0;
  }
  for (let index = 0; index < count; index++) {
    const sill = sills[depressionTiles[index]];
    sizes[sill] += 1;
    depths[sill] = max(depths[sill], heights[sill] - heights[depressionTiles[index]]);
  }
  for (let index = 0; index < count; index++) {
    const sill = sills[depressionTiles[index]];
    tiles.getFloats(lakeScores)[index] = (heights[sill] - heights[depressionTiles[index]]) * getLakeScorePerMetre(tiles, heights, sill);
  }
  return count;
}
