import {
  add, selectLanes, IS_COAST, IS_FROZEN, IS_WATER, minLanes, mul, offset, oneMinus, clampNonNegative, linearStep, saturate, scale, Slot,
  splat, Tiles, applyMask,
} from '../core';
import { BLOCK_TILES, getBlockEnd, getFirstBlockStart, getFirstQuadTile, QuadCursor, listLandQuads, listWaterQuads, readScratch, writeScratch } from '../state/blocks';
import { relaxValueAtRate, readField, hasTag, lookUpBiomeValues, writeField, relaxValueAsymmetrically, getStepYears } from '../state/rates';
import { computeExcessHeatC, readTemperatureC } from './conditions';

declare const wildlife: Slot, wildlifeNext: Slot;
declare const fish: Slot, fishNext: Slot;
declare const reef: Slot, reefNext: Slot;
declare const habitatNext: Slot;
declare const faunaCapacity: Slot, tags: Slot;
declare const food: Slot, burn_scar: Slot, snow: Slot, corruption: Slot;
declare const sea_ice: Slot, current_speed: Slot, flow: Slot, salinity: Slot, temperature_min: Slot;
/** Coupling input: the harvest rate per year. Negative values are treated as 0. */
declare const harvest: Slot;

// Scratch buffer indices.
const CAPACITY = 0, FOOD_SUPPLY = 1;

const BREEDING_PER_YEAR: f32 = 0.9;
const STARVATION_PER_YEAR: f32 = 1.5;
const CORAL_GROWTH_PER_YEAR: f32 = 0.15;
const BLEACHING_PER_YEAR: f32 = 3;

/**
 * Returns the fraction of `capacity` that the current vegetation supports, reduced by snow and burn scars. `food` is
 * measured relative to `capacity`, so a low-capacity biome reaches full supply with little food.
 */
@inline function computeLandFoodSupply(tiles: Tiles, tile: i32, capacity: v128): v128 {
  const supply = offset(scale(saturate(f32x4.div(readField(tiles, food, tile), scale(offset(capacity, 0.01), 0.9))), 0.7), 0.3);
  const reachable = oneMinus(scale(readField(tiles, snow, tile), 0.3));
  return mul(mul(supply, reachable), oneMinus(scale(readField(tiles, burn_scar, tile), 0.6)));
}

/**
 * Returns the fraction of its capacity that a water tile supports. Coasts, currents, rivers and reefs increase it, and
 * sea ice reduces it.
 */
@inline function computeWaterFoodSupply(tiles: Tiles, tile: i32, coral: v128): v128 {
  const mixing = add(scale(readField(tiles, current_speed, tile), 0.6), scale(readField(tiles, flow, tile), 0.4));
  const shelter = add(applyMask(hasTag(tiles, tile, IS_COAST), splat(0.2)), scale(coral, 0.25));
  return mul(saturate(offset(add(mixing, shelter), 0.55)), oneMinus(scale(readField(tiles, sea_ice, tile), 0.5)));
}

/** Returns the maximum reef cover. Coral requires saline coastal water that is warm all year. */
@inline function computeReefCapacity(tiles: Tiles, tile: i32, capacity: v128): v128 {
  const shore = v128.andnot(v128.and(hasTag(tiles, tile, IS_WATER), hasTag(tiles, tile, IS_COAST)), hasTag(tiles, tile, IS_FROZEN));
  const suitability = mul(linearStep(readTemperatureC(tiles, temperature_min, tile), 15, 21), linearStep(readField(tiles, salinity, tile), 0.6, 0.9));
  return applyMask(shore, mul(suitability, capacity));
}

/**
 * Writes `reefNext` for the `water` quads: reef cover relaxes toward the reef capacity, and decays by bleaching where
 * the temperature exceeds the tile's `temperature_max`.
 */
function growReefs(tiles: Tiles, water: QuadCursor): void {
  for (; water.isValid; water = water.next) {
    const tile = water.tile;
    let coral = readField(tiles, reef, tile);
    if (v128.any_true(v128.or(coral, hasTag(tiles, tile, IS_COAST)))) {
      const bleaching = scale(linearStep(computeExcessHeatC(tiles, tile), 0.8, 4), BLEACHING_PER_YEAR);
      coral = relaxValueAtRate(tiles, coral, computeReefCapacity(tiles, tile, readScratch(CAPACITY, tile)), splat(CORAL_GROWTH_PER_YEAR));
      coral = relaxValueAtRate(tiles, coral, splat(0), bleaching);
    }
    writeField(tiles, reefNext, tile, coral);
  }
}

function computeHabitat(tiles: Tiles, start: i32, end: i32): void {
  for (let tile = start; tile < end; tile += 4) writeScratch(CAPACITY, tile, lookUpBiomeValues(tiles, faunaCapacity, tile));
  growReefs(tiles, listWaterQuads(tiles.getUint16s(tags), start, end));
  for (let tile = start; tile < end; tile += 4) writeScratch(FOOD_SUPPLY, tile, computeWaterFoodSupply(tiles, tile, readField(tiles, reefNext, tile)));
  for (let land = listLandQuads(tiles.getUint16s(tags), start, end); land.isValid; land = land.next) {
    const tile = land.tile;
    writeScratch(FOOD_SUPPLY, tile, selectLanes(hasTag(tiles, tile, IS_WATER), readScratch(FOOD_SUPPLY, tile), computeLandFoodSupply(tiles, tile, readScratch(CAPACITY, tile))));
  }
  for (let tile = start; tile < end; tile += 4) {
    writeField(tiles, habitatNext, tile, mul(mul(readScratch(CAPACITY, tile), readScratch(FOOD_SUPPLY, tile)), oneMinus(readField(tiles, corruption, tile))));
  }
}

/**
 * Returns the population after relaxation toward the habitat value and removal of the harvest, capped at the biome's
 * capacity.
 */
@inline function computeNextPopulation(tiles: Tiles, tile: i32): v128 {
  const population = add(readField(tiles, fish, tile), readField(tiles, wildlife, tile));
  const grownPopulation = relaxValueAsymmetrically(tiles, population, readField(tiles, habitatNext, tile), BREEDING_PER_YEAR, STARVATION_PER_YEAR);
  return minLanes(readScratch(CAPACITY, tile), f32x4.div(grownPopulation, offset(scale(clampNonNegative(readField(tiles, harvest, tile)), getStepYears(tiles)), 1)));
}

/** Initialises each tile's reef cover to 90% of its reef capacity. */
export function initialiseReefs(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    writeField(tiles, reef, tile, scale(computeReefCapacity(tiles, tile, lookUpBiomeValues(tiles, faunaCapacity, tile)), 0.9));
  }
}

/**
 * Advances wildlife, fish and reefs by one step. If `fillToCapacity`, sets each population to the maximum that its
 * habitat supports.
 */
export function stepAnimals(tiles: Tiles, rowStart: i32, rowEnd: i32, fillToCapacity: bool): void {
  for (let start = getFirstBlockStart(tiles, rowStart); start < rowEnd * tiles.width; start += BLOCK_TILES) {
    const end = getBlockEnd(tiles, start);
    computeHabitat(tiles, start, end);
    for (let tile = start; tile < end; tile += 4) {
      const population = fillToCapacity ? readField(tiles, habitatNext, tile) : computeNextPopulation(tiles, tile), inWater = hasTag(tiles, tile, IS_WATER);
      writeField(tiles, fishNext, tile, applyMask(inWater, population));
      writeField(tiles, wildlifeNext, tile, v128.andnot(population, inWater));
    }
  }
}
