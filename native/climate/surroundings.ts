import { Floats, Slot, Tiles } from '../core';
import { getCellAspect, clampScalar } from './cells';

declare const cellKm: Slot, landShare: Slot, groundKm: Slot, ridgeKm: Slot, landToEast: Slot, landToWest: Slot;
declare const wallToEastKm: Slot, wallToWestKm: Slot, jetCorridor: Slot;

const JET_SCALE_KM: f32 = 2200;
const COAST_SCALE_KM: f32 = 1600;
const LEE_SCALE_KM: f32 = 600;

/**
 * Writes to `output`, for each cell in `row`, the mean (or maximum, if `useMax`) of `values` to its west (if
 * `westward`) or east, weighted by exponential decay over `decayKm`.
 */
function scanRow(cells: Tiles, row: i32, values: Floats, output: Floats, decayKm: f32, westward: bool, useMax: bool): void {
  const width = cells.width;
  const stepKm = cells.getNumber(cellKm) * getCellAspect(cells, row), weight = stepKm / (stepKm + decayKm);
  let accumulator: f32 = 0;
  for (let pass = 0; pass < 2; pass++) {
    for (let step = 0; step < width; step++) {
      const cell = row * width + (westward ? step : width - 1 - step);
      output[cell] = accumulator;
      accumulator = useMax ? max(values[cell], accumulator * (1 - weight)) : accumulator + (values[cell] - accumulator) * weight;
    }
  }
}

/**
 * Writes to `barrierKm`, for each cell in `row`, the height of the ridges to its west (if `westward`) or east above its
 * mean elevation, clamped to [0, 1.5] km.
 */
function computeBarrierHeights(cells: Tiles, row: i32, barrierKm: Floats, decayKm: f32, westward: bool): void {
  scanRow(cells, row, cells.getFloats(ridgeKm), barrierKm, decayKm, westward, true);
  for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
    barrierKm[cell] = clampScalar(barrierKm[cell] - cells.getFloats(groundKm)[cell], 0, 1.5);
  }
}

/** Computes the land fraction and barrier height to the east and west of each cell, and the low-level jet corridor. */
export function computeZonalTerrainFeatures(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const eastLand = cells.getFloats(landToEast), corridor = cells.getFloats(jetCorridor);
  for (let row = rowStart; row < rowEnd; row++) {
    scanRow(cells, row, cells.getFloats(landShare), eastLand, COAST_SCALE_KM, false, false);
    scanRow(cells, row, cells.getFloats(landShare), cells.getFloats(landToWest), COAST_SCALE_KM, true, false);
    computeBarrierHeights(cells, row, cells.getFloats(wallToEastKm), LEE_SCALE_KM, false);
    computeBarrierHeights(cells, row, cells.getFloats(wallToWestKm), LEE_SCALE_KM, true);
    // A low-level jet flows poleward between a mountain barrier to the west and an ocean high to the east.
    computeBarrierHeights(cells, row, corridor, JET_SCALE_KM, true);
    for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
      const lowland = cells.getFloats(landShare)[cell] * clampScalar(1.5 - cells.getFloats(groundKm)[cell] * 1.5, 0, 1);
      corridor[cell] = clampScalar((corridor[cell] - 0.3) * 2, 0, 1) * clampScalar((0.85 - eastLand[cell]) * 3, 0, 1) * lowland;
    }
  }
}
