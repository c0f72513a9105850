import {
  FLAT, HAS_VEGETATION, IS_COAST, IS_DRY, IS_ELEVATED, IS_FROZEN, IS_WATER, Slot, Tiles, add, selectLanes, clamp, div, exp,
  maxLanes, hypot, minLanes, mul, clampNonNegative, scale, splat, sub, hasAnyTag, roundToInts, applyMask, getThreadScratch,
} from '../core';
import { MONTHS, getCellAspect } from './cells';
import { transposeLane, interpolateCellStrip, getStripPositionStep, sampleLane } from './sampling';
import { computeYearMean } from './year';

// Downscales the climate from cells to tiles, using each tile's elevation, its tags, and the terrain upwind along the
// precipitation-weighted wind.

declare const heightM: Slot, isSea: Slot, tags: Slot, localWarmingC: Slot, localRain: Slot, localSeaShare: Slot;
declare const monthRainMm: Slot, windEastMs: Slot, windNorthMs: Slot, currentC: Slot, setting: Slot, radiusKm: Slot;
declare const lapseCPerKm: Slot, rainfall: Slot;

const WINDWARD_RAIN: f32 = 0.3;
const SHADOW_RAIN: f32 = 0.35;
const SEA_BREEZE: f32 = 0.08;
const NEAR_KM: f32 = 130;
const FAR_KM: f32 = 320;
/** The mean wind speed below which the direction is variable enough to weaken orographic effects. */
const VARIABLE_WIND_MS: f32 = 1.5;

const ELEVATED_BARRIER_KM: f32 = 0.3;
const FROZEN_C: f32 = -1;
const VEGETATION_C: f32 = -0.3;
const DRY_C: f32 = 0.4;
const VEGETATION_RAIN: f32 = 0.04;
const LAKE_RAIN: f32 = 0.12;
const DRY_RAIN: f32 = -0.04;
const COAST_SEA_FRACTION: f32 = 0.15;

/**
 * Writes one vector per cell to `setting`: the precipitation-weighted mean east and north wind in m/s, the annual mean
 * of `currentC`, and 0.
 */
export function packDownscalingInputs(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  const rain = cells.getFloats(monthRainMm);
  for (let cell = rowStart * cells.width; cell < rowEnd * cells.width; cell++) {
    let east: f32 = 0, north: f32 = 0, total: f32 = 1e-6;
    for (let index = cell * MONTHS; index < (cell + 1) * MONTHS; index++) {
      east += rain[index] * cells.getFloats(windEastMs)[index];
      north += rain[index] * cells.getFloats(windNorthMs)[index];
      total += rain[index];
    }
    const seaWarmingC = computeYearMean(cells.getFloats(currentC), cell * MONTHS);
    cells.getFloats(setting).writeFour(4 * cell, f32x4(east / total, north / total, seaWarmingC, 0));
  }
}

/** Returns the indices of the tiles offset by `columns` and `rows` from the quad at (`column`, `row`). */
@inline function getOffsetTiles(tiles: Tiles, column: i32, row: i32, columns: v128, rows: v128): v128 {
  const width = i32x4.splat(tiles.width), zero = i32x4.splat(0);
  let x = i32x4.add(i32x4.add(i32x4.splat(column), i32x4(0, 1, 2, 3)), roundToInts(columns));
  if (tiles.topology != FLAT) x = i32x4.add(i32x4.sub(x, applyMask(i32x4.ge_s(x, width), width)), applyMask(i32x4.lt_s(x, zero), width));
  x = i32x4.min_s(i32x4.max_s(x, zero), i32x4.splat(tiles.width - 1));
  const y = i32x4.min_s(i32x4.max_s(i32x4.add(i32x4.splat(row), roundToInts(rows)), zero), i32x4.splat(tiles.height - 1));
  return i32x4.add(i32x4.mul(y, width), x);
}

@inline function toLandHeightKm(metresAboveSea: v128): v128 { return scale(clampNonNegative(metresAboveSea), 0.001); }

@inline function selectIfTagged(bits: v128, tag: i32, amount: f32): v128 { return applyMask(hasAnyTag(bits, tag), splat(amount)); }

export function computeLocalClimateAdjustments(tiles: Tiles, rowStart: i32, rowEnd: i32, cells: Tiles): void {
  const height = tiles.getFloats(heightM), sea = tiles.getBytes(isSea), tagBits = tiles.getUint16s(tags);
  const warming = tiles.getFloats(localWarmingC), rain = tiles.getFloats(localRain), seaFraction = tiles.getFloats(localSeaShare);
  const strip = getThreadScratch(), step = getStripPositionStep(tiles, cells.width), zeroInts = i32x4.splat(0);
  const rowKm = (Mathf.PI * cells.getNumber(radiusKm)) / <f32>tiles.height;
  const lapse = cells.getNumber(lapseCPerKm), rainScale = cells.getUniform(rainfall);
  for (let row = rowStart; row < rowEnd; row++) {
    interpolateCellStrip(tiles, cells.width, row, cells.getFloats(setting), 4, strip);
    const columnKm: f32 = (2 * rowKm * <f32>tiles.height * getCellAspect(tiles, row)) / <f32>tiles.width;
    // On a small map, one tile spans more than `NEAR_KM` or `FAR_KM`, so the near offset is at least 1 tile and the far
    // offset at least 1.6 tiles.
    const nearColumns = max<f32>(NEAR_KM / columnKm, 1), nearRows = max<f32>(NEAR_KM / rowKm, 1);
    const farColumns = max<f32>(FAR_KM / columnKm, 1.6), farRows = max<f32>(FAR_KM / rowKm, 1.6);
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row), onLand = i32x4.eq(sea.read(quad), zeroInts), localTags = tagBits.read(quad);
      const frozenC = selectIfTagged(localTags, IS_FROZEN, FROZEN_C);
      if (!v128.any_true(onLand)) {
        warming.write(quad, frozenC);
        rain.write(quad, rainScale);
        seaFraction.write(quad, splat(1));
        continue;
      }
      const a = sampleLane(tiles, strip, step, column, row, 0), b = sampleLane(tiles, strip, step, column, row, 1);
      const c = sampleLane(tiles, strip, step, column, row, 2), d = sampleLane(tiles, strip, step, column, row, 3);
      const eastMs = transposeLane(a, b, c, d, 0), northMs = transposeLane(a, b, c, d, 1);
      const speedMs = maxLanes(hypot(eastMs, northMs), splat(1e-3)), steadiness = div(speedMs, hypot(speedMs, splat(VARIABLE_WIND_MS)));
      const toEast = div(eastMs, speedMs), toNorth = div(northMs, speedMs);
      const near = getOffsetTiles(tiles, column, row, scale(toEast, -nearColumns), scale(toNorth, nearRows));
      const far = getOffsetTiles(tiles, column, row, scale(toEast, -farColumns), scale(toNorth, farRows));

      const km = toLandHeightKm(height.read(quad)), nearKm = toLandHeightKm(height.gather(near)), nearTags = tagBits.gather(near);
      const farKm = add(toLandHeightKm(height.gather(far)), selectIfTagged(tagBits.gather(far), IS_ELEVATED, ELEVATED_BARRIER_KM));
      const barrierKm = maxLanes(add(nearKm, selectIfTagged(nearTags, IS_ELEVATED, ELEVATED_BARRIER_KM)), farKm);
      const windward = mul(clamp(sub(km, nearKm), 0, 1), splat(WINDWARD_RAIN));
      const shadow = mul(clamp(sub(barrierKm, km), 0, 2), splat(SHADOW_RAIN));
      const fromSea = i32x4.ne(sea.gather(near), zeroInts);
      const fromCover = add(selectIfTagged(nearTags, HAS_VEGETATION, VEGETATION_RAIN), selectIfTagged(nearTags, IS_DRY, DRY_RAIN));
      const recycling = add(fromCover, v128.andnot(selectIfTagged(nearTags, IS_WATER, LAKE_RAIN), fromSea));
      const logRainFactor = add(mul(sub(windward, shadow), steadiness), recycling);
      rain.write(quad, mul(exp(applyMask(onLand, logRainFactor)), rainScale));

      const coverC = add(selectIfTagged(localTags, HAS_VEGETATION, VEGETATION_C), selectIfTagged(localTags, IS_DRY, DRY_C));
      warming.write(quad, add(frozenC, applyMask(onLand, sub(coverC, scale(km, lapse)))));
      const maritimeInfluence = add(applyMask(fromSea, splat(SEA_BREEZE)), selectIfTagged(localTags, IS_COAST, COAST_SEA_FRACTION));
      seaFraction.write(quad, selectLanes(onLand, minLanes(maritimeInfluence, splat(1)), splat(1)));
    }
  }
}
