import { Slot, Tiles, add, div, minLanes, mix, mul, offset, oneMinus, linearStep, scale, splat, square, sub } from '../core';
import { MONTHS, getMonthlyIndex } from './cells';
import { getTransportBudget, computeTransportRates } from './transport';
import { computeSaturatedColumnMm, computeMoistureIndex, computeSeaIceFraction, computePotentialEvaporationMm } from './water-physics';

declare const landShare: Slot, airGates: Slot, windEastMs: Slot, windNorthMs: Slot, rowSunWm2: Slot, rowLandC: Slot;
declare const rowSeaC: Slot, rowAirC: Slot, currentC: Slot, groundWetness: Slot, monthRainMm: Slot;
declare const airC: Slot, seaC: Slot, heatEddies: Slot, heatPace: Slot, landDays: Slot, seaDays: Slot;
declare const dryHeatC: Slot, cloudShadeC: Slot, snowNightC: Slot, wateriness: Slot, beltRain: Slot;

/** The fraction by which the sea surface relaxes toward the temperature of colder air. */
const OFFSHORE_COOLING_FRACTION: f32 = 0.45;
/** The fraction by which fully ice-covered sea takes on the land surface temperature. */
const ICE_INSULATION: f32 = 0.75;

/** Annual mean insolation at Earth's equator, in W/m². */
const REFERENCE_INSOLATION_WM2: f32 = 420;
/** The monthly precipitation at which cloud cover is 50%. */
const HALF_OVERCAST_MM: f32 = 100;

/**
 * Returns the equilibrium land temperature without advection, including solar heating of dry ground and cloud shading.
 */
@inline function computeLandEquilibriumC(cells: Tiles, index: i32, rowIndex: i32): v128 {
  const rainMm = cells.getFloats(monthRainMm).readFour(index);
  const dryness = oneMinus(cells.getFloats(groundWetness).readFour(index));
  const overcast = div(rainMm, offset(rainMm, HALF_OVERCAST_MM));
  const heating = mul(dryness, cells.getUniform(dryHeatC));
  const shading = mul(overcast, cells.getUniform(cloudShadeC));
  const relativeInsolation = minLanes(scale(cells.getFloats(rowSunWm2).readFour(rowIndex), 1 / REFERENCE_INSOLATION_WM2), splat(1.5));
  // Cold air pools over snow-covered lowland under a clear sky. It drains off high ground, so the lapse rate is not
  // applied.
  const clearAndSnowy = mul(linearStep(cells.getFloats(airC).readFour(index), 2, -20), square(oneMinus(overcast)));
  const radiatedC = scale(clearAndSnowy, cells.getNumber(snowNightC) * cells.getNumber(wateriness));
  return add(cells.getFloats(rowLandC).readFour(rowIndex), sub(mul(sub(heating, shading), relativeInsolation), radiatedC));
}

/**
 * Computes each cell's air heat budget: advection and diffusion, plus relaxation toward the land and sea surface
 * temperatures.
 */
export function computeAirHeatBudgets(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const east = cells.getFloats(windEastMs), north = cells.getFloats(windNorthMs);
  for (let row = rowStart; row < rowEnd; row++) {
    computeTransportRates(cells, row, east, north, cells.getFloats(airGates), cells.getNumber(heatPace), cells.getNumber(heatEddies));
    for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
      const land = cells.getFloats(landShare)[cell];
      const landRelaxationRate = land / cells.getNumber(landDays), seaRelaxationRate: f32 = (1 - land) / cells.getNumber(seaDays);
      for (let month = 0; month < MONTHS; month += 4) {
        const index = cell * MONTHS + month, rowIndex = row * MONTHS + month;
        const waterC = add(cells.getFloats(rowSeaC).readFour(rowIndex), cells.getFloats(currentC).readFour(index));
        // Ice insulates the air from the sea's heat reservoir, and its surface cannot exceed the melting point.
        const insulation = mul(computeSeaIceFraction(waterC), splat(ICE_INSULATION));
        const surfaceC = mix(waterC, minLanes(cells.getFloats(rowLandC).readFour(rowIndex), splat(0)), insulation);
        cells.getFloats(seaC).writeFour(index, surfaceC);
        let heatGain = scale(surfaceC, seaRelaxationRate);
        if (land > 0) heatGain = add(heatGain, scale(computeLandEquilibriumC(cells, index, rowIndex), landRelaxationRate));
        const budget = getTransportBudget(cells, index);
        budget.gain = heatGain;
        budget.loss = offset(budget.loss, landRelaxationRate + seaRelaxationRate);
      }
    }
  }
}

/**
 * Relaxes `seaC` toward `airC` where the air is colder, so that continental winter air freezes bays and inland seas.
 */
export function applyOffshoreCooling(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const sea = cells.getFloats(seaC), air = cells.getFloats(airC);
  for (let index = getMonthlyIndex(cells, 0, rowStart); index < getMonthlyIndex(cells, 0, rowEnd); index += 4) {
    sea.writeFour(index, mix(sea.readFour(index), minLanes(sea.readFour(index), air.readFour(index)), splat(OFFSHORE_COOLING_FRACTION)));
  }
}

/**
 * Initialises air temperature, precipitation and ground wetness from the zonal means, as the solver's initial guess.
 */
export function initialiseAirState(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
      for (let month = 0; month < MONTHS; month += 4) {
        const index = cell * MONTHS + month, temperatureC = cells.getFloats(rowAirC).readFour(row * MONTHS + month);
        const columnMm = scale(computeSaturatedColumnMm(temperatureC), cells.getNumber(wateriness));
        const rainMm = mul(cells.getFloats(beltRain).readFour(row * MONTHS + month), columnMm);
        cells.getFloats(airC).writeFour(index, temperatureC);
        cells.getFloats(monthRainMm).writeFour(index, rainMm);
        cells.getFloats(groundWetness).writeFour(index, computeMoistureIndex(rainMm, computePotentialEvaporationMm(temperatureC)));
      }
    }
  }
}
