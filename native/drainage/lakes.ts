import { Floats, NO_TILE, Slot, Tiles } from '../core';
import { getLakeScorePerMetre } from './flood';
import {
  NO_DIRECTION, discharge, drainsTo, flowDirection, hollowDepthM, hollowTiles, sillTileIndices, depressionTileIndices,
} from './slots';

declare const heightM: Slot;
declare const mean_moisture: Slot;
/**
 * Per-tile arrays: `lakeDepthM` is the lake depth at the tile, and `lakeTiles` is the lake's area in tiles, negated if
 * the lake has no outlet.
 */
export declare const lakeDepthM: Slot;
export declare const lakeTiles: Slot;

/**
 * Annual evaporation from open water in km, net of precipitation, at a `mean_moisture` of 0. The net loss falls
 * linearly to 0 at a `mean_moisture` of 0.5.
 */
const DESERT_EVAPORATION_KM: f32 = 1500e-6;

/** Returns the fraction of the depression of `sill` that its inflow can keep flooded against evaporation. */
@inline function computeSustainedFraction(tiles: Tiles, sill: i32, meanKm2: f32): f32 {
  const lossKm = DESERT_EVAPORATION_KM * (1 - 2 * tiles.getFloats(mean_moisture)[sill]);
  if (lossKm <= 0) return 1;
  const lossKm3 = lossKm * meanKm2 * tiles.getFloats(hollowTiles)[sill];
  return min<f32>(1, tiles.getFloats(discharge)[sill] / lossKm3);
}

function routeToLowestNeighbour(tiles: Tiles, heights: Floats, tile: i32): void {
  let lowest = tile, outletDirection = NO_DIRECTION;
  for (let direction = 0; direction < 6; direction++) {
    const next = tiles.getNeighbour(tile, direction);
    if (next == NO_TILE || heights[next] >= heights[lowest]) continue;
    lowest = next;
    outletDirection = <u8>direction;
  }
  tiles.getInts(drainsTo)[tile] = lowest == tile ? NO_TILE : lowest;
  tiles.getBytes(flowDirection)[tile] = outletDirection;
}

/**
 * Fills each depression to the level that `minLakeScore` allows and its inflow sustains. A depression whose evaporation
 * exceeds its inflow becomes a closed basin that drains inward to a salt lake. Returns true if any basin is closed, in
 * which case the caller must recompute `discharge`, which is too high downstream of that basin.
 */
export function fillDepressions(tiles: Tiles, depressionTileCount: i32, minLakeScore: f32, meanKm2: f32): bool {
  const heights = tiles.getFloats(heightM), depths = tiles.getFloats(lakeDepthM), sizes = tiles.getFloats(lakeTiles);
  memory.fill(depths.getAddress(0), 0, tiles.count * 4);
  let hasClosedBasin = false;
  for (let index = 0; index < depressionTileCount; index++) {
    const tile = tiles.getInts(depressionTileIndices)[index], sill = tiles.getInts(sillTileIndices)[tile];
    const sustainedFraction = computeSustainedFraction(tiles, sill, meanKm2);
    // In a bowl-shaped basin, the flooded area is proportional to the water level.
    const drawdownM = tiles.getFloats(hollowDepthM)[sill] * (1 - sustainedFraction);
    const surfaceM = heights[sill] - Mathf.floor(max(drawdownM, minLakeScore / getLakeScorePerMetre(tiles, heights, sill)));
    depths[tile] = max<f32>(0, surfaceM - heights[tile]);
    const lakeTileCount = max<f32>(1, tiles.getFloats(hollowTiles)[sill] * sustainedFraction);
    sizes[tile] = sustainedFraction < 1 ? -lakeTileCount : lakeTileCount;
    if (sustainedFraction == 1) continue;
    routeToLowestNeighbour(tiles, heights, tile);
    hasClosedBasin = true;
  }
  return hasClosedBasin;
}

/** Creates a salt pan at least 1 m deep on each sink tile whose discharge is at least `minRiverKm3`. */
export function fillTerminalSinks(tiles: Tiles, depressionTileCount: i32, minRiverKm3: f32): void {
  const depths = tiles.getFloats(lakeDepthM);
  for (let index = 0; index < depressionTileCount; index++) {
    const tile = tiles.getInts(depressionTileIndices)[index];
    if (tiles.getInts(drainsTo)[tile] == NO_TILE && tiles.getFloats(discharge)[tile] >= minRiverKm3) depths[tile] = max<f32>(1, depths[tile]);
  }
}
