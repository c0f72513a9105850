import { isAbove, selectLanes, Floats, mix, offset, clampNonNegative, Slot, splat, Tiles, applyMask } from '../core';
import { getFirstQuadTile } from './blocks';
import { readField, computeRelaxationFactor, NEGLIGIBLE, writeField, getStepYears } from './rates';

declare const biome: Slot;
declare const biomeNext: Slot;
declare const tags: Slot;
declare const tagsNext: Slot;
declare const progress: Slot;
declare const progressNext: Slot;
/** The biome that the tile's current running means classify as. */
declare const successor: Slot;
declare const tagsByBiome: Slot;

const MAX_PROGRESS: f32 = 255;

/**
 * Changes a tile's biome and tags to those of `successor` once the two biomes have differed for `yearsToChange` years.
 * While they are equal, `progress` decreases twice as fast as it increases while they differ.
 */
export function advanceSuccession(tiles: Tiles, rowStart: i32, rowEnd: i32, yearsToChange: f32): void {
  const progressStep = (MAX_PROGRESS * getStepYears(tiles)) / yearsToChange;
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    const currentBiome = tiles.getUint16s(biome).readFour(tile);
    const successorBiome = tiles.getUint16s(successor).readFour(tile);
    const before = readField(tiles, progress, tile);
    const after = selectLanes(i32x4.ne(currentBiome, successorBiome), offset(before, progressStep), clampNonNegative(offset(before, -2 * progressStep)));
    const changes = isAbove(after, MAX_PROGRESS);

    let tagBits = tiles.getUint16s(tags).readFour(tile);
    if (v128.any_true(changes)) {
      tagBits = selectLanes(changes, tiles.getUint16s(tagsByBiome).gather(applyMask(changes, successorBiome)), tagBits);
    }
    tiles.getUint16s(biomeNext).writeFour(tile, selectLanes(changes, successorBiome, currentBiome));
    tiles.getUint16s(tagsNext).writeFour(tile, tagBits);
    writeField(tiles, progressNext, tile, v128.andnot(after, changes));
  }
}

/**
 * Updates `mean` as an exponential moving average of `values` with a one-year time constant. Values may be negative, as
 * wind components are.
 */
export function updateRunningMean(tiles: Tiles, rowStart: i32, rowEnd: i32, values: Floats, mean: Floats): void {
  const weight = computeRelaxationFactor(tiles, splat(1));
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    const nextMean = mix(mean.readFour(tile), values.readFour(tile), weight);
    mean.writeFour(tile, applyMask(isAbove(f32x4.abs(nextMean), NEGLIGIBLE), nextMean));
  }
}
