import { Floats, IS_WATER, Ints, Tiles, HostArray, hasAnyTag, getThreadScratch } from '../core';

// A kernel that reads no neighbours treats the map as one flat array, four tiles at a time, so every write is a full
// vector; the last write may extend into the array's padding. A large kernel runs several short loops over each block
// of `BLOCK_TILES` tiles, because out-of-order execution overlaps the iterations of a short loop body but not those of
// a long one.

export const BLOCK_TILES = 512;

/**
 * The offset, in floats, of the first scratch buffer. The thread scratch memory before it is reserved for cell strips.
 */
const BUFFERS_OFFSET = 1024;
/**
 * The length of a scratch buffer in floats. It includes padding, because a full vector may be written at a block's last
 * tile.
 */
const BUFFER_FLOATS = BLOCK_TILES + 16;
const MAX_BUFFERS = 16;

/**
 * Returns the first multiple of four at or after the start of row `rowStart`. A row range processes the quads that
 * begin in it.
 */
@inline export function getFirstQuadTile(tiles: Tiles, rowStart: i32): i32 { return (rowStart * tiles.width + 3) & ~3; }
/**
 * Returns the first block boundary at or after the start of row `rowStart`. A row range processes the blocks that begin
 * in it, so blocks do not depend on the thread count.
 */
@inline export function getFirstBlockStart(tiles: Tiles, rowStart: i32): i32 { return (rowStart * tiles.width + BLOCK_TILES - 1) & -BLOCK_TILES; }
@inline export function getBlockEnd(tiles: Tiles, start: i32): i32 { return min(start + BLOCK_TILES, tiles.count); }

/** Returns the index of the first tile of `row`, or the block's `start` if that is greater. */
@inline export function getRowStartInBlock(tiles: Tiles, row: i32, start: i32): i32 { return max(start, row * tiles.width); }
@inline export function getRowEndInBlock(tiles: Tiles, row: i32, end: i32): i32 { return min(end, (row + 1) * tiles.width); }

/**
 * The index of a scratch buffer, which passes one value per tile of a block between loops. Each kernel defines its own
 * indices.
 */
export type ScratchBuffer = i32;

@inline function getScratchView(buffer: ScratchBuffer, tile: i32): Floats {
  return getThreadScratch().subarray(tile & (BLOCK_TILES - 1)).subarray(BUFFERS_OFFSET + buffer * BUFFER_FLOATS);
}

@inline export function readScratch(buffer: ScratchBuffer, tile: i32): v128 { return getScratchView(buffer, tile).readFour(0); }
@inline export function writeScratch(buffer: ScratchBuffer, tile: i32, value: v128): void { getScratchView(buffer, tile).writeFour(0, value); }

@inline export function fillScratch(buffer: ScratchBuffer, from: i32, to: i32, value: v128): void {
  for (let tile = from; tile < to; tile += 4) writeScratch(buffer, tile, value);
}

/**
 * A cursor over a list of the first tile indices of quads in a block, terminated by -1. Each thread has one list, so
 * creating a list invalidates earlier cursors.
 */
@unmanaged @final
export class QuadCursor {
  @inline get tile(): i32 { return changetype<Ints>(this)[0]; }
  @inline get isValid(): bool { return this.tile >= 0; }
  @inline get next(): QuadCursor { return changetype<QuadCursor>(changetype<Ints>(this).subarray(1)); }
}

@inline function listQuadsExcept<T>(bits: HostArray<T>, start: i32, end: i32, excludedWaterMask: i32): QuadCursor {
  const list = changetype<Ints>(getScratchView(MAX_BUFFERS, 0));
  let count = 0;
  for (let tile = start; tile < end; tile += 4) {
    list[count] = tile;
    count += <i32>(i32x4.bitmask(hasAnyTag(bits.readFour(tile), IS_WATER)) != excludedWaterMask);
  }
  list[count] = -1;
  return changetype<QuadCursor>(list);
}

/** Lists the quads from `start` to `end` that contain a land tile. `bits` is the `tags` or `isWater` array. */
@inline export function listLandQuads<T>(bits: HostArray<T>, start: i32, end: i32): QuadCursor { return listQuadsExcept<T>(bits, start, end, 0b1111); }
@inline export function listWaterQuads<T>(bits: HostArray<T>, start: i32, end: i32): QuadCursor { return listQuadsExcept<T>(bits, start, end, 0); }
