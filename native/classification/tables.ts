import { Floats, Slot, Tiles, Uint16s, splat, applyMask } from '../core';

declare const isWater: Slot;

export function lookUpUint16s(tiles: Tiles, rowStart: i32, rowEnd: i32, indices: Uint16s, table: Uint16s, target: Uint16s): void {
  for (let tile = rowStart * tiles.width, end = rowEnd * tiles.width; tile < end; tile++) target[tile] = table[indices[tile]];
}

/** Writes `table[indices[tile]]` to `target`. Indices above `lastIndex` are clamped to it. */
export function lookUpFloats(tiles: Tiles, rowStart: i32, rowEnd: i32, indices: Uint16s, table: Floats, lastIndex: i32, target: Floats): void {
  for (let tile = rowStart * tiles.width, end = rowEnd * tiles.width; tile < end; tile++) target[tile] = table[min(lastIndex, <i32>indices[tile])];
}

/** Counts the tiles of `medium` (1 for water, 0 for land) whose value is in [`low`, `high`). */
export function countTilesInRange(tiles: Tiles, medium: i32, values: Floats, low: f32, high: f32): i32 {
  let count = 0;
  for (let tile = 0; tile < tiles.count; tile += 4) {
    const value = values.readFour(tile);
    const validLanes = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(tiles.count - tile));
    const inMedium = applyMask(validLanes, i32x4.eq(tiles.getBytes(isWater).readFour(tile), i32x4.splat(medium)));
    count += popcnt(i32x4.bitmask(applyMask(inMedium, v128.and(f32x4.ge(value, splat(low)), f32x4.lt(value, splat(high))))));
  }
  return count;
}
