import { Floats, Slot, Tiles, add, div, mix, mul, mulAdd, offset, oneMinus, scale, splat, applyMask } from '../core';
import { MONTHS, cosDeg, clampScalar } from '../climate/cells';
import { transposeLane } from '../climate/sampling';
import { BLOCK_TILES, ScratchBuffer, readScratch, getRowStartInBlock, getRowEndInBlock } from '../state/blocks';
import { getStepYears } from '../state/rates';

// Atmospheric tracers on 6° cells, one vector per cell: (sulfate, dust, excess carbon dioxide, methane).

declare const plumes: Slot, plumesMoved: Slot, rowSources: Slot, plumeSources: Slot, paceKm: Slot, sulfateYears: Slot;
declare const beltEastMs: Slot, beltStorms: Slot, cellKm: Slot;

/** Must match `PLUME_GRID` in `shared/engine/systems/climate/atmosphere.ts`. */
export const PLUME_COLUMNS = 60;
const PLUME_ROWS = PLUME_COLUMNS / 2;
const ROW_FLOATS = 4 * PLUME_COLUMNS;

const DUST_YEARS: f32 = 0.15;
const CARBON_YEARS: f32 = 4;
const METHANE_YEARS: f32 = 0.8;
/** The zonal wind speed, in m/s, at which tracers are advected by `paceKm` per turn. */
const REFERENCE_WIND_MS: f32 = 4;

@inline function getRowArea(row: i32): f32 { return cosDeg(90 - (180 * (<f32>row + 0.5)) / <f32>PLUME_ROWS); }
@inline function wrapColumn(column: i32): i32 { return column + (column < 0 ? PLUME_COLUMNS : column >= PLUME_COLUMNS ? -PLUME_COLUMNS : 0); }
@inline function getWestColumn(column: i32): i32 { return select(PLUME_COLUMNS - 1, column - 1, column == 0); }
@inline function getEastColumn(column: i32): i32 { return select(0, column + 1, column == PLUME_COLUMNS - 1); }

/**
 * Advects each row with the zonal belt wind of `month`, mixes it toward its zonal mean, adds emissions, and applies
 * deposition and decay.
 */
function advectPlumes(tiles: Tiles, cells: Tiles, month: i32): void {
  const lifetimes = f32x4(tiles.getNumber(sulfateYears), DUST_YEARS, CARBON_YEARS, METHANE_YEARS);
  const remainingFraction = div(lifetimes, offset(lifetimes, getStepYears(tiles)));
  const zonalMixingRates = scale(f32x4(1.5, 0.2, 2, 0.6), getStepYears(tiles)), zonalMixingFraction = div(zonalMixingRates, offset(zonalMixingRates, 1));
  for (let row = 0; row < PLUME_ROWS; row++) {
    const from = tiles.getFloats(plumes).subarray(row * ROW_FLOATS), to = tiles.getFloats(plumesMoved).subarray(row * ROW_FLOATS);
    const belt = 2 * row * MONTHS + month, eastMs = cells.getFloats(beltEastMs)[belt] + 2 * cells.getFloats(beltStorms)[belt];
    const columnKm: f32 = 2 * cells.getNumber(cellKm) * max<f32>(getRowArea(row), 0.3);
    const upwind = clampScalar((-tiles.getNumber(paceKm) * eastMs) / (REFERENCE_WIND_MS * columnKm), -20, 20);
    const columnShift = <i32>floor(upwind), shiftFraction = splat(upwind - floor(upwind));
    const emissions = tiles.getFloats(plumeSources).subarray(row * ROW_FLOATS), stepYears = splat(getStepYears(tiles));
    let sum = splat(0);
    for (let index = 0; index < ROW_FLOATS; index += 4) sum = add(sum, from.readFour(index));
    const mean = scale(sum, <f32>1 / <f32>PLUME_COLUMNS);
    let west = from.readFour(4 * wrapColumn(columnShift));
    for (let column = 0; column < PLUME_COLUMNS; column++) {
      const east = from.readFour(4 * wrapColumn(column + columnShift + 1));
      to.writeFour(4 * column, mul(mulAdd(emissions.readFour(4 * column), stepYears, mix(mix(west, east, shiftFraction), mean, zonalMixingFraction)), remainingFraction));
      west = east;
    }
  }
}

/**
 * Applies eddy diffusion between adjacent cells, reading `plumesMoved` and writing `plumes`. Each cell face is weighted
 * by its length, so that mass is conserved.
 */
function diffusePlumes(tiles: Tiles): void {
  const diffusionRates = scale(f32x4(60, 8, 24, 12), getStepYears(tiles)), exchangeFraction = scale(div(diffusionRates, offset(diffusionRates, 1)), 0.24);
  for (let row = 0; row < PLUME_ROWS; row++) {
    const from = tiles.getFloats(plumesMoved).subarray(row * ROW_FLOATS), to = tiles.getFloats(plumes).subarray(row * ROW_FLOATS);
    const north = from.subarray(row == 0 ? 0 : -ROW_FLOATS), south = from.subarray(row == PLUME_ROWS - 1 ? 0 : ROW_FLOATS);
    const area = getRowArea(row), northFace = (area + getRowArea(row - 1)) / (2 * area), southFace = (area + getRowArea(row + 1)) / (2 * area);
    const fromNorth = scale(exchangeFraction, northFace), fromSouth = scale(exchangeFraction, southFace);
    const retainedFraction = oneMinus(scale(exchangeFraction, 2 + northFace + southFace));
    for (let column = 0; column < PLUME_COLUMNS; column++) {
      const zonalSum = add(from.readFour(4 * getWestColumn(column)), from.readFour(4 * getEastColumn(column)));
      const meridionalInflow = mulAdd(north.readFour(4 * column), fromNorth, mul(south.readFour(4 * column), fromSouth));
      const mixed = add(mulAdd(zonalSum, exchangeFraction, mul(from.readFour(4 * column), retainedFraction)), meridionalInflow);
      // Flush small values to zero, because decay would reach denormal numbers, which are slow.
      to.writeFour(4 * column, applyMask(f32x4.gt(f32x4.abs(mixed), splat(1e-7)), mixed));
    }
  }
}

export function transportPlumes(tiles: Tiles, cells: Tiles, yearPhase: f32): void {
  advectPlumes(tiles, cells, <i32>(yearPhase * <f32>MONTHS + 0.5) % MONTHS);
  diffusePlumes(tiles);
}

/**
 * Returns the per-cell emission sums for the part of `row` in the block of `tile`. Each part has separate storage, so
 * sums do not depend on thread order.
 */
@inline function getRowSources(tiles: Tiles, row: i32, tile: i32): Floats { return tiles.getFloats(rowSources).subarray((row + tile / BLOCK_TILES) * ROW_FLOATS); }

/**
 * Sums the four emission buffers starting at `firstBuffer` by plume cell, for the part of `row` in the block from
 * `start` to `end`.
 */
export function sumRowEmissions(tiles: Tiles, row: i32, start: i32, end: i32, firstBuffer: ScratchBuffer): void {
  const sources = getRowSources(tiles, row, start), width = tiles.width, last = getRowEndInBlock(tiles, row, end);
  let from = getRowStartInBlock(tiles, row, start);
  for (let cell = ((from - row * width) * PLUME_COLUMNS) / width; from < last; cell++) {
    const to = min(last, row * width + <i32>(<u32>((cell + 1) * width + PLUME_COLUMNS / 2) / <u32>PLUME_COLUMNS));
    let a = splat(0), b = splat(0), c = splat(0), d = splat(0);
    for (let tile = from; tile < to; tile += 4) {
      const inCell = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(to - tile));
      a = add(a, applyMask(inCell, readScratch(firstBuffer, tile)));
      b = add(b, applyMask(inCell, readScratch(firstBuffer + 1, tile)));
      c = add(c, applyMask(inCell, readScratch(firstBuffer + 2, tile)));
      d = add(d, applyMask(inCell, readScratch(firstBuffer + 3, tile)));
    }
    sources.writeFour(4 * cell, add(add(transposeLane(a, b, c, d, 0), transposeLane(a, b, c, d, 1)), add(transposeLane(a, b, c, d, 2), transposeLane(a, b, c, d, 3))));
    from = max(from, to);
  }
}

/** Accumulates the annual emissions of all tile rows into `plumeSources`, by cell. */
export function accumulatePlumeEmissions(tiles: Tiles): void {
  const rowsPerTile = <f32>PLUME_ROWS / <f32>tiles.height;
  const weight = (rowsPerTile * <f32>PLUME_COLUMNS) / <f32>tiles.width;
  const cells = tiles.getFloats(plumeSources);
  for (let index = 0; index < PLUME_ROWS * ROW_FLOATS; index += 4) cells.writeFour(index, splat(0));
  for (let row = 0; row < tiles.height; row++) {
    const to = cells.subarray(<i32>((<f32>row + 0.5) * rowsPerTile) * ROW_FLOATS);
    for (let start = (row * tiles.width) & -BLOCK_TILES; start < (row + 1) * tiles.width; start += BLOCK_TILES) {
      const emissions = getRowSources(tiles, row, start);
      for (let index = 0; index < ROW_FLOATS; index += 4) to.writeFour(index, mulAdd(emissions.readFour(index), splat(weight), to.readFour(index)));
    }
  }
}

/** Returns log2 of the ratio of global mean carbon dioxide to its baseline. */
export function computeCarbonDoublings(tiles: Tiles): f32 {
  const cells = tiles.getFloats(plumes);
  let carbon: f32 = 0, area: f32 = 0;
  for (let row = 0; row < PLUME_ROWS; row++) {
    let sum = splat(0);
    for (let index = row * ROW_FLOATS; index < (row + 1) * ROW_FLOATS; index += 4) sum = add(sum, cells.readFour(index));
    carbon += getRowArea(row) * f32x4.extract_lane(sum, 2);
    area += getRowArea(row) * <f32>PLUME_COLUMNS;
  }
  return Mathf.log2(max<f32>(1 + carbon / area, 0.01));
}
