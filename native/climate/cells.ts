import { Tiles, cosTurns, splat } from '../core';

// The climate is solved on a coarse latitude-longitude grid. A monthly array stores each cell's twelve months
// contiguously, so a year is three vectors and every pass solves all months at once. Temperatures are in degrees above
// the freezing point, reduced to sea level.

export const MONTHS = 12;
export const DAYS_PER_MONTH: f32 = 30.44;
/** Converts m/s to km/day. */
export const KM_PER_DAY: f32 = 86.4;
/** The minimum width-to-height ratio of a cell. It keeps the iterative solvers well conditioned near the poles. */
const MIN_CELL_ASPECT: f32 = 0.2;

@inline export function getMonthlyIndex(cells: Tiles, column: i32, row: i32): i32 {
  return (row * cells.width + column) * MONTHS;
}

@inline export function getWestColumn(cells: Tiles, column: i32): i32 { return column == 0 ? cells.width - 1 : column - 1; }
@inline export function getEastColumn(cells: Tiles, column: i32): i32 { return column == cells.width - 1 ? 0 : column + 1; }
@inline export function getNorthRow(row: i32): i32 { return max(row - 1, 0); }
@inline export function getSouthRow(cells: Tiles, row: i32): i32 { return min(row + 1, cells.height - 1); }

@inline export function getLatitudeDeg(cells: Tiles, row: i32): f32 {
  return 90 - (180 * (<f32>row + 0.5)) / <f32>cells.height;
}

export function cosDeg(angleDeg: f32): f32 { return f32x4.extract_lane(cosTurns(splat(angleDeg / 360)), 0); }
@inline export function sinDeg(angleDeg: f32): f32 { return cosDeg(angleDeg - 90); }

/** Returns the width-to-height ratio of the cells in `row`, at least `MIN_CELL_ASPECT`. */
@inline export function getCellAspect(cells: Tiles, row: i32): f32 {
  return max(cosDeg(getLatitudeDeg(cells, row)), MIN_CELL_ASPECT);
}

export function gaussian(distance: f32, width: f32): f32 { return Mathf.exp(-(distance * distance) / (width * width)); }

@inline export function clampScalar(value: f32, low: f32, high: f32): f32 { return min(max(value, low), high); }
