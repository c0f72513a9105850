import {
  FLAT, TORUS, Tiles, add, maxLanes, hashCounter, mix, mul, offset, scale, smoothstep, splat, square, sub, toFloats, roundToInts,
} from '../core';

// Terrain generators use map coordinates with x in [0, 2) and y in [0, 1) at any tile count, so that a seed gives the
// same large-scale shapes at every map size.

@inline export function getMapX(tiles: Tiles, column: i32, row: i32): v128 {
  const centres = offset(f32x4(0, 1, 2, 3), <f32>column + (row & 1 ? <f32>0.75 : <f32>0.25));
  return scale(centres, 2 / <f32>tiles.width);
}

@inline export function getMapY(tiles: Tiles, row: i32): f32 {
  return (<f32>row + 0.5) / <f32>tiles.height;
}

/**
 * Returns the shortest signed eastward offset from `x` to `target`, in map coordinates. The offset wraps around unless
 * the topology is flat.
 */
@inline export function getEastOffset(tiles: Tiles, x: v128, target: f32): v128 {
  const delta = sub(splat(target), x);
  return tiles.topology == FLAT ? delta : sub(delta, scale(f32x4.nearest(scale(delta, 0.5)), 2));
}

@inline export function getSouthOffset(tiles: Tiles, y: v128, target: f32): v128 {
  const delta = sub(splat(target), y);
  return tiles.topology == TORUS ? sub(delta, f32x4.nearest(delta)) : delta;
}

/**
 * Returns 1 on a map edge that does not wrap, falling smoothly to 0 at the distance `radius` from it. Returns 0
 * everywhere on a torus.
 */
@inline export function computeEdgeProximity(tiles: Tiles, x: v128, y: v128, radius: f32): v128 {
  if (tiles.topology == TORUS) return splat(0);
  const polar = smoothstep(f32x4.abs(offset(y, -0.5)), 0.5 - radius, 0.5);
  return tiles.topology == FLAT ? maxLanes(polar, smoothstep(f32x4.abs(offset(x, -1)), 1 - radius, 1)) : polar;
}

/** Returns 1 at a `distance` of 0, falling smoothly to 0 at ±`radius`. */
@inline export function computeBump(distance: v128, radius: f32): v128 {
  return square(maxLanes(splat(0), sub(splat(1), square(scale(distance, 1 / radius)))));
}

@inline function computeCornerGradient(key: v128, x: v128, y: v128): v128 {
  const bits = i32x4.mul(v128.xor(key, i32x4.shr_u(key, 15)), i32x4.splat(0x27d4eb2d));
  return add(mul(toFloats(bits), x), mul(toFloats(i32x4.shl(bits, 9)), y));
}

@inline function getLatticeKey(cell: v128, period: i32, stride: i32): v128 {
  return i32x4.mul(v128.and(cell, i32x4.splat(period - 1)), i32x4.splat(stride));
}

@inline function smoothFraction(fraction: v128): v128 {
  return mul(square(fraction), offset(scale(fraction, -2), 3));
}

/**
 * Returns gradient noise that is periodic over the map in both axes, with a standard deviation of 0.35. `frequency` is
 * the number of lattice cells over the map's height, and must be a power of two.
 */
@inline export function sampleGradientNoise(stream: u32, x: v128, y: v128, frequency: i32): v128 {
  const salt = hashCounter(stream, frequency);
  // Each octave has its own origin. Otherwise all octaves would be zero at the same lattice points.
  const latticeX = offset(scale(x, <f32>frequency), <f32>(salt & 255) * (1.0 / 256));
  const latticeY = offset(scale(y, <f32>frequency), <f32>(salt >> 24) * (1.0 / 256));
  const cellX = f32x4.floor(latticeX), cellY = f32x4.floor(latticeY);
  const westX = sub(latticeX, cellX), northY = sub(latticeY, cellY);
  const eastX = offset(westX, -1), southY = offset(northY, -1);
  const column = roundToInts(cellX), row = roundToInts(cellY), one = i32x4.splat(1);
  const west = getLatticeKey(column, 2 * frequency, 0x1dde90c9);
  const east = getLatticeKey(i32x4.add(column, one), 2 * frequency, 0x1dde90c9);
  const north = i32x4.add(getLatticeKey(row, frequency, 0x43c42e4d), i32x4.splat(salt));
  const south = i32x4.add(getLatticeKey(i32x4.add(row, one), frequency, 0x43c42e4d), i32x4.splat(salt));
  const weightX = smoothFraction(westX);
  const top = mix(computeCornerGradient(i32x4.add(north, west), westX, northY), computeCornerGradient(i32x4.add(north, east), eastX, northY), weightX);
  const bottom = mix(computeCornerGradient(i32x4.add(south, west), westX, southY), computeCornerGradient(i32x4.add(south, east), eastX, southY), weightX);
  return scale(mix(top, bottom, smoothFraction(northY)), 1.75 / 2147483648.0);
}

/** Returns the noise frequency limit for the grid: half of `max(height, width / 2)`, clamped to [32, 512]. */
@inline export function getMaxNoiseFrequency(tiles: Tiles): i32 {
  return max(32, min(512, max(tiles.height, tiles.width / 2) / 2));
}

/**
 * Returns the sum of the noise octaves from `minFrequency` to `maxFrequency`, each with `gain` times the amplitude of
 * the previous one.
 */
export function sampleFractalNoise(stream: u32, x: v128, y: v128, minFrequency: i32, maxFrequency: i32, gain: f32): v128 {
  let sum = splat(0);
  let amplitude: f32 = 1;
  for (let frequency = minFrequency; frequency <= maxFrequency; frequency *= 2) {
    sum = add(sum, scale(sampleGradientNoise(stream, x, y, frequency), amplitude));
    amplitude *= gain;
  }
  return sum;
}

/**
 * Returns ridged multifractal noise, from 0 to about 1, over the octaves from `minFrequency` to `maxFrequency`. Each
 * octave has more amplitude near the crests of the previous one.
 */
export function sampleRidgedNoise(stream: u32, x: v128, y: v128, minFrequency: i32, maxFrequency: i32): v128 {
  let sum = splat(0);
  let amplitude = splat(0.6);
  for (let frequency = minFrequency; frequency <= maxFrequency; frequency *= 2) {
    const crest = square(sub(splat(1), f32x4.abs(sampleGradientNoise(stream, x, y, frequency))));
    sum = add(sum, mul(crest, amplitude));
    amplitude = mul(amplitude, offset(scale(crest, 0.45), 0.3));
  }
  return sum;
}
