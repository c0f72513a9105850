import { Slot, Tiles, add, clamp, scale, sub } from '../core';
import { MONTHS, getCellAspect, gaussian, getEastColumn, getLatitudeDeg, getMonthlyIndex, getNorthRow, sinDeg, getSouthRow, getWestColumn } from './cells';
import { computeZonalAnomalies, smoothValuesAcrossRows, smoothValuesAlongRow } from './smoothing';

declare const cellKm: Slot, spin: Slot, tropicsDeg: Slot, airC: Slot, beltEastMs: Slot, beltNorthMs: Slot;
declare const heatLowHpa: Slot, polarHeatLowHpa: Slot, heatLowKm: Slot, friction: Slot, warmthAboveRowC: Slot;
declare const anomalyHpa: Slot, windEastMs: Slot, windNorthMs: Slot;

/** The geostrophic wind speed, in m/s, for a pressure gradient of 1 hPa/km, with Earth's polar Coriolis parameter. */
const MS_PER_HPA_PER_KM: f32 = 571;
const MAX_WIND_MS: f32 = 20;

@inline function getHeatLowScale(cells: Tiles): f32 { return cells.getNumber(heatLowKm) / cells.getNumber(cellKm); }

/**
 * Computes pressure anomalies and smooths them along each row. Thermal lows form where the air is warmer than the zonal
 * mean.
 */
export function computePressureAnomalies(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const temperatureAnomaly = cells.getFloats(warmthAboveRowC), pressure = cells.getFloats(anomalyHpa);
  for (let row = rowStart; row < rowEnd; row++) {
    computeZonalAnomalies(cells, row, cells.getFloats(airC), temperatureAnomaly);
    const tropical = gaussian(getLatitudeDeg(cells, row), 1.3 * cells.getNumber(tropicsDeg));
    const hpaPerC = tropical * cells.getNumber(heatLowHpa) + (1 - tropical) * cells.getNumber(polarHeatLowHpa);
    for (let index = getMonthlyIndex(cells, 0, row); index < getMonthlyIndex(cells, 0, row + 1); index += 4) {
      pressure.writeFour(index, clamp(scale(temperatureAnomaly.readFour(index), -hpaPerC), -40, 40));
    }
    smoothValuesAlongRow(cells, row, pressure, getHeatLowScale(cells), getHeatLowScale(cells));
  }
}

export function smoothPressureAnomalies(cells: Tiles): void { smoothValuesAcrossRows(cells, cells.getFloats(anomalyHpa), getHeatLowScale(cells)); }

/**
 * Computes each cell's wind: the zonal belt wind plus the wind that balances the pressure gradient, Coriolis force and
 * friction.
 */
export function computeWinds(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const pressure = cells.getFloats(anomalyHpa), acrossRows = MS_PER_HPA_PER_KM / (2 * cells.getNumber(cellKm));
  for (let row = rowStart; row < rowEnd; row++) {
    const coriolis = cells.getNumber(spin) * sinDeg(getLatitudeDeg(cells, row)), alongRow = acrossRows / getCellAspect(cells, row);
    const drag = cells.getNumber(friction), response: f32 = 1 / (drag * drag + coriolis * coriolis);
    for (let column = 0; column < cells.width; column++) {
      const first = getMonthlyIndex(cells, column, row);
      const west = getMonthlyIndex(cells, getWestColumn(cells, column), row), east = getMonthlyIndex(cells, getEastColumn(cells, column), row);
      const north = getMonthlyIndex(cells, column, getNorthRow(row)), south = getMonthlyIndex(cells, column, getSouthRow(cells, row));
      for (let month = 0; month < MONTHS; month += 4) {
        const eastForce =
          scale(sub(pressure.readFour(west + month), pressure.readFour(east + month)), alongRow * response);
        const northForce =
          scale(sub(pressure.readFour(south + month), pressure.readFour(north + month)), acrossRows * response);
        const eastMs = add(scale(eastForce, drag), scale(northForce, coriolis));
        const northMs = sub(scale(northForce, drag), scale(eastForce, coriolis));
        const beltEast = cells.getFloats(beltEastMs).readFour(row * MONTHS + month);
        const beltNorth = cells.getFloats(beltNorthMs).readFour(row * MONTHS + month);
        cells.getFloats(windEastMs).writeFour(first + month, clamp(add(beltEast, eastMs), -MAX_WIND_MS, MAX_WIND_MS));
        cells.getFloats(windNorthMs).writeFour(first + month, clamp(add(beltNorth, northMs), -MAX_WIND_MS, MAX_WIND_MS));
      }
    }
  }
}
