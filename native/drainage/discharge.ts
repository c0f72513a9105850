import {
  Bytes, Floats, IS_DRY, IS_VOLCANIC, IS_WETLAND, NO_TILE, Slot, TORUS, Tiles, isAbove, add, isBelow, selectLanes, div, hypot,
  mul, scale, splat, hasAnyTag, applyMask,
} from '../core';
import { ceilingM, discharge, drainsTo, tags } from './slots';

declare const heightM: Slot;
declare const runoffMm: Slot;

const KM_PER_MM: f32 = 1e-6;
/** Runoff saturates toward this limit. Otherwise every rainforest tile would exceed the river threshold. */
const MAX_RUNOFF_MM: f32 = 600;
const VOLCANIC_SPRINGS_MM: f32 = 250;
/** The fraction of a wetland's runoff that is released. The rest is retained and evaporates. */
const WETLAND_RELEASE: f32 = 0.6;

@inline function getTileAreaKm2(tiles: Tiles, row: i32, meanKm2: f32): f32 {
  return tiles.topology == TORUS ? meanKm2 : meanKm2 * Mathf.PI / 2 * Mathf.cos(tiles.getLatitudeRad(row));
}

/**
 * Writes each land tile's local runoff to `discharge`, in km³ per year, multiplied by the `catchmentFraction` that
 * reaches streams. Writes 0 for water tiles and for tiles at or above `ceilingM`.
 */
export function computeLocalRunoff(tiles: Tiles, rowStart: i32, rowEnd: i32, meanKm2: f32, catchmentFraction: f32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    const km3PerMm = getTileAreaKm2(tiles, row, meanKm2) * KM_PER_MM * catchmentFraction;
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const bits = tiles.getUint16s(tags).read(quad), metres = tiles.getFloats(heightM).read(quad);
      const releaseFraction = selectLanes(hasAnyTag(bits, IS_DRY), splat(0), selectLanes(hasAnyTag(bits, IS_WETLAND), splat(WETLAND_RELEASE), splat(1)));
      const rawRunoffMm = tiles.getFloats(runoffMm).read(quad);
      const limitedRunoffMm = div(rawRunoffMm, hypot(splat(1), scale(rawRunoffMm, 1 / MAX_RUNOFF_MM)));
      const totalRunoffMm = add(mul(limitedRunoffMm, releaseFraction), applyMask(hasAnyTag(bits, IS_VOLCANIC), splat(VOLCANIC_SPRINGS_MM)));
      tiles.getFloats(discharge).write(quad, applyMask(v128.and(isAbove(metres, 0), isBelow(metres, tiles.getNumber(ceilingM))), scale(totalRunoffMm, km3PerMm)));
    }
  }
}

/**
 * Adds each tile's `discharge` to that of all tiles downstream of it. `pendingInflows` is scratch memory that counts
 * each tile's unprocessed upstream neighbours; a traversal stops at the first tile whose count is not zero.
 */
export function accumulateDischarge(tiles: Tiles, pendingInflows: Bytes): void {
  const receivers = tiles.getInts(drainsTo), water: Floats = tiles.getFloats(discharge);
  const DONE: u8 = 255;
  memory.fill(pendingInflows.getAddress(0), 0, tiles.count);
  for (let tile = 0; tile < tiles.count; tile++) if (receivers[tile] != NO_TILE) pendingInflows[receivers[tile]] += 1;
  for (let source = 0; source < tiles.count; source++) {
    for (let tile = source; receivers[tile] != NO_TILE && pendingInflows[tile] == 0; tile = receivers[tile]) {
      pendingInflows[tile] = DONE;
      water[receivers[tile]] += water[tile];
      pendingInflows[receivers[tile]] -= 1;
    }
  }
}
