import { Floats, Slot, Tiles, add, div, mul, mulAdd, clampNonNegative, scale, splat, square } from '../core';
import { KM_PER_DAY, MONTHS, getCellAspect, getMonthlyIndex, getNorthRow, getSouthRow, getWestColumn } from './cells';

// Steady-state advection-diffusion solver for heat and vapour: in each cell, inflow and sources equal outflow and local
// losses.

declare const cellKm: Slot, budgets: Slot, rainOut: Slot;

/**
 * The budget terms for four months of one cell, as rates per day. They are contiguous so that a sweep reads memory
 * sequentially.
 */
@unmanaged @final
export class Budget {
  fromWest: v128;
  fromEast: v128;
  fromNorth: v128;
  fromSouth: v128;
  gain: v128;
  loss: v128;

  @inline get next(): Budget { return changetype<Budget>(changetype<usize>(this) + offsetof<Budget>()); }
}

/** Returns the budget of the four months that start at `index` in a monthly array. */
@inline function getBudgetFromArray(budgetArray: Floats, index: i32): Budget { return changetype<Budget>(budgetArray.getAddress(index * <i32>(offsetof<Budget>() / 16))); }
@inline export function getTransportBudget(cells: Tiles, index: i32): Budget { return getBudgetFromArray(cells.getFloats(budgets), index); }

/**
 * Computes the advection and diffusion rates between each cell of `row` and its neighbours, and initialises the cell's
 * `loss` to their sum. `transmissions` contains the transmission factors of each cell's east and south faces.
 * `diffusivity` is in km²/day.
 */
export function computeTransportRates(
  cells: Tiles, row: i32, eastMs: Floats, northMs: Floats, transmissions: Floats, advectionScale: f32, diffusivity: f32,
): void {
  const cellHeightKm = cells.getNumber(cellKm), cellWidthKm = cellHeightKm * getCellAspect(cells, row);
  const alongRow = (advectionScale * KM_PER_DAY) / cellWidthKm, acrossRows = (advectionScale * KM_PER_DAY) / cellHeightKm;
  const zonalDiffusion = splat(diffusivity / (cellWidthKm * cellWidthKm)), meridionalDiffusion = splat(diffusivity / (cellHeightKm * cellHeightKm));
  for (let column = 0; column < cells.width; column++) {
    const cell = row * cells.width + column;
    const westTransmission = transmissions[2 * (row * cells.width + getWestColumn(cells, column))], eastTransmission = transmissions[2 * cell];
    const northTransmission: f32 = row == 0 ? 0 : transmissions[2 * (cell - cells.width) + 1], southTransmission = transmissions[2 * cell + 1];
    for (let index = cell * MONTHS; index < (cell + 1) * MONTHS; index += 4) {
      const eastward = scale(eastMs.readFour(index), alongRow), northward = scale(northMs.readFour(index), acrossRows);
      const west = scale(add(clampNonNegative(eastward), zonalDiffusion), westTransmission);
      const east = scale(add(clampNonNegative(f32x4.neg(eastward)), zonalDiffusion), eastTransmission);
      const south = scale(add(clampNonNegative(northward), meridionalDiffusion), southTransmission);
      const north = scale(add(clampNonNegative(f32x4.neg(northward)), meridionalDiffusion), northTransmission);
      const budget = getTransportBudget(cells, index);
      budget.fromWest = west;
      budget.fromEast = east;
      budget.fromNorth = north;
      budget.fromSouth = south;
      budget.loss = add(add(west, east), add(south, north));
    }
  }
}

/** The twelve monthly values of one cell, as three vectors of four months. */
@unmanaged @final
class Year {
  early: v128;
  middle: v128;
  late: v128;
}

@inline function getYear(monthly: Floats, first: i32): Year { return changetype<Year>(monthly.getAddress(first)); }

@inline function computeInflow(budget: Budget, north: v128, south: v128, west: v128, east: v128): v128 {
  const acrossRows = mulAdd(budget.fromSouth, south, mulAdd(budget.fromNorth, north, budget.gain));
  return mulAdd(budget.fromEast, east, mulAdd(budget.fromWest, west, acrossRows));
}

/** Returns `vapour` after one Newton step, with precipitation proportional to its fourth power. */
@inline function solveVapourStep(budget: Budget, supply: v128, vapour: v128, rainCoefficient: v128): v128 {
  const rate = mul(mul(rainCoefficient, vapour), square(vapour));
  return div(mulAdd(scale(rate, 3), vapour, supply), mulAdd(rate, splat(4), budget.loss));
}

/** Solves the balance of each cell in `row` in order, using the current values of its neighbours. */
@inline function sweepRow(cells: Tiles, amount: Floats, row: i32, eastward: bool, hasRainLoss: bool): void {
  const first = getMonthlyIndex(cells, 0, row), last = getMonthlyIndex(cells, cells.width - 1, row), rainCoefficient = cells.getFloats(rainOut);
  const northward = amount.subarray(getMonthlyIndex(cells, 0, getNorthRow(row) - row)), southward = amount.subarray(getMonthlyIndex(cells, 0, getSouthRow(cells, row) - row));
  const step = eastward ? MONTHS : -MONTHS, end = (eastward ? last : first) + step, budgetArray = cells.getFloats(budgets);
  for (let index = eastward ? first : last; index != end; index += step) {
    const current = getYear(amount, index), north = getYear(northward, index), south = getYear(southward, index), rain = getYear(rainCoefficient, index);
    const west = getYear(amount, select(last, index - MONTHS, index == first)), east = getYear(amount, select(first, index + MONTHS, index == last));
    let budget = getBudgetFromArray(budgetArray, index), supply = computeInflow(budget, north.early, south.early, west.early, east.early);
    current.early = hasRainLoss ? solveVapourStep(budget, supply, current.early, rain.early) : div(supply, budget.loss);
    budget = budget.next;
    supply = computeInflow(budget, north.middle, south.middle, west.middle, east.middle);
    current.middle = hasRainLoss ? solveVapourStep(budget, supply, current.middle, rain.middle) : div(supply, budget.loss);
    budget = budget.next;
    supply = computeInflow(budget, north.late, south.late, west.late, east.late);
    current.late = hasRainLoss ? solveVapourStep(budget, supply, current.late, rain.late) : div(supply, budget.loss);
  }
}

/**
 * Runs `sweepCount` Gauss–Seidel sweeps over `amount`, cycling through the four grid corners as start points, so that
 * every wind direction has a downwind sweep.
 */
@inline function runSweeps(cells: Tiles, amount: Floats, sweepCount: i32, hasRainLoss: bool): void {
  for (let iteration = 0; iteration < sweepCount; iteration++) {
    for (let rowOffset = 0; rowOffset < cells.height; rowOffset++) {
      sweepRow(cells, amount, iteration & 2 ? cells.height - 1 - rowOffset : rowOffset, (iteration & 1) == 0, hasRainLoss);
    }
  }
}

export function solveHeatTransport(cells: Tiles, temperatureC: Floats, sweepCount: i32): void { runSweeps(cells, temperatureC, sweepCount, false); }

export function solveVapourTransport(cells: Tiles, vapourMm: Floats, sweepCount: i32): void { runSweeps(cells, vapourMm, sweepCount, true); }
