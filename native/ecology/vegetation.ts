import {
  isAbove, add, selectLanes, div, maxLanes, HAS_VEGETATION, IS_GRASSLAND, IS_WATER, minLanes, mul, mulAdd, offset, oneMinus, clampNonNegative, 
  linearStep, saturate, scale, Slot, splat, sub, Tiles, applyMask,
} from '../core';
import { BLOCK_TILES, getBlockEnd, getFirstBlockStart, getFirstQuadTile, QuadCursor, listLandQuads, readScratch, writeScratch } from '../state/blocks';
import { relaxValueAtRate, readField, hasTag, lookUpBiomeValues, writeField, flushToZero, getStepYears } from '../state/rates';
import { computeGrowthFactor, computeRelativeMoisture } from './conditions';
import { computeDryFuel, consumeIgnition } from './fire';

declare const canopy: Slot, canopyNext: Slot;
declare const undergrowth: Slot, undergrowthNext: Slot;
declare const fungi: Slot, fungiNext: Slot;
declare const litter: Slot, litterNext: Slot;
declare const scar: Slot, scarNext: Slot;
declare const quality: Slot, qualityNext: Slot;
declare const fireNext: Slot, fuelNext: Slot, greennessNext: Slot, biomassNext: Slot, foodNext: Slot;
declare const climaxCanopy: Slot, climaxUndergrowth: Slot, climaxFungi: Slot;
declare const fertility: Slot, eruption: Slot, wildlife: Slot, corruption: Slot, tags: Slot;
/**
 * Coupling inputs: `growthBoost` is a relative increase of the growth rate, and `dieback` is additional mortality per
 * year.
 */
declare const growthBoost: Slot, dieback: Slot;

// Scratch buffer indices.
const GROWTH_FACTOR = 0, DROUGHT = 1, GROWTH_RATE = 2, MORTALITY = 3, BURN_SEVERITY = 4, CLIMAX_CANOPY = 5, QUALITY_SCORE = 6;

const TREE_GROWTH_PER_YEAR: f32 = 0.3;
const UNDERGROWTH_GROWTH_PER_YEAR: f32 = 4;
const FUNGI_GROWTH_PER_YEAR: f32 = 0.7;
const SCAR_DECAY_PER_YEAR: f32 = 0.4;
/** The maximum undergrowth on a biome without the `has_vegetation` tag. */
const SPARSE_COVER: f32 = 0.15;
const MAX_QUALITY: f32 = 5;

@inline function maskWater(tiles: Tiles, tile: i32, value: v128): v128 {
  return v128.andnot(value, hasTag(tiles, tile, IS_WATER));
}

@inline function getClimaxCanopy(tiles: Tiles, tile: i32): v128 {
  return maskWater(tiles, tile, applyMask(hasTag(tiles, tile, HAS_VEGETATION), lookUpBiomeValues(tiles, climaxCanopy, tile)));
}

/**
 * Returns the target undergrowth cover. Light through `canopyGap` raises it above the biome's climax until the canopy
 * closes.
 */
@inline function getClimaxUndergrowth(tiles: Tiles, tile: i32, canopyGap: v128): v128 {
  const maxCover = selectLanes(hasTag(tiles, tile, HAS_VEGETATION), splat(1), splat(SPARSE_COVER));
  return maskWater(tiles, tile, minLanes(maxCover, add(lookUpBiomeValues(tiles, climaxUndergrowth, tile), scale(canopyGap, 0.4))));
}

/**
 * Returns `cover` after two combined implicit steps: toward `climax` at the annual rate `growth`, and toward 0 at the
 * annual rate `loss`.
 */
@inline function integrateCover(tiles: Tiles, cover: v128, climax: v128, growth: v128, loss: v128): v128 {
  const grown = scale(growth, getStepYears(tiles)), lost = scale(loss, getStepYears(tiles));
  return flushToZero(div(mulAdd(grown, climax, cover), mul(offset(grown, 1), offset(lost, 1))));
}

/**
 * Quantises `score` (0 to 1) to an integer grade from 0 to `MAX_QUALITY`. For hysteresis, returns `currentGrade` unless
 * the scaled score differs from it by more than 0.65.
 */
@inline function quantiseQuality(currentGrade: v128, score: v128): v128 {
  const exact = scale(saturate(score), MAX_QUALITY);
  return selectLanes(isAbove(f32x4.abs(sub(exact, currentGrade)), 0.65), f32x4.nearest(exact), currentGrade);
}

/** Initialises mature vegetation at 84% to 98% of its climax, depending on soil fertility. */
export function initialiseVegetation(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    const maturity = offset(scale(readField(tiles, fertility, tile), 0.14), 0.84);
    const trees = mul(getClimaxCanopy(tiles, tile), maturity);
    const undergrowthCover = mul(getClimaxUndergrowth(tiles, tile, splat(0)), maturity);
    writeField(tiles, canopy, tile, trees);
    writeField(tiles, undergrowth, tile, undergrowthCover);
    writeField(tiles, fungi, tile, maskWater(tiles, tile, mul(lookUpBiomeValues(tiles, climaxFungi, tile), maturity)));
    writeField(tiles, litter, tile, scale(add(trees, undergrowthCover), 0.35));
  }
}

function computeClimateFactors(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, moisture = computeRelativeMoisture(tiles, tile);
    writeScratch(GROWTH_FACTOR, tile, computeGrowthFactor(tiles, tile, moisture));
    writeScratch(DROUGHT, tile, linearStep(moisture, 0.4, 0.1));
  }
}

function computeSoilAndDisturbance(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, fire = consumeIgnition(tiles, tile);
    const nutrientFactor = mul(offset(readField(tiles, fertility, tile), 0.5), clampNonNegative(offset(readField(tiles, growthBoost, tile), 1)));
    writeScratch(GROWTH_RATE, tile, mul(readScratch(GROWTH_FACTOR, tile), nutrientFactor));
    writeScratch(MORTALITY, tile, add(clampNonNegative(readField(tiles, dieback, tile)), scale(readField(tiles, corruption, tile), 0.5)));
    writeScratch(BURN_SEVERITY, tile, maxLanes(fire, readField(tiles, eruption, tile)));
    writeScratch(CLIMAX_CANOPY, tile, getClimaxCanopy(tiles, tile));
    writeField(tiles, fireNext, tile, fire);
  }
}

function growTrees(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, burnt = readScratch(BURN_SEVERITY, tile);
    const growth = scale(mul(readScratch(GROWTH_RATE, tile), offset(readField(tiles, fungi, tile), 0.5)), TREE_GROWTH_PER_YEAR);
    const loss = add(offset(scale(readScratch(DROUGHT, tile), 0.03), 0.006), readScratch(MORTALITY, tile));
    const standing = integrateCover(tiles, readField(tiles, canopy, tile), readScratch(CLIMAX_CANOPY, tile), growth, loss);
    writeField(tiles, canopyNext, tile, mul(standing, oneMinus(scale(mul(burnt, burnt), 0.8))));
  }
}

function growUndergrowth(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile;
    const climax = getClimaxUndergrowth(tiles, tile, clampNonNegative(sub(readScratch(CLIMAX_CANOPY, tile), readField(tiles, canopyNext, tile))));
    const loss = add(add(scale(readScratch(DROUGHT, tile), 0.3), scale(readField(tiles, wildlife, tile), 0.2)), readScratch(MORTALITY, tile));
    const grown = integrateCover(tiles, readField(tiles, undergrowth, tile), climax, scale(readScratch(GROWTH_RATE, tile), UNDERGROWTH_GROWTH_PER_YEAR), loss);
    writeField(tiles, undergrowthNext, tile, mul(grown, oneMinus(scale(readScratch(BURN_SEVERITY, tile), 0.9))));
  }
}

/** Updates litter and greenness. Litter accumulates during dormancy and decomposes in warm, wet conditions. */
function updateLitter(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, season = readScratch(GROWTH_FACTOR, tile), leaves = add(readField(tiles, canopyNext, tile), readField(tiles, undergrowthNext, tile));
    const leafFall = saturate(mul(leaves, sub(splat(0.7), scale(season, 0.45))));
    const turnover = offset(mul(season, readField(tiles, fungi, tile)), 0.6);
    writeField(tiles, litterNext, tile, mul(relaxValueAtRate(tiles, readField(tiles, litter, tile), leafFall, turnover), oneMinus(readScratch(BURN_SEVERITY, tile))));
    writeField(tiles, greennessNext, tile, mul(season, saturate(leaves)));
  }
}

function growFungi(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, climax = maskWater(tiles, tile, lookUpBiomeValues(tiles, climaxFungi, tile));
    const growth = scale(mul(readScratch(GROWTH_FACTOR, tile), offset(readField(tiles, litterNext, tile), 0.5)), FUNGI_GROWTH_PER_YEAR);
    const spread = integrateCover(tiles, readField(tiles, fungi, tile), climax, growth, offset(scale(readScratch(DROUGHT, tile), 0.1), 0.01));
    writeField(tiles, fungiNext, tile, mul(spread, oneMinus(scale(readScratch(BURN_SEVERITY, tile), 0.35))));
  }
}

function computeBiomassAndFood(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile, trees = readField(tiles, canopyNext, tile), undergrowthCover = readField(tiles, undergrowthNext, tile), fungiCover = readField(tiles, fungiNext, tile);
    const biomass = saturate(add(add(scale(trees, 0.75), scale(undergrowthCover, 0.3)), scale(fungiCover, 0.08)));
    const edible = saturate(add(add(scale(undergrowthCover, 0.8), scale(trees, 0.45)), scale(fungiCover, 0.4)));
    const openGround = applyMask(hasTag(tiles, tile, IS_GRASSLAND), splat(0.1));
    writeScratch(QUALITY_SCORE, tile, add(mul(add(biomass, scale(edible, 0.5)), offset(scale(readField(tiles, fertility, tile), 0.45), 0.42)), openGround));
    writeField(tiles, biomassNext, tile, biomass);
    writeField(tiles, foodNext, tile, mul(edible, offset(scale(readScratch(GROWTH_FACTOR, tile), 0.55), 0.45)));
  }
}

function updateScarAndQuality(tiles: Tiles, land: QuadCursor): void {
  const scarDecay = splat(SCAR_DECAY_PER_YEAR * getStepYears(tiles));
  for (; land.isValid; land = land.next) {
    const tile = land.tile;
    writeField(tiles, scarNext, tile, maskWater(tiles, tile, maxLanes(sub(readField(tiles, scar, tile), scarDecay), readScratch(BURN_SEVERITY, tile))));
    writeField(tiles, qualityNext, tile, quantiseQuality(readField(tiles, quality, tile), readScratch(QUALITY_SCORE, tile)));
  }
}

function updateFuel(tiles: Tiles, land: QuadCursor): void {
  for (; land.isValid; land = land.next) {
    const tile = land.tile;
    writeField(tiles, fuelNext, tile, computeDryFuel(tiles, tile, readField(tiles, litterNext, tile), readField(tiles, undergrowthNext, tile), readScratch(GROWTH_FACTOR, tile)));
  }
}

/** Advances the vegetation by one step. Quads that are entirely water are never written, and remain zero. */
export function stepVegetation(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let start = getFirstBlockStart(tiles, rowStart); start < rowEnd * tiles.width; start += BLOCK_TILES) {
    const land = listLandQuads(tiles.getUint16s(tags), start, getBlockEnd(tiles, start));
    computeClimateFactors(tiles, land);
    computeSoilAndDisturbance(tiles, land);
    growTrees(tiles, land);
    growUndergrowth(tiles, land);
    updateLitter(tiles, land);
    growFungi(tiles, land);
    computeBiomassAndFood(tiles, land);
    updateScarAndQuality(tiles, land);
    updateFuel(tiles, land);
  }
}
