import { Floats, Tiles, add, mix, scale, splat, sub } from '../core';
import { MONTHS, getCellAspect, getMonthlyIndex } from './cells';

// The length scale parameters of the exported smoothing functions are in multiples of the north-south size of a cell.

/**
 * Applies an exponential moving average in place around a ring of `count` cells, with `lengthScale` in cells. The first
 * pass only initialises the average.
 */
function smoothCyclic(values: Floats, first: i32, stride: i32, count: i32, lengthScale: f32): void {
  const weight = splat(1 / (1 + lengthScale));
  let early = values.readFour(first), middle = values.readFour(first + 4), late = values.readFour(first + 8);
  for (let pass = 0; pass < 2; pass++) {
    for (let step = 0, index = first; step < count; step++, index += stride) {
      early = mix(early, values.readFour(index), weight);
      middle = mix(middle, values.readFour(index + 4), weight);
      late = mix(late, values.readFour(index + 8), weight);
      if (pass == 0) continue;
      values.writeFour(index, early);
      values.writeFour(index + 4, middle);
      values.writeFour(index + 8, late);
    }
  }
}

export function smoothValuesAlongRow(cells: Tiles, row: i32, values: Floats, westwardScale: f32, eastwardScale: f32): void {
  const width = cells.width, cellWidth = getCellAspect(cells, row);
  smoothCyclic(values, getMonthlyIndex(cells, 0, row), MONTHS, width, eastwardScale / cellWidth);
  smoothCyclic(values, getMonthlyIndex(cells, width - 1, row), -MONTHS, width, westwardScale / cellWidth);
}

/** Applies an exponential moving average to `values` from north to south, and then from south to north. */
export function smoothValuesAcrossRows(cells: Tiles, values: Floats, lengthScale: f32): void {
  const weight = splat(1 / (1 + lengthScale)), row = getMonthlyIndex(cells, 0, 1), end = getMonthlyIndex(cells, 0, cells.height);
  for (let index = row; index < end; index += 4) values.writeFour(index, mix(values.readFour(index - row), values.readFour(index), weight));
  for (let index = end - row - 4; index >= 0; index -= 4) values.writeFour(index, mix(values.readFour(index + row), values.readFour(index), weight));
}

/** Writes to `anomalies` each cell's difference from the mean of `row`, by month. */
export function computeZonalAnomalies(cells: Tiles, row: i32, values: Floats, anomalies: Floats): void {
  const end = getMonthlyIndex(cells, 0, row + 1);
  for (let month = 0; month < MONTHS; month += 4) {
    const first = getMonthlyIndex(cells, 0, row) + month;
    let sum = splat(0);
    for (let index = first; index < end; index += MONTHS) sum = add(sum, values.readFour(index));
    const mean = scale(sum, 1 / <f32>cells.width);
    for (let index = first; index < end; index += MONTHS) anomalies.writeFour(index, sub(values.readFour(index), mean));
  }
}
