import { Floats, Tiles, mix, scale, getThreadScratch, toFloats } from '../core';
import { POSITION_FRACTION_BITS, transposeLane, interpolateCellStrip, getStripPosition, getStripPositionStep } from '../climate/sampling';
import { ScratchBuffer, writeScratch, getRowStartInBlock, getRowEndInBlock } from './blocks';

@inline function interpolateStrip(strip: Floats, position: i32, weight: v128): v128 {
  const west = strip.subarray(4 * (position >>> POSITION_FRACTION_BITS));
  return mix(west.readFour(0), west.readFour(4), weight);
}

@inline function sampleRow(tiles: Tiles, row: i32, start: i32, end: i32, columns: i32, source: Floats, firstBuffer: ScratchBuffer, bufferCount: i32): void {
  const strip = getThreadScratch(), from = getRowStartInBlock(tiles, row, start), to = getRowEndInBlock(tiles, row, end);
  interpolateCellStrip(tiles, columns, row, source, 4, strip);
  const step = getStripPositionStep(tiles, columns), stride = i32x4.splat(4 * step), fractionMask = i32x4.splat((1 << POSITION_FRACTION_BITS) - 1);
  let position = getStripPosition(tiles, step, from - row * tiles.width, row);
  let positions = i32x4(position, position + step, position + 2 * step, position + 3 * step);
  for (let tile = from; tile < to; tile += 4, position += 4 * step, positions = i32x4.add(positions, stride)) {
    const weights = scale(toFloats(v128.and(positions, fractionMask)), <f32>1 / <f32>(1 << POSITION_FRACTION_BITS));
    const a = interpolateStrip(strip, position, v128.shuffle<f32>(weights, weights, 0, 0, 0, 0));
    const b = interpolateStrip(strip, position + step, v128.shuffle<f32>(weights, weights, 1, 1, 1, 1));
    const c = interpolateStrip(strip, position + 2 * step, v128.shuffle<f32>(weights, weights, 2, 2, 2, 2));
    const d = interpolateStrip(strip, position + 3 * step, v128.shuffle<f32>(weights, weights, 3, 3, 3, 3));
    writeScratch(firstBuffer, tile, transposeLane(a, b, c, d, 0));
    writeScratch(firstBuffer + 1, tile, transposeLane(a, b, c, d, 1));
    if (bufferCount > 2) writeScratch(firstBuffer + 2, tile, transposeLane(a, b, c, d, 2));
    if (bufferCount > 3) writeScratch(firstBuffer + 3, tile, transposeLane(a, b, c, d, 3));
  }
}

/**
 * Interpolates the first `bufferCount` (2 to 4) components of `source`, which has one vector per cell, into the scratch
 * buffers starting at `firstBuffer`.
 */
@inline export function sampleCells(tiles: Tiles, start: i32, end: i32, columns: i32, source: Floats, firstBuffer: ScratchBuffer, bufferCount: i32): void {
  for (let row = start / tiles.width; row * tiles.width < end; row++) sampleRow(tiles, row, start, end, columns, source, firstBuffer, bufferCount);
}
