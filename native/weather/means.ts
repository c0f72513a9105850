import {
  Floats, Slot, Tiles, add, clamp, div, exp, mix, mul, mulAdd, offset, oneMinus, clampNonNegative, linearStep, saturate, scale, splat,
  sub,
} from '../core';
import { getLatitudeDeg, sinDeg } from '../climate/cells';
import { BLOCK_TILES, getBlockEnd, getFirstBlockStart, readScratch, writeScratch, fillScratch, getRowStartInBlock, getRowEndInBlock } from '../state/blocks';
import { readField, computeRelaxationFactor, writeField } from '../state/rates';

declare const evenWarmingC: Slot, polarWarmingC: Slot, sulfateCoolingC: Slot, dustCoolingC: Slot, sulfate_aerosol: Slot;
declare const dust: Slot, addedWarmthC: Slot, addedRain: Slot, localWarmingC: Slot, localRain: Slot;
declare const localSeaShare: Slot, presentWarmingC: Slot, presentRain: Slot, climate_anomalyNext: Slot, spanC: Slot;
declare const zeroMm: Slot, spanMm: Slot, driftC: Slot, rainDrift: Slot, usual_mean_temperature: Slot;
declare const usual_temperature_min: Slot, usual_temperature_max: Slot, usual_mean_moisture: Slot;
declare const usual_moisture_min: Slot, usual_moisture_max: Slot, usual_precipitation: Slot, mean_temperatureNext: Slot;
declare const temperature_minNext: Slot, temperature_maxNext: Slot, mean_moistureNext: Slot, moisture_minNext: Slot;
declare const moisture_maxNext: Slot, precipitationNext: Slot;

// Scratch buffer indices.
const ROW_WARMING_C = 0, CHANGE_C = 1, TEMPERATURE_OFFSET = 2, MOISTURE_ODDS_FACTOR = 3;

/** The maximum magnitude of the `climate_anomaly` field, in °C. It must match the range in the field table. */
const MAX_ANOMALY_C: f32 = 5;

const AVERAGING_YEARS: f32 = 4;
const RAIN_PER_DEGREE: f32 = 0.02;
const EVAPORATION_PER_DEGREE: f32 = 0.05;

/**
 * Writes to the `CHANGE_C` buffer the temperature anomaly after relaxation toward the solar, aerosol and greenhouse
 * forcing. The time constant is about 6 weeks on land and 8 months at sea.
 */
function computeForcedWarming(tiles: Tiles, start: i32, end: i32): void {
  for (let row = start / tiles.width; row * tiles.width < end; row++) {
    const sine = sinDeg(getLatitudeDeg(tiles, row));
    const warmingC = tiles.getNumber(evenWarmingC) + tiles.getNumber(polarWarmingC) * (1.5 * sine * sine - 0.5);
    fillScratch(ROW_WARMING_C, getRowStartInBlock(tiles, row, start), getRowEndInBlock(tiles, row, end), splat(warmingC));
  }
  const sulfateC = tiles.getUniform(sulfateCoolingC), dustC = tiles.getUniform(dustCoolingC);
  for (let tile = start; tile < end; tile += 4) {
    const hazeC = mulAdd(readField(tiles, sulfate_aerosol, tile), sulfateC, mul(readField(tiles, dust, tile), dustC));
    const targetC = add(sub(clamp(readField(tiles, addedWarmthC, tile), -1000, 1000), hazeC), readScratch(ROW_WARMING_C, tile));
    const currentAnomalyC = sub(readField(tiles, presentWarmingC, tile), readField(tiles, localWarmingC, tile));
    writeScratch(CHANGE_C, tile, mix(currentAnomalyC, targetC, computeRelaxationFactor(tiles, mix(splat(9), splat(1.5), readField(tiles, localSeaShare, tile)))));
  }
}

/**
 * Applies the temperature anomaly to the local adjustments and their running means. Precipitation increases with
 * warming.
 */
function applyClimateAnomaly(tiles: Tiles, start: i32, end: i32): void {
  const averagingFactor = computeRelaxationFactor(tiles, splat(1 / AVERAGING_YEARS));
  for (let tile = start; tile < end; tile += 4) {
    const changeC = readScratch(CHANGE_C, tile);
    const rainFactor = clampNonNegative(add(offset(scale(changeC, RAIN_PER_DEGREE), 1), clamp(readField(tiles, addedRain, tile), -1, 100)));
    writeField(tiles, presentWarmingC, tile, add(readField(tiles, localWarmingC, tile), changeC));
    writeField(tiles, presentRain, tile, mul(readField(tiles, localRain, tile), rainFactor));
    writeField(tiles, climate_anomalyNext, tile, linearStep(changeC, -MAX_ANOMALY_C, MAX_ANOMALY_C));
    writeField(tiles, driftC, tile, mix(readField(tiles, driftC, tile), changeC, averagingFactor));
    writeField(tiles, rainDrift, tile, mix(readField(tiles, rainDrift, tile), rainFactor, averagingFactor));
  }
}

function computeMeanAnomalies(tiles: Tiles, start: i32, end: i32): void {
  const precipitationOffset = tiles.getNumber(zeroMm) / tiles.getNumber(spanMm), inverseRangeC: f32 = 1 / tiles.getNumber(spanC);
  for (let tile = start; tile < end; tile += 4) {
    const meanWarmingC = readField(tiles, driftC, tile), meanRainFactor = readField(tiles, rainDrift, tile);
    writeScratch(TEMPERATURE_OFFSET, tile, scale(meanWarmingC, inverseRangeC));
    writeScratch(MOISTURE_ODDS_FACTOR, tile, mul(meanRainFactor, exp(scale(meanWarmingC, -EVAPORATION_PER_DEGREE))));
    writeField(tiles, precipitationNext, tile, saturate(offset(mul(offset(readField(tiles, usual_precipitation, tile), precipitationOffset), meanRainFactor), -precipitationOffset)));
  }
}

function offsetTemperature(start: i32, end: i32, normals: Floats, next: Floats): void {
  for (let tile = start; tile < end; tile += 4) next.writeFour(tile, saturate(add(normals.readFour(tile), readScratch(TEMPERATURE_OFFSET, tile))));
}

/**
 * Writes the adjusted moisture index to `next`. The index m is rain / (rain + potential evaporation), so scaling the
 * ratio of rain to potential evaporation scales m / (1 - m) by the same factor.
 */
function scaleMoisture(start: i32, end: i32, normals: Floats, next: Floats): void {
  for (let tile = start; tile < end; tile += 4) {
    const moisture = normals.readFour(tile), scaledMoisture = mul(moisture, readScratch(MOISTURE_ODDS_FACTOR, tile));
    next.writeFour(tile, div(scaledMoisture, offset(add(scaledMoisture, oneMinus(moisture)), 1e-9)));
  }
}

/**
 * Updates each tile's climate in response to forcing. The running means are the normals plus the forced anomaly
 * averaged over recent years, so seasons and storms do not affect them.
 */
export function stepClimateMeans(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let start = getFirstBlockStart(tiles, rowStart); start < rowEnd * tiles.width; start += BLOCK_TILES) {
    const end = getBlockEnd(tiles, start);
    computeForcedWarming(tiles, start, end);
    applyClimateAnomaly(tiles, start, end);
    computeMeanAnomalies(tiles, start, end);
    offsetTemperature(start, end, tiles.getFloats(usual_mean_temperature), tiles.getFloats(mean_temperatureNext));
    offsetTemperature(start, end, tiles.getFloats(usual_temperature_min), tiles.getFloats(temperature_minNext));
    offsetTemperature(start, end, tiles.getFloats(usual_temperature_max), tiles.getFloats(temperature_maxNext));
    scaleMoisture(start, end, tiles.getFloats(usual_mean_moisture), tiles.getFloats(mean_moistureNext));
    scaleMoisture(start, end, tiles.getFloats(usual_moisture_min), tiles.getFloats(moisture_minNext));
    scaleMoisture(start, end, tiles.getFloats(usual_moisture_max), tiles.getFloats(moisture_maxNext));
  }
}
