import {
  Floats, Slot, Tiles, add, clamp, div, maxLanes, hypot, mul, mulAdd, offset, clampNonNegative, linearStep, scale, splat, sub,
} from '../core';
import { KM_PER_DAY, MONTHS, getCellAspect, gaussian, getEastColumn, getLatitudeDeg, getMonthlyIndex, getNorthRow, getSouthRow, getWestColumn } from './cells';
import { computeZonalAnomalies, smoothValuesAcrossRows, smoothValuesAlongRow } from './smoothing';

declare const monthRainMm: Slot, cellKm: Slot, tropicsDeg: Slot, landShare: Slot, ridgeKm: Slot, windEastMs: Slot;
declare const windNorthMs: Slot, beltLift: Slot, warmthAboveRowC: Slot, rainAboveRowMm: Slot, currentC: Slot;
declare const slopeLift: Slot, leeSinking: Slot, heatLowCap: Slot, coldSeaSinking: Slot, monsoonSinking: Slot;
declare const landLift: Slot, landToEast: Slot, landToWest: Slot, wallToEastKm: Slot, wallToWestKm: Slot;
declare const jetCorridor: Slot, groundKm: Slot, rowSunWm2: Slot, coastLift: Slot, jetLift: Slot, plateauSinking: Slot;
declare const sunLift: Slot, breezeLift: Slot, convergence: Slot, lift: Slot;

const MONSOON_KM: f32 = 300;

/** Smoothly limits `value` to ±`limit`, so that the term stays bounded for extreme planet parameters. */
@inline function softClamp(value: v128, limit: f32): v128 { return div(scale(value, limit), hypot(value, splat(limit))); }

/** Writes to `output` the wind convergence of each cell in `row`, as a fraction of the cell's air per day. */
function computeConvergence(cells: Tiles, row: i32, output: Floats): void {
  const eastMs = cells.getFloats(windEastMs), northMs = cells.getFloats(windNorthMs);
  const perFace = KM_PER_DAY / (2 * cells.getNumber(cellKm) * getCellAspect(cells, row));
  const northFace = getCellAspect(cells, getNorthRow(row)), southFace = getCellAspect(cells, getSouthRow(cells, row));
  for (let column = 0; column < cells.width; column++) {
    const west = getMonthlyIndex(cells, getWestColumn(cells, column), row), east = getMonthlyIndex(cells, getEastColumn(cells, column), row);
    const north = getMonthlyIndex(cells, column, getNorthRow(row)), south = getMonthlyIndex(cells, column, getSouthRow(cells, row));
    for (let month = 0; month < MONTHS; month += 4) {
      const zonal = sub(eastMs.readFour(west + month), eastMs.readFour(east + month));
      const entering = scale(northMs.readFour(south + month), southFace);
      const meridional = sub(entering, scale(northMs.readFour(north + month), northFace));
      output.writeFour(getMonthlyIndex(cells, column, row) + month, softClamp(scale(add(zonal, meridional), perFace), 0.4));
    }
  }
}

@inline function getMonsoonScale(cells: Tiles): f32 { return MONSOON_KM / cells.getNumber(cellKm); }

/**
 * Writes each cell's precipitation anomaly from the zonal mean to `rainAboveRowMm` and smooths it along the row. The
 * westward smoothing scale is longer, because atmospheric waves propagate the response to a heat source westward.
 */
export function computeRainAnomalies(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    computeZonalAnomalies(cells, row, cells.getFloats(monthRainMm), cells.getFloats(rainAboveRowMm));
    smoothValuesAlongRow(cells, row, cells.getFloats(rainAboveRowMm), 6 * getMonsoonScale(cells), getMonsoonScale(cells));
  }
}

export function smoothRainAnomalies(cells: Tiles): void { smoothValuesAcrossRows(cells, cells.getFloats(rainAboveRowMm), getMonsoonScale(cells)); }

/** Returns the time-independent part of the lift of `cell`, from coasts, sea breezes, land fraction and elevation. */
function computeGeographicLift(cells: Tiles, cell: i32, tropical: f32, subtropical: f32): f32 {
  // A subtropical ocean high causes subsidence on its east side and weaker ascent on its west side.
  const eastCoast = cells.getFloats(landToWest)[cell] - cells.getFloats(landToEast)[cell];
  const coastal = subtropical * min(eastCoast, 0.3 * eastCoast) * cells.getNumber(coastLift);
  const land = cells.getFloats(landShare)[cell];
  const breezes = tropical * min<f32>(land * (1 - land) * 8, 1) * cells.getNumber(breezeLift);
  const plateau = cells.getFloats(groundKm)[cell] * cells.getNumber(plateauSinking);
  return coastal + breezes + land * cells.getNumber(landLift) - plateau;
}

/** Computes the ascent of air in each cell, as the natural logarithm of a factor on the precipitation rate. */
export function computeLift(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const ridge = cells.getFloats(ridgeKm), rainAnomaly = cells.getFloats(rainAboveRowMm), width = cells.width;
  for (let row = rowStart; row < rowEnd; row++) {
    computeConvergence(cells, row, cells.getFloats(convergence));
    const latitude = getLatitudeDeg(cells, row), scaledLatitude = abs(latitude) / cells.getNumber(tropicsDeg);
    const tropical = gaussian(scaledLatitude, 1.1), subtropical = gaussian(scaledLatitude - 1, 0.45);
    const acrossRows = KM_PER_DAY / (2 * cells.getNumber(cellKm)), alongRow = acrossRows / getCellAspect(cells, row);
    const heatSuppression = -tropical * cells.getNumber(heatLowCap), inversionStrength = tropical * cells.getNumber(coldSeaSinking);
    const descent = subtropical * cells.getNumber(monsoonSinking);
    const monsoonRow = row + <i32>(latitude * 0.25 * <f32>cells.height / 180);
    for (let column = 0; column < width; column++) {
      const cell = row * width + column, land = cells.getFloats(landShare)[cell];
      const eastSlope =
        alongRow * (ridge[row * width + getEastColumn(cells, column)] - ridge[row * width + getWestColumn(cells, column)]);
      const northSlope =
        acrossRows * (ridge[getNorthRow(row) * width + column] - ridge[getSouthRow(cells, row) * width + column]);
      const westBarrierKm = cells.getFloats(wallToWestKm)[cell], eastBarrierKm = cells.getFloats(wallToEastKm)[cell];
      const jet = subtropical * cells.getFloats(jetCorridor)[cell] * cells.getNumber(jetLift);
      const geographicLift = computeGeographicLift(cells, cell, tropical, subtropical);
      const monsoon = getMonthlyIndex(cells, (column + width / 10) % width, monsoonRow);
      for (let month = 0; month < MONTHS; month += 4) {
        const index = cell * MONTHS + month, rowIndex = row * MONTHS + month;
        const northMs = cells.getFloats(windNorthMs).readFour(index);
        const summer = linearStep(cells.getFloats(rowSunWm2).readFour(rowIndex), 150, 500);
        const eastMs = cells.getFloats(windEastMs).readFour(index), westerly = softClamp(scale(eastMs, 0.4), 1);
        // Air that has crossed a mountain barrier descends as a dry föhn wind.
        const descentKm = maxLanes(scale(westerly, westBarrierKm), scale(westerly, -eastBarrierKm));
        const ascentKm = add(scale(eastMs, eastSlope), scale(northMs, northSlope));
        let netLift = offset(cells.getFloats(beltLift).readFour(rowIndex), geographicLift);
        netLift = add(netLift, scale(summer, land * cells.getNumber(sunLift)));
        // The low-level jet intensifies storms, most strongly in winter.
        netLift = add(netLift, scale(offset(scale(summer, -0.75), 1), jet));
        netLift = sub(netLift, mul(descentKm, cells.getUniform(leeSinking)));
        netLift = mulAdd(softClamp(clampNonNegative(ascentKm), 0.8), cells.getUniform(slopeLift), netLift);
        // Over hot tropical land the cloud base is too high for rain to reach the ground.
        netLift = add(netLift, scale(softClamp(cells.getFloats(warmthAboveRowC).readFour(index), 10), heatSuppression));
        // A cold sea creates a temperature inversion that suppresses ascent.
        netLift = add(netLift, scale(softClamp(cells.getFloats(currentC).readFour(index), 4), inversionStrength));
        // Ascent in a summer monsoon causes subsidence west and poleward of it.
        const monsoonMm = sub(rainAnomaly.readFour(monsoon + month), rainAnomaly.readFour(index));
        netLift = sub(netLift, mul(softClamp(scale(monsoonMm, 0.01), 1), scale(summer, descent)));
        cells.getFloats(lift).writeFour(index, clamp(netLift, -6, 6));
      }
    }
  }
}
