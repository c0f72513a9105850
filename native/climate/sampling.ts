import { Floats, Tiles, mix, splat } from '../core';
import { clampScalar } from './cells';

// Bilinear interpolation from cells to tiles in two steps: the two cell rows around a tile row are blended into a
// strip, and each tile then interpolates between two adjacent strip entries. A strip has a ghost cell at each end, so
// indices never wrap.

/**
 * Interpolates `source` at the latitude of tile row `row` into `strip`. `source` has `columns / 2` rows of `columns`
 * cells, with `stride` floats per cell. Returns a view that starts at the first float after the strip.
 */
export function interpolateCellStrip(tiles: Tiles, columns: i32, row: i32, source: Floats, stride: i32, strip: Floats): Floats {
  const rows = <f32>(columns / 2), position = clampScalar(((<f32>row + 0.5) * rows) / <f32>tiles.height - 0.5, 0, rows - 1.001);
  const length = columns * stride, fraction = splat(position - floor(position));
  const north = source.subarray(<i32>position * length), south = north.subarray(length);
  for (let index = 0; index < length; index += 4) strip.writeFour(stride + index, mix(north.readFour(index), south.readFour(index), fraction));
  for (let index = 0; index < stride; index += 4) {
    strip.writeFour(index, strip.readFour(length + index));
    strip.writeFour(length + stride + index, strip.readFour(stride + index));
  }
  return strip.subarray(length + 2 * stride);
}

export const POSITION_FRACTION_BITS = 16;

/**
 * Returns the position of the tile at (`column`, `row`) along a strip, in cells, as a fixed-point number with
 * `POSITION_FRACTION_BITS` fraction bits. A `column` past the end of the row is clamped to the last column.
 */
@inline export function getStripPosition(tiles: Tiles, positionStep: i32, column: i32, row: i32): i32 {
  return min(column, tiles.width - 1) * positionStep + ((positionStep * (1 + 2 * (row & 1))) >> 2) + (1 << (POSITION_FRACTION_BITS - 1));
}

@inline export function getStripPositionStep(tiles: Tiles, columns: i32): i32 { return (columns << POSITION_FRACTION_BITS) / tiles.width; }

/**
 * Returns the first four floats of the strip entries adjacent to the fixed-point `position`, linearly interpolated.
 * Each entry has `stride` floats.
 */
@inline export function sampleStrip(strip: Floats, stride: i32, position: i32): v128 {
  const west = (position >> POSITION_FRACTION_BITS) * stride, fraction = <f32>(position & ((1 << POSITION_FRACTION_BITS) - 1)) * (<f32>1 / <f32>(1 << POSITION_FRACTION_BITS));
  return mix(strip.readFour(west), strip.readFour(west + stride), splat(fraction));
}

/**
 * Returns a vector of component `lane` of `first`, `second`, `third` and `fourth`. When it is called for several lanes
 * of the same vectors, the compiler eliminates the duplicate shuffles.
 */
@inline export function transposeLane(first: v128, second: v128, third: v128, fourth: v128, lane: i32): v128 {
  const left = lane < 2 ? v128.shuffle<f32>(first, second, 0, 4, 1, 5) : v128.shuffle<f32>(first, second, 2, 6, 3, 7);
  const right = lane < 2 ? v128.shuffle<f32>(third, fourth, 0, 4, 1, 5) : v128.shuffle<f32>(third, fourth, 2, 6, 3, 7);
  return lane & 1 ? v128.shuffle<f32>(left, right, 2, 3, 6, 7) : v128.shuffle<f32>(left, right, 0, 1, 4, 5);
}

/** Returns the sample for the tile in `lane` of a quad, from a `strip` with one vector per cell. */
@inline export function sampleLane(tiles: Tiles, strip: Floats, positionStep: i32, column: i32, row: i32, lane: i32): v128 {
  return sampleStrip(strip, 4, getStripPosition(tiles, positionStep, column + lane, row));
}
