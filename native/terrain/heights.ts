import {
  Floats, Ints, Tiles, isAbove, add, selectLanes, clamp, maxLanes, minLanes, mix, mul, offset, linearStep, scale, splat,
} from '../core';
import { crust, reliefM, uplift } from './slots';

/** Heights are integer metres within ± this limit, so that the drainage queue can have one bucket per metre. */
const MAX_HEIGHT_M: f32 = 32000;

/**
 * Counts the first `count` entries of `values` into `binCount` equal `bins` from `low` to `high`. Values out of range
 * are counted in the first or last bin.
 */
export function computeHistogram(tiles: Tiles, values: Floats, count: i32, low: f32, high: f32, bins: Ints, binCount: i32): void {
  memory.fill(bins.getAddress(0), 0, binCount * 4);
  const perUnit = <f32>binCount / (high - low);
  for (let index = 0; index < count; index++) {
    const bin = <i32>((values[index] - low) * perUnit);
    bins[max(0, min(binCount - 1, bin))] += 1;
  }
}

/**
 * Writes to `reliefM` heights with the correct order but an uncalibrated scale. Land height increases with `uplift` and
 * with the excess of `crust` over `seaLevel`. Sea depth is proportional to the amount by which `crust` is below
 * `seaLevel`.
 */
export function computeDraftHeights(tiles: Tiles, rowStart: i32, rowEnd: i32, seaLevel: f32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const freeboard = offset(tiles.getFloats(crust).read(quad), -seaLevel);
      const fromShore = offset(scale(linearStep(freeboard, 0, 0.25), 0.8), 0.2);
      const land = add(scale(mul(tiles.getFloats(uplift).read(quad), fromShore), 6000), scale(linearStep(freeboard, 0, 1.2), 900));
      const sea = clamp(scale(freeboard, 5000), -16000, -1);
      tiles.getFloats(reliefM).write(quad, f32x4.nearest(selectLanes(isAbove(freeboard, 0), clamp(land, 1, 16000), sea)));
    }
  }
}

/**
 * Remaps the relief through `curve`, an increasing piecewise-linear function of (draft, metres) pairs. Preserves the
 * land mask and never reverses a slope.
 */
export function remapHeights(tiles: Tiles, rowStart: i32, rowEnd: i32, curve: Floats, pointCount: i32): void {
  const heights = tiles.getFloats(reliefM);
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const draft = heights.read(quad);
      let metres = splat(curve[1]);
      for (let point = 2; point < 2 * pointCount; point += 2) {
        metres = add(metres, scale(linearStep(draft, curve[point - 2], curve[point]), curve[point + 1] - curve[point - 1]));
      }
      metres = f32x4.nearest(metres);
      heights.write(quad, selectLanes(isAbove(draft, 0), maxLanes(splat(1), metres), minLanes(splat(-1), metres)));
    }
  }
}

/**
 * Returns a pixel's contribution to a tile, as (land weight, weighted land metres, water weight, weighted water
 * metres).
 */
@inline function weightPixel(metres: f32, weight: f32): v128 {
  return scale(metres > 0 ? f32x4(1, metres, 0, 0) : f32x4(0, 0, 1, metres), weight);
}

@inline function sampleBilinear(source: Floats, width: i32, height: i32, wraps: bool, x: f32, y: f32): v128 {
  const column = Mathf.floor(x), row = Mathf.floor(y);
  const fractionX = x - column, fractionY = y - row;
  const west = column < 0 ? (wraps ? width - 1 : 0) : min(<i32>column, width - 1);
  const east = <i32>column + 1 < width ? <i32>column + 1 : wraps ? 0 : width - 1;
  const north = source.subarray(max(0, <i32>row) * width), south = source.subarray(min(height - 1, <i32>row + 1) * width);
  const top = add(weightPixel(north[west], 1 - fractionX), weightPixel(north[east], fractionX));
  return mix(top, add(weightPixel(south[west], 1 - fractionX), weightPixel(south[east], fractionX)), splat(fractionY));
}

/**
 * Resamples the heightmap `source` to the tiles. Each tile is land or water by weighted majority of its pixels, and
 * takes the mean height of that majority. A mean over all pixels would submerge coasts next to deep sea.
 */
export function resampleRelief(tiles: Tiles, rowStart: i32, rowEnd: i32, source: Floats, width: i32, height: i32, wraps: bool): void {
  const heights = tiles.getFloats(reliefM);
  const pixelsPerColumn = <f32>width / <f32>tiles.width, pixelsPerRow = <f32>height / <f32>tiles.height;
  const samples = min(5, <i32>Mathf.ceil(max(pixelsPerColumn, pixelsPerRow)));
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column++) {
      let sums = splat(0);
      for (let sample = 0; sample < samples * samples; sample++) {
        const x = (<f32>column + (<f32>(sample % samples) + 0.5) / <f32>samples) * pixelsPerColumn - 0.5;
        const y = (<f32>row + (<f32>(sample / samples) + 0.5) / <f32>samples) * pixelsPerRow - 0.5;
        sums = add(sums, sampleBilinear(source, width, height, wraps, x, y));
      }
      const land = f32x4.extract_lane(sums, 0), water = f32x4.extract_lane(sums, 2);
      const isLand = land == water ? ((column + row) & 1) == 0 : land > water;
      heights[row * tiles.width + column] = isLand ? f32x4.extract_lane(sums, 1) / land : f32x4.extract_lane(sums, 3) / water;
    }
  }
}

export function roundRelief(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  const heights = tiles.getFloats(reliefM);
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const metres = heights.read(quad);
      const roundedM = f32x4.nearest(clamp(metres, -MAX_HEIGHT_M, MAX_HEIGHT_M));
      heights.write(quad, selectLanes(isAbove(metres, 0), maxLanes(splat(1), roundedM), roundedM));
    }
  }
}
