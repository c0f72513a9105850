import { isAbove, add, selectLanes, div, maxLanes, minLanes, mix, offset, saturate, scale, Slot, splat, hasAnyTag, Tiles, applyMask } from '../core';

/** The duration of one turn, in years. */
declare const stepYears: Slot;
declare const biome: Slot, tags: Slot;

/**
 * The threshold at or below which `flushToZero` returns 0. Exponential decay would otherwise reach denormal numbers,
 * which are slow.
 */
export const NEGLIGIBLE: f32 = 1e-6;

@inline export function getStepYears(tiles: Tiles): f32 {
  return tiles.getNumber(stepYears);
}

@inline export function flushToZero(value: v128): v128 { return applyMask(isAbove(value, NEGLIGIBLE), value); }

/**
 * Returns the fraction of the distance to a target that one step covers at `ratePerYear`. The step is implicit, so it
 * never overshoots.
 */
@inline export function computeRelaxationFactor(tiles: Tiles, ratePerYear: v128): v128 {
  const steps = scale(ratePerYear, getStepYears(tiles));
  return div(steps, offset(steps, 1));
}

@inline export function relaxValueByFactor(value: v128, target: v128, factor: v128): v128 {
  return flushToZero(mix(value, target, factor));
}

@inline export function relaxValueAtRate(tiles: Tiles, value: v128, target: v128, ratePerYear: v128): v128 {
  return relaxValueByFactor(value, target, computeRelaxationFactor(tiles, ratePerYear));
}

/**
 * Returns `value` relaxed toward `target` for one step, at `risePerYear` where `target` exceeds `value` and at
 * `fallPerYear` elsewhere.
 */
@inline export function relaxValueAsymmetrically(tiles: Tiles, value: v128, target: v128, risePerYear: f32, fallPerYear: f32): v128 {
  return relaxValueAtRate(tiles, value, target, selectLanes(f32x4.gt(target, value), splat(risePerYear), splat(fallPerYear)));
}

/** Returns `level` raised to at least a positive `source`, or reduced by a negative one, clamped to [0, 1]. */
@inline export function applySourceTerm(level: v128, source: v128): v128 {
  return saturate(add(maxLanes(level, source), minLanes(source, splat(0))));
}

/** Reads four consecutive tiles, starting at `tile`, from the float array in `slot`. */
@inline export function readField(tiles: Tiles, slot: Slot, tile: i32): v128 {
  return tiles.getFloats(slot).readFour(tile);
}

/**
 * Writes all four lanes of `value` to the float array in `slot`, starting at `tile`. A kernel that iterates by row must
 * use `HostArray.write` with a `Quad` instead, so that it does not overwrite the next row.
 */
@inline export function writeField(tiles: Tiles, slot: Slot, tile: i32, value: v128): void {
  tiles.getFloats(slot).writeFour(tile, value);
}

@inline export function hasTag(tiles: Tiles, tile: i32, tag: i32): v128 {
  return hasAnyTag(tiles.getUint16s(tags).readFour(tile), tag);
}

/** Returns the mask of lanes in which the byte array in `slot` is non-zero. */
@inline export function readFlagMask(tiles: Tiles, slot: Slot, tile: i32): v128 {
  return i32x4.gt_s(tiles.getBytes(slot).readFour(tile), i32x4.splat(0));
}

/** Returns each lane's entry in `table`, which is indexed by biome. */
@inline export function lookUpBiomeValues(tiles: Tiles, table: Slot, tile: i32): v128 {
  const values = tiles.getFloats(table), biomes = tiles.getUint16s(biome).subarray(tile);
  return f32x4(values[biomes[0]], values[biomes[1]], values[biomes[2]], values[biomes[3]]);
}
