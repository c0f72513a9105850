import {
  Bytes, FLAT, Ints, TORUS, Tiles, isAbove, add, selectLanes, div, offset, clampNonNegative, saturate, scale, splat, square, sub,
  toFloats, applyMask,
} from '../core';
import { bodyTiles, coast_distance, heightM, isSea, latitude, slope } from './slots';

const MAX_COAST_DISTANCE_M = 3_000_000;

export function markWaterTiles(tiles: Tiles, rowStart: i32, rowEnd: i32, water: Bytes): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      water.write(quad, v128.andnot(i32x4.splat(1), isAbove(tiles.getFloats(heightM).read(quad), 0)));
    }
  }
}

/**
 * Computes `slope`, `latitude` and `isSea`. A water body is sea if it has at least `minSeaTiles` tiles. `steepM` is the
 * root-mean-square height difference to the neighbours that gives a slope of 0.5.
 */
export function computeGroundFields(tiles: Tiles, rowStart: i32, rowEnd: i32, minSeaTiles: f32, steepM: f32): void {
  const heights = tiles.getFloats(heightM);
  for (let row = rowStart; row < rowEnd; row++) {
    const fromEquator = splat(abs(tiles.getLatitudeRad(row)) * 2 / Mathf.PI);
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const current = heights.read(quad);
      const isLand = isAbove(current, 0);
      let sumOfSquares = splat(0);
      for (let direction = 0; direction < 6; direction++) {
        const neighbourValue = tiles.readNeighbours(heights, quad, direction);
        // Clamp neighbours at sea level, so that deep water does not make the adjacent land steep.
        sumOfSquares = add(sumOfSquares, square(sub(current, selectLanes(isLand, clampNonNegative(neighbourValue), f32x4.pmin(neighbourValue, splat(0))))));
      }
      const stepM = f32x4.sqrt(scale(sumOfSquares, 1.0 / 6));
      tiles.getFloats(slope).write(quad, div(stepM, offset(stepM, steepM)));
      tiles.getFloats(latitude).write(quad, fromEquator);
      tiles.getBytes(isSea).write(quad, applyMask(isAbove(tiles.getFloats(bodyTiles).read(quad), minSeaTiles - 0.5), i32x4.splat(1)));
    }
  }
}

export function initialiseCoastDistances(tiles: Tiles, rowStart: i32, rowEnd: i32, distanceM: Ints): void {
  const sea = tiles.getBytes(isSea);
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const current = sea.read(quad);
      let differs = i32x4.splat(0);
      for (let direction = 0; direction < 6; direction++) differs = v128.or(differs, v128.xor(current, tiles.readNeighbours(sea, quad, direction)));
      distanceM.write(quad, applyMask(i32x4.eq(differs, i32x4.splat(0)), i32x4.splat(MAX_COAST_DISTANCE_M)));
    }
  }
}

/**
 * Propagates `rowDistances` eastward or westward, adding `stepM` per tile. If the map wraps, continues from the
 * opposite end of the row until a distance no longer decreases.
 */
@inline function sweepRow(tiles: Tiles, rowDistances: Ints, stepM: i32, eastward: bool): void {
  const width = tiles.width;
  let runningM = MAX_COAST_DISTANCE_M;
  for (let index = 0; index < width; index++) {
    const column = eastward ? index : width - 1 - index;
    runningM = min(runningM + stepM, rowDistances[column]);
    rowDistances[column] = runningM;
  }
  if (tiles.topology == FLAT) return;
  for (let index = 0; index < width; index++) {
    const column = eastward ? index : width - 1 - index;
    runningM += stepM;
    if (runningM >= rowDistances[column]) return;
    rowDistances[column] = runningM;
  }
}

/**
 * Propagates the coast distances in `distanceM` with a southward and a northward pass, and writes them, normalised to
 * [0, 1], to `coast_distance`. Except on a torus, tile width decreases toward the poles.
 */
export function computeCoastDistance(tiles: Tiles, distanceM: Ints, radiusM: f32): void {
  const height = tiles.height;
  const rowM: f32 = Mathf.PI * radiusM / <f32>height;
  const rows = tiles.topology == TORUS ? 2 * height : height;
  for (let pass = 0; pass < 2; pass++) {
    const previousRowDirection = pass == 0 ? 1 : 4;
    for (let index = 0; index < rows; index++) {
      const row = pass == 0 ? index % height : height - 1 - index % height;
      const columnM: f32 = 2 * Mathf.PI * radiusM / <f32>tiles.width * (tiles.topology == TORUS ? 1 : Mathf.cos(tiles.getLatitudeRad(row)));
      const diagonalM = i32x4.splat(<i32>Mathf.hypot(rowM, columnM / 2));
      for (let column = 0; column < tiles.width; column += 4) {
        const quad = tiles.getQuad(column, row);
        const nearer = i32x4.min_s(tiles.readNeighbours(distanceM, quad, previousRowDirection), tiles.readNeighbours(distanceM, quad, previousRowDirection + 1));
        distanceM.write(quad, i32x4.min_s(distanceM.read(quad), i32x4.add(nearer, diagonalM)));
      }
      const rowDistances = distanceM.subarray(row * tiles.width);
      sweepRow(tiles, rowDistances, <i32>columnM, true);
      sweepRow(tiles, rowDistances, <i32>columnM, false);
    }
  }
  const normalisedDistance = tiles.getFloats(coast_distance);
  for (let tile = 0; tile < tiles.count; tile += 4) {
    normalisedDistance.writeFour(tile, saturate(scale(toFloats(distanceM.readFour(tile)), 1 / <f32>MAX_COAST_DISTANCE_M)));
  }
}
