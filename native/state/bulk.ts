import { Bytes, clamp, Floats, hashCounters, Ints, offset, scale, Tiles, roundToInts, applyMask, Uint16s } from '../core';
import { getFirstQuadTile } from './blocks';

/**
 * Copies `byteCount` bytes between arrays that are padded to full vectors. Avoids `memory.copy`, which copies shared
 * memory one word at a time.
 */
export function copyBytes(tiles: Tiles, source: usize, target: usize, byteCount: usize): void {
  for (let byteOffset: usize = 0; byteOffset < byteCount; byteOffset += 16) v128.store(target + byteOffset, v128.load(source + byteOffset));
}

export function clearBytes(start: usize, byteCount: usize): void { memory.fill(start, 0, byteCount); }

/** Hashes `byteCount` bytes at `source` into the 128-bit `digest`. */
export function digestBytes(tiles: Tiles, source: usize, byteCount: usize, digest: Ints): void {
  const byteLanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let state = digest.readFour(0);
  for (let byteOffset: usize = 0; byteOffset < byteCount; byteOffset += 16) {
    const rotated = v128.shuffle<i32>(state, state, 1, 2, 3, 0);
    const inArray = i8x16.lt_u(byteLanes, i8x16.splat(<i8>min<usize>(byteCount - byteOffset, 16)));
    state = hashCounters(1, v128.xor(rotated, applyMask(inArray, v128.load(source + byteOffset))));
  }
  digest.writeFour(0, state);
}

export function quantiseField(tiles: Tiles, rowStart: i32, rowEnd: i32, values: Floats, bytes: Bytes, minValue: f32, stepsPerUnit: f32): void {
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    bytes.writeFour(tile, roundToInts(clamp(scale(offset(values.readFour(tile), -minValue), stepsPerUnit), 0, 255)));
  }
}

export function countTilesByBiome(tiles: Tiles, biome: Uint16s, tilesByBiome: Ints): void {
  for (let tile = 0, count = tiles.count; tile < count; tile++) tilesByBiome[biome[tile]] += 1;
}
