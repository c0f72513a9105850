import {
  IS_DRY, IS_WETLAND, Slot, Tiles, add, selectLanes, clamp, div, mul, mulAdd, offset, oneMinus, linearStep, saturate, scale,
  splat, square, sub, applyMask,
} from '../core';
import { MONTHS, getLatitudeDeg, sinDeg } from '../climate/cells';
import { BLOCK_TILES, QuadCursor, getBlockEnd, getFirstBlockStart, listLandQuads, readScratch, writeScratch, fillScratch, getRowStartInBlock, getRowEndInBlock } from '../state/blocks';
import { sampleCells } from '../state/cell-samples';
import { readField, readFlagMask, hasTag, writeField } from '../state/rates';
import { PLUME_COLUMNS, sumRowEmissions } from './plumes';

declare const plumes: Slot, rowSunWm2: Slot, isWater: Slot, zeroC: Slot, spanC: Slot;
declare const zeroMs: Slot, spanMs: Slot, temperature: Slot, mean_temperature: Slot, moisture: Slot, snow: Slot;
declare const wind_speed: Slot, pressure: Slot, wetness: Slot, canopy_cover: Slot, fire: Slot, dustiness: Slot;
declare const usualCarbonPpm: Slot, addedSulfate: Slot, addedDust: Slot, addedCarbonPpm: Slot;
declare const sulfate_aerosolNext: Slot, dustNext: Slot, carbon_dioxideNext: Slot, methaneNext: Slot, ozoneNext: Slot;

// Scratch buffer indices: the plume concentrations above a tile, the tile's emissions, and intermediate values.
const SULFATE_ALOFT = 0, DUST_ALOFT = 1, CARBON_ALOFT = 2, METHANE_ALOFT = 3;
const SULFATE_EMISSION = 4, DUST_EMISSION = 5, CARBON_EMISSION = 6, METHANE_EMISSION = 7;
const TEMPERATURE_C = 8, BASELINE_OZONE_DU = 9;

/** Upper limits of the carbon dioxide anomaly and ozone fields. They must match the ranges in the field table. */
const MAX_CARBON_ANOMALY: f32 = 0.2;
const MAX_OZONE_DU: f32 = 600;

const BACKGROUND_METHANE: f32 = 0.25;

/** Returns the opacity of an aerosol `load`. It saturates toward 1 as the load increases. */
@inline function computeOpacity(load: v128): v128 { return div(load, offset(load, 1)); }

/**
 * Returns the baseline ozone column of `row` in Dobson units. Ozone accumulates at high latitudes through winter and is
 * depleted by summer insolation.
 */
function computeBaselineOzoneDu(tiles: Tiles, cells: Tiles, row: i32, yearPhase: f32): f32 {
  const sine = sinDeg(getLatitudeDeg(tiles, row)), laggedMonth = <i32>(yearPhase * <f32>MONTHS + 9.5) % MONTHS;
  const sunWm2 = cells.getFloats(rowSunWm2)[((row * cells.height) / tiles.height) * MONTHS + laggedMonth];
  return 255 + sine * sine * max<f32>(180 - 0.28 * sunWm2, 0);
}

/**
 * Writes the temperature and the sea's carbon flux (uptake below 17 °C, release above) to the scratch buffers for the
 * tiles from `start` to `end`, and zeroes their dust and methane emissions. The land passes then overwrite the
 * emissions of land tiles.
 */
function computeSeaEmissions(tiles: Tiles, start: i32, end: i32): void {
  const minC = tiles.getUniform(zeroC), rangeC = tiles.getUniform(spanC);
  for (let tile = start; tile < end; tile += 4) {
    const temperatureC = mulAdd(readField(tiles, temperature, tile), rangeC, minC);
    writeScratch(TEMPERATURE_C, tile, temperatureC);
    writeScratch(CARBON_EMISSION, tile, scale(clamp(offset(temperatureC, -17), -18, 12), 0.001));
    writeScratch(DUST_EMISSION, tile, splat(0));
    writeScratch(METHANE_EMISSION, tile, splat(0));
  }
}

/** Computes dust emission from dry, snow-free ground, proportional to the square of the wind speed. */
function computeDustEmission(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, windMs = mulAdd(readField(tiles, wind_speed, tile), tiles.getUniform(spanMs), tiles.getUniform(zeroMs));
    const erodibility = mul(linearStep(readField(tiles, moisture, tile), 0.45, 0.05), oneMinus(readField(tiles, snow, tile)));
    writeScratch(DUST_EMISSION, tile, applyMask(hasTag(tiles, tile, IS_DRY), mul(mul(square(scale(windMs, 0.54)), tiles.getUniform(dustiness)), erodibility)));
  }
}

/**
 * Computes carbon and methane fluxes on land. Forests absorb carbon in summer and release it in winter, warm
 * waterlogged ground emits methane, and fire emits both.
 */
function computeLandEmissions(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, waterMask = readFlagMask(tiles, isWater, tile), fireIntensity = readField(tiles, fire, tile);
    const seasonalAnomalyC = mul(sub(readField(tiles, temperature, tile), readField(tiles, mean_temperature, tile)), tiles.getUniform(spanC));
    const carbon = sub(scale(fireIntensity, 3), mul(scale(readField(tiles, canopy_cover, tile), 0.05), clamp(seasonalAnomalyC, -15, 15)));
    const waterlogging = add(square(readField(tiles, wetness, tile)), applyMask(hasTag(tiles, tile, IS_WETLAND), splat(0.6)));
    writeScratch(CARBON_EMISSION, tile, selectLanes(waterMask, readScratch(CARBON_EMISSION, tile), carbon));
    writeScratch(METHANE_EMISSION, tile, v128.andnot(scale(mulAdd(waterlogging, linearStep(readScratch(TEMPERATURE_C, tile), -2, 28), fireIntensity), 6), waterMask));
  }
}

/**
 * Writes each tile's carbon dioxide and methane: the plume concentration plus a small fraction of the tile's own
 * emission.
 */
function computeGasConcentrations(tiles: Tiles, start: i32, end: i32): void {
  for (let tile = start; tile < end; tile += 4) {
    const carbon = mulAdd(readScratch(CARBON_EMISSION, tile), splat(0.02), readScratch(CARBON_ALOFT, tile));
    const methane = mulAdd(readScratch(METHANE_EMISSION, tile), splat(0.083), offset(readScratch(METHANE_ALOFT, tile), BACKGROUND_METHANE));
    writeField(tiles, carbon_dioxideNext, tile, linearStep(carbon, -MAX_CARBON_ANOMALY, MAX_CARBON_ANOMALY));
    writeField(tiles, methaneNext, tile, computeOpacity(methane));
  }
}

/**
 * Writes each tile's ozone column. Low pressure increases it; sulfate aerosol and extreme cold deplete it, by providing
 * surfaces for chlorine chemistry.
 */
function computeOzone(tiles: Tiles, start: i32, end: i32): void {
  for (let tile = start; tile < end; tile += 4) {
    const pressureAnomalyDu = clamp(sub(splat(1012), readField(tiles, pressure, tile)), -40, 40);
    const remainingFraction = oneMinus(scale(add(computeOpacity(readScratch(SULFATE_ALOFT, tile)), linearStep(readScratch(TEMPERATURE_C, tile), -25, -50)), 0.35));
    writeField(tiles, ozoneNext, tile, saturate(mul(scale(add(pressureAnomalyDu, readScratch(BASELINE_OZONE_DU, tile)), 1 / MAX_OZONE_DU), remainingFraction)));
  }
}

function addCouplingInputs(tiles: Tiles, start: i32, end: i32): void {
  const inverseBaselinePpm = splat(1 / tiles.getNumber(usualCarbonPpm));
  for (let tile = start; tile < end; tile += 4) {
    writeScratch(SULFATE_EMISSION, tile, clamp(readField(tiles, addedSulfate, tile), 0, 1e4));
    writeScratch(DUST_EMISSION, tile, add(readScratch(DUST_EMISSION, tile), clamp(readField(tiles, addedDust, tile), 0, 1e4)));
    writeScratch(CARBON_EMISSION, tile, add(readScratch(CARBON_EMISSION, tile), clamp(mul(readField(tiles, addedCarbonPpm, tile), inverseBaselinePpm), -1e3, 1e3)));
  }
}

export function stepHaze(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let start = getFirstBlockStart(tiles, rowStart); start < rowEnd * tiles.width; start += BLOCK_TILES) {
    const end = getBlockEnd(tiles, start);
    sampleCells(tiles, start, end, PLUME_COLUMNS, tiles.getFloats(plumes), SULFATE_ALOFT, 2);
    for (let tile = start; tile < end; tile += 4) {
      writeField(tiles, sulfate_aerosolNext, tile, computeOpacity(readScratch(SULFATE_ALOFT, tile)));
      writeField(tiles, dustNext, tile, computeOpacity(readScratch(DUST_ALOFT, tile)));
    }
  }
}

/** Computes each tile's gas concentrations, and sums the tiles' emissions as sources for the plumes. */
export function stepChemistry(tiles: Tiles, rowStart: i32, rowEnd: i32, cells: Tiles, yearPhase: f32): void {
  for (let start = getFirstBlockStart(tiles, rowStart); start < rowEnd * tiles.width; start += BLOCK_TILES) {
    const end = getBlockEnd(tiles, start), firstRow = start / tiles.width;
    sampleCells(tiles, start, end, PLUME_COLUMNS, tiles.getFloats(plumes), SULFATE_ALOFT, 4);
    for (let row = firstRow; row * tiles.width < end; row++) {
      fillScratch(BASELINE_OZONE_DU, getRowStartInBlock(tiles, row, start), getRowEndInBlock(tiles, row, end), splat(computeBaselineOzoneDu(tiles, cells, row, yearPhase)));
    }
    computeSeaEmissions(tiles, start, end);
    const land = listLandQuads(tiles.getBytes(isWater), start, end);
    computeDustEmission(tiles, land);
    computeLandEmissions(tiles, land);
    computeGasConcentrations(tiles, start, end);
    computeOzone(tiles, start, end);
    addCouplingInputs(tiles, start, end);
    for (let row = firstRow; row * tiles.width < end; row++) sumRowEmissions(tiles, row, start, end, SULFATE_EMISSION);
  }
}
