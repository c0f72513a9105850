import { Slot, splat, Tiles } from '../core';
import { getFirstQuadTile } from './blocks';
import { readField, computeRelaxationFactor, writeField, relaxValueByFactor } from './rates';

declare const stress: Slot;
declare const stressNext: Slot;
/** The equilibrium stress in the absence of fault slip. */
declare const tectonic_activity: Slot;
declare const eruptionNext: Slot;

const RELOAD_PER_YEAR: f32 = 0.12;

/** Relaxes fault stress toward `tectonic_activity`, and clears the previous turn's eruptions. */
export function stepTectonics(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  const reloadFactor = computeRelaxationFactor(tiles, splat(RELOAD_PER_YEAR));
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    writeField(tiles, stressNext, tile, relaxValueByFactor(readField(tiles, stress, tile), readField(tiles, tectonic_activity, tile), reloadFactor));
    // Skip zero entries, so that memory pages that were never written stay uncommitted.
    if (v128.any_true(readField(tiles, eruptionNext, tile))) writeField(tiles, eruptionNext, tile, splat(0));
  }
}
