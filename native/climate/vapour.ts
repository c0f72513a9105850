import {
  Floats, Slot, Tiles, isAbove, add, selectLanes, div, exp, maxLanes, minLanes, mul, offset, oneMinus, scale, splat, square, sub,
} from '../core';
import { DAYS_PER_MONTH, MONTHS, gaussian, getLatitudeDeg, getMonthlyIndex } from './cells';
import { getTransportBudget, computeTransportRates } from './transport';
import { computeSaturatedColumnMm, computeActualEvaporationMm, computeSeaIceFraction, computePotentialEvaporationMm } from './water-physics';
import { readPreviousMonths } from './year';

declare const landShare: Slot, groundKm: Slot, ridgeKm: Slot, lapseCPerKm: Slot, airGates: Slot, windEastMs: Slot;
declare const windNorthMs: Slot, airC: Slot, seaC: Slot, warmthAboveRowC: Slot, convergence: Slot, lift: Slot;
declare const vapourPace: Slot, vapourEddies: Slot, evaporationDays: Slot, rainDays: Slot, aloftShare: Slot;
declare const ridgeChillC: Slot, gathering: Slot, drying: Slot, tropicsDeg: Slot, beltEddyMs: Slot, jetCorridor: Slot;
declare const beltInflow: Slot, wateriness: Slot, landToEast: Slot, landToWest: Slot, carryingNorthMs: Slot;
declare const rainOut: Slot, vapourMm: Slot, monthRainMm: Slot, groundWetness: Slot, airHumidity: Slot, fullColumnMm: Slot;

/** The time for upper-level flow to supply one column of vapour to the interior of a large continent. */
const INLAND_SUPPLY_DAYS: f32 = 5;
/** The fraction of land evaporation that is recycled as precipitation. */
const RECYCLING_FRACTION: f32 = 0.96;
const JET_MS: f32 = 5;

/**
 * A small term added to both the gain and the loss of each vapour budget. It keeps them above zero on a world with no
 * sea.
 */
const TRACE_MM: f32 = 0.001;

/**
 * Returns the land evaporation of `cell`, in mm per month, for the four months that start at `month`, and writes their
 * `groundWetness`. Each month uses the mean of its own and the previous month's precipitation.
 */
@inline function computeLandEvaporation(cells: Tiles, cell: i32, month: i32): v128 {
  const rain = cells.getFloats(monthRainMm), first = cell * MONTHS;
  const recentMm = scale(add(rain.readFour(first + month), readPreviousMonths(rain, first, month)), 0.5);
  const coolingC = cells.getFloats(groundKm)[cell] * cells.getNumber(lapseCPerKm);
  const petMm = computePotentialEvaporationMm(offset(cells.getFloats(airC).readFour(first + month), -coolingC));
  const evaporated = computeActualEvaporationMm(recentMm, petMm);
  cells.getFloats(groundWetness).writeFour(first + month, div(evaporated, petMm));
  return evaporated;
}

/**
 * Computes the saturated column water of each cell in `row`. Zonal temperature anomalies are reduced, because they are
 * smaller aloft, where precipitation forms.
 */
function computeColumnCapacities(cells: Tiles, row: i32): void {
  for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
    const coolingC = cells.getFloats(ridgeKm)[cell] * cells.getNumber(ridgeChillC);
    for (let index = cell * MONTHS; index < (cell + 1) * MONTHS; index += 4) {
      const anomalyReductionC = mul(cells.getFloats(warmthAboveRowC).readFour(index), cells.getUniform(aloftShare));
      cells.getFloats(fullColumnMm).writeFour(index, computeSaturatedColumnMm(offset(sub(cells.getFloats(airC).readFour(index), anomalyReductionC), -coolingC)));
    }
  }
}

/**
 * Computes the precipitation rate coefficient of each cell in `row`. It increases with lift and decreases with column
 * capacity.
 */
function computeRainCoefficients(cells: Tiles, row: i32): void {
  const perRainDay: f32 = 1 / cells.getNumber(rainDays), capacities = cells.getFloats(fullColumnMm), rainCoefficients = cells.getFloats(rainOut);
  for (let index = getMonthlyIndex(cells, 0, row), end = getMonthlyIndex(cells, 0, row + 1); index < end; index += 4) {
    const liftFactor = exp(cells.getFloats(lift).readFour(index)), capacity = capacities.readFour(index);
    rainCoefficients.writeFour(index, div(scale(liftFactor, perRainDay), mul(capacity, square(capacity))));
  }
}

/**
 * Sets the budget terms for evaporation from open sea toward saturation. Wind convergence reduces the vapour loss, and
 * divergence increases it.
 */
function setSeaVapourTerms(cells: Tiles, row: i32): void {
  for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
    const seaRate: f32 = (1 - cells.getFloats(landShare)[cell]) / cells.getNumber(evaporationDays);
    for (let index = cell * MONTHS; index < (cell + 1) * MONTHS; index += 4) {
      const surfaceC = cells.getFloats(seaC).readFour(index), budget = getTransportBudget(cells, index);
      const evaporation = scale(oneMinus(scale(computeSeaIceFraction(surfaceC), 0.9)), seaRate);
      const inflow = cells.getFloats(convergence).readFour(index), transportLoss = budget.loss;
      const convergenceGain = mul(inflow, selectLanes(isAbove(inflow, 0), cells.getUniform(gathering), cells.getUniform(drying)));
      budget.gain = mul(evaporation, computeSaturatedColumnMm(surfaceC));
      budget.loss = offset(add(maxLanes(sub(transportLoss, convergenceGain), scale(transportLoss, 0.5)), evaporation), TRACE_MM);
    }
  }
}

function addLandVapourSources(cells: Tiles, row: i32): void {
  for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
    const land = cells.getFloats(landShare)[cell], landRate = (land * RECYCLING_FRACTION) / DAYS_PER_MONTH;
    // Along the rain belt, upper-level easterlies carry vapour much farther inland than the surface wind does.
    const inland = land * cells.getFloats(landToEast)[cell] * cells.getFloats(landToWest)[cell];
    const aloftRate = (inland * inland * cells.getNumber(wateriness)) / INLAND_SUPPLY_DAYS;
    for (let month = 0; month < MONTHS; month += 4) {
      const index = cell * MONTHS + month, budget = getTransportBudget(cells, index);
      let fromLand = splat(0);
      if (land > 0) {
        const inBelt = cells.getFloats(beltInflow).readFour(row * MONTHS + month);
        const fromAloft = mul(scale(cells.getFloats(fullColumnMm).readFour(index), aloftRate), inBelt);
        fromLand = add(scale(computeLandEvaporation(cells, cell, month), landRate), fromAloft);
      }
      budget.gain = offset(add(budget.gain, fromLand), TRACE_MM);
    }
  }
}

/**
 * Writes to `northMs` the meridional wind that advects vapour. It is more poleward than the mean wind, because storm
 * eddies carry moist air poleward and trade winds form a low-level jet east of mountain barriers.
 */
function computeMeridionalTransportWind(cells: Tiles, row: i32, northMs: Floats): void {
  const latitude = getLatitudeDeg(cells, row);
  const fullJetMs = copysign(JET_MS, latitude) * gaussian(abs(latitude) / cells.getNumber(tropicsDeg) - 1, 0.4);
  for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
    for (let month = 0; month < MONTHS; month += 4) {
      const eddyMs = cells.getFloats(beltEddyMs).readFour(row * MONTHS + month), index = cell * MONTHS + month;
      const jetMs = fullJetMs * cells.getFloats(jetCorridor)[cell];
      northMs.writeFour(index, offset(add(cells.getFloats(windNorthMs).readFour(index), eddyMs), jetMs));
    }
  }
}

/**
 * Computes each cell's vapour budget: evaporation from sea and land, advection, diffusion and the precipitation
 * coefficient.
 */
export function computeVapourBudgets(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const east = cells.getFloats(windEastMs), north = cells.getFloats(carryingNorthMs);
  for (let row = rowStart; row < rowEnd; row++) {
    computeMeridionalTransportWind(cells, row, north);
    computeTransportRates(cells, row, east, north, cells.getFloats(airGates), cells.getNumber(vapourPace), cells.getNumber(vapourEddies));
    computeColumnCapacities(cells, row);
    computeRainCoefficients(cells, row);
    setSeaVapourTerms(cells, row);
    addLandVapourSources(cells, row);
  }
}

/** Initialises vapour to 60% of saturation, as the solver's initial guess. */
export function initialiseVapour(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let index = getMonthlyIndex(cells, 0, rowStart), end = getMonthlyIndex(cells, 0, rowEnd); index < end; index += 4) {
    cells.getFloats(vapourMm).writeFour(index, scale(cells.getFloats(fullColumnMm).readFour(index), 0.6));
  }
}

export function computePrecipitation(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const vapour = cells.getFloats(vapourMm), rain = cells.getFloats(monthRainMm), rainCoefficients = cells.getFloats(rainOut);
  const humidity = cells.getFloats(airHumidity), capacities = cells.getFloats(fullColumnMm);
  for (let index = getMonthlyIndex(cells, 0, rowStart), end = getMonthlyIndex(cells, 0, rowEnd); index < end; index += 4) {
    const columnVapourMm = vapour.readFour(index);
    const rainMm = scale(mul(rainCoefficients.readFour(index), square(square(columnVapourMm))), DAYS_PER_MONTH);
    rain.writeFour(index, minLanes(rainMm, splat(1500)));
    humidity.writeFour(index, minLanes(div(columnVapourMm, capacities.readFour(index)), splat(1)));
  }
}
