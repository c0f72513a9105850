import { Floats, add, maxLanes, minLanes, sumLanes } from '../core';
import { MONTHS } from './cells';

// The twelve monthly values of a year are stored as three vectors of four months: `early`, `middle` and `late`.

@inline export function computeYearTotal(early: v128, middle: v128, late: v128): f32 {
  return sumLanes(add(add(early, middle), late));
}

@inline export function computeYearMean(monthly: Floats, yearIndex: i32): f32 {
  return computeYearTotal(monthly.readFour(yearIndex), monthly.readFour(yearIndex + 4), monthly.readFour(yearIndex + 8)) * (<f32>1 / <f32>MONTHS);
}

@inline export function computeYearMin(early: v128, middle: v128, late: v128): f32 {
  const four = minLanes(minLanes(early, middle), late), two = minLanes(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(minLanes(two, v128.shuffle<f32>(two, two, 1, 0, 3, 2)), 0);
}

@inline export function computeYearMax(early: v128, middle: v128, late: v128): f32 {
  const four = maxLanes(maxLanes(early, middle), late), two = maxLanes(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(maxLanes(two, v128.shuffle<f32>(two, two, 1, 0, 3, 2)), 0);
}

/**
 * Returns the four monthly values that start at `month - 1`, from the year that starts at `yearIndex` in `monthly`. The
 * month before January is December. `month` must be 0, 4 or 8.
 */
@inline export function readPreviousMonths(monthly: Floats, yearIndex: i32, month: i32): v128 {
  const before = monthly.readFour(yearIndex + (month == 0 ? 8 : month - 4));
  return v128.shuffle<f32>(before, monthly.readFour(yearIndex + month), 3, 4, 5, 6);
}
