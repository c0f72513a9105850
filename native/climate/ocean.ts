import { Slot, Tiles, add, mul, mulAdd, offset, clampNonNegative, linearStep, scale, splat, sub } from '../core';
import { KM_PER_DAY, MONTHS, getCellAspect, gaussian, getEastColumn, getLatitudeDeg, getNorthRow, sinDeg, getSouthRow, getWestColumn } from './cells';
import { getTransportBudget, computeTransportRates } from './transport';
import { computeYearMean } from './year';

declare const cellKm: Slot, landShare: Slot, beltEastMs: Slot, rowSeaC: Slot, windEastMs: Slot, windNorthMs: Slot;
declare const seaMemoryDays: Slot, equatorUpwelling: Slot, overturningC: Slot, landToWest: Slot, gyre: Slot;
declare const eastShore: Slot, seaGates: Slot, currentEastMs: Slot, currentNorthMs: Slot;

/** Current speed, in m/s, per unit of stream function difference across a cell. */
const GYRE_MS: f32 = 0.015;
const WIND_DRIFT: f32 = 0.02;
/** Eddy diffusivity in km²/day. */
const SEA_DIFFUSIVITY: f32 = 1000;
/** Cooling in degrees per day for each m/s of alongshore wind. */
const COAST_UPWELLING: f32 = 0.012;
const GYRE_SWEEPS = 12;
const GYRE_FRICTION: f32 = 0.15;
const GYRE_DECAY: f32 = 0.025;
/** The distance west of a coast over which the thermocline stays shallow. */
const SHALLOW_THERMOCLINE_KM: f32 = 3500;

/**
 * Solves the stream function of Stommel's gyre model: wind stress curl is integrated westward from each basin's east
 * coast, and the flow returns along the western boundary.
 */
export function solveGyres(cells: Tiles): void {
  const land = cells.getFloats(landShare), stream = cells.getFloats(gyre), shore = cells.getFloats(eastShore);
  const belts = cells.getFloats(beltEastMs), width = cells.width;
  const decayFactor = SHALLOW_THERMOCLINE_KM / (SHALLOW_THERMOCLINE_KM + cells.getNumber(cellKm));
  for (let iteration = 0; iteration < GYRE_SWEEPS; iteration++) {
    for (let row = 1; row < cells.height - 1; row++) {
      const shear = (computeYearMean(belts, (row - 1) * MONTHS) - computeYearMean(belts, (row + 1) * MONTHS)) / 2;
      let eastStream = stream[row * width], nearShore = shore[row * width];
      for (let column = width - 1; column >= 0; column--) {
        const cell = row * width + column, sea: f32 = 1 - land[cell];
        const neighbourSum = eastStream + stream[row * width + getWestColumn(cells, column)] + stream[cell - width] + stream[cell + width];
        eastStream = (sea * (eastStream + GYRE_FRICTION * neighbourSum + shear)) * (1 / (1 + 4 * GYRE_FRICTION + GYRE_DECAY));
        nearShore = land[cell] + sea * decayFactor * nearShore;
        stream[cell] = eastStream;
        shore[cell] = nearShore;
      }
    }
  }
}

function computeCurrents(cells: Tiles, row: i32): void {
  const stream = cells.getFloats(gyre), width = cells.width, drift = splat(WIND_DRIFT);
  const north = getNorthRow(row) * width, south = getSouthRow(cells, row) * width;
  const acrossRows = GYRE_MS / 2, alongRow = acrossRows / getCellAspect(cells, row);
  for (let column = 0; column < width; column++) {
    const cell = row * width + column;
    const eastMs = splat(acrossRows * (stream[south + column] - stream[north + column]));
    const northMs =
      splat(alongRow * (stream[row * width + getEastColumn(cells, column)] - stream[row * width + getWestColumn(cells, column)]));
    for (let index = cell * MONTHS; index < (cell + 1) * MONTHS; index += 4) {
      cells.getFloats(currentEastMs).writeFour(index, mulAdd(cells.getFloats(windEastMs).readFour(index), drift, eastMs));
      cells.getFloats(currentNorthMs).writeFour(index, mulAdd(cells.getFloats(windNorthMs).readFour(index), drift, northMs));
    }
  }
}

/**
 * Computes each cell's sea heat budget: advection of the zonal-mean temperature by currents, and cooling by upwelling
 * where the wind drives water offshore.
 */
export function computeSeaHeatBudgets(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const land = cells.getFloats(landShare), rowSea = cells.getFloats(rowSeaC), northMs = cells.getFloats(currentNorthMs);
  const width = cells.width, dampingRate: f32 = 1 / cells.getNumber(seaMemoryDays);
  for (let row = rowStart; row < rowEnd; row++) {
    computeCurrents(cells, row);
    computeTransportRates(cells, row, cells.getFloats(currentEastMs), northMs, cells.getFloats(seaGates), 1, SEA_DIFFUSIVITY);
    const north = getNorthRow(row), south = getSouthRow(cells, row), latitude = getLatitudeDeg(cells, row);
    const southWarmerC = (computeYearMean(rowSea, south * MONTHS) - computeYearMean(rowSea, north * MONTHS)) / 2;
    const advectionRate = (southWarmerC * KM_PER_DAY) / cells.getNumber(cellKm);
    const sine = sinDeg(latitude), ekman = (COAST_UPWELLING * sine) / (sine * sine + 0.02);
    const equatorialDivergence = cells.getNumber(equatorUpwelling) * gaussian(latitude, 6);
    // Subpolar water sinks and is replaced by warmer water, which the westerlies drive toward the east side of each
    // basin.
    const sinkingC = cells.getNumber(overturningC) * gaussian(abs(latitude) - 62, 11) * dampingRate;
    for (let column = 0; column < width; column++) {
      const cell = row * width + column, sea: f32 = 1 - land[cell], shore = cells.getFloats(eastShore)[cell];
      const fetch: f32 = 1 - cells.getFloats(landToWest)[cell];
      const shoreToEast = land[row * width + getEastColumn(cells, column)] - land[row * width + getWestColumn(cells, column)];
      const shoreToNorth = land[north * width + column] - land[south * width + column];
      for (let month = 0; month < MONTHS; month += 4) {
        const index = cell * MONTHS + month;
        const windEast = cells.getFloats(windEastMs).readFour(index), windNorth = cells.getFloats(windNorthMs).readFour(index);
        const offshore = clampNonNegative(sub(scale(windEast, ekman * shoreToNorth), scale(windNorth, ekman * shoreToEast)));
        const upwelling = add(offshore, clampNonNegative(scale(windEast, -equatorialDivergence * shore)));
        const cooling = mul(upwelling, linearStep(rowSea.readFour(row * MONTHS + month), 4, 24));
        const warming = offset(sub(scale(northMs.readFour(index), advectionRate), cooling), sinkingC * shore * fetch * fetch);
        const budget = getTransportBudget(cells, index);
        budget.gain = scale(warming, sea);
        budget.loss = offset(budget.loss, dampingRate * (sea + 0.05));
      }
    }
  }
}
