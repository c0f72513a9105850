import {
  Bytes, Floats, Ints, Slot, Tiles, Uint16s, add, selectLanes, maxLanes, clampNonNegative, scale, splat, square, sub,
} from '../core';
import { END_OF_RULES, Rule } from './rules';

declare const isWater: Slot;
declare const fixed: Slot;

// Tiles are classified in groups of sixteen, one mask byte per tile, which amortises the cost of iterating over the
// rules.
const GROUP_SIZE = 16;
const UNMATCHED: u16 = 0xffff;

@inline function isInRange(values: Floats, tile: i32, low: v128, high: v128): v128 {
  const value = values.readFour(tile);
  return v128.and(f32x4.ge(value, low), f32x4.le(value, high));
}

@inline function isGroupInRange(values: Floats, tile: i32, low: v128, high: v128): v128 {
  const lowHalf = i16x8.narrow_i32x4_s(isInRange(values, tile, low, high), isInRange(values, tile + 4, low, high));
  const highHalf = i16x8.narrow_i32x4_s(isInRange(values, tile + 8, low, high), isInRange(values, tile + 12, low, high));
  return i8x16.narrow_i16x8_s(lowHalf, highHalf);
}

@inline function hasGroupTags(tags: Uint16s, tile: i32, requiredTags: i32): v128 {
  const bits = i16x8.splat(<i16>requiredTags);
  const lowHalf = i16x8.eq(v128.and(v128.load(tags.getAddress(tile)), bits), bits);
  return i8x16.narrow_i16x8_s(lowHalf, i16x8.eq(v128.and(v128.load(tags.getAddress(tile + 8)), bits), bits));
}

@inline function readGroupFlags(flags: Bytes, tile: i32): v128 {
  return i8x16.ne(v128.load(flags.getAddress(tile)), i8x16.splat(0));
}

@inline function getGroupMask(tile: i32, end: i32): v128 {
  return i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>min(GROUP_SIZE, end - tile)));
}

@inline function assignRuleIndex(target: Uint16s, tile: i32, end: i32, selected: v128, index: i32): void {
  if (tile + GROUP_SIZE > end) {
    // Tiles past `end` may belong to another thread, so they must not be written, even with unchanged values.
    for (let bits = i8x16.bitmask(selected); bits; bits &= bits - 1) target[tile + ctz(bits)] = <u16>index;
    return;
  }
  const lowHalf = target.getAddress(tile), highHalf = target.getAddress(tile + 8), indices = i16x8.splat(<i16>index);
  v128.store(lowHalf, selectLanes(i16x8.extend_low_i8x16_s(selected), indices, v128.load(lowHalf)));
  v128.store(highHalf, selectLanes(i16x8.extend_high_i8x16_s(selected), indices, v128.load(highHalf)));
}

/**
 * Assigns the first matching rule to each `unassigned` tile of a group. Returns the mask of tiles that match no rule.
 */
@inline function assignFirstMatch(firstRule: Rule, fields: Ints, tags: Uint16s, target: Uint16s, tile: i32, end: i32, unassigned: v128): v128 {
  for (let rule = firstRule; rule.index != END_OF_RULES && v128.any_true(unassigned); rule = rule.next) {
    let matches = rule.tags ? v128.and(unassigned, hasGroupTags(tags, tile, rule.tags)) : unassigned;
    for (let index = 0; index < rule.boundCount && v128.any_true(matches); index++) {
      const bound = rule.getBound(index);
      matches = v128.and(matches, isGroupInRange(bound.getValues(fields), tile, splat(bound.low), splat(bound.high)));
    }
    if (!v128.any_true(matches)) continue;
    assignRuleIndex(target, tile, end, matches, rule.index);
    unassigned = v128.andnot(unassigned, matches);
  }
  return unassigned;
}

function findNearestRules(firstRule: Rule, fields: Ints, tile: i32): v128 {
  let found = i32x4.splat(firstRule.index), minSquaredDistance = splat(Infinity);
  for (let rule = firstRule; rule.index != END_OF_RULES; rule = rule.next) {
    let squaredDistance = splat(0);
    for (let index = 0; index < rule.boundCount; index++) {
      const bound = rule.getBound(index), value = bound.getValues(fields).readFour(tile);
      const outside = clampNonNegative(maxLanes(sub(splat(bound.low), value), sub(value, splat(bound.high))));
      squaredDistance = add(squaredDistance, square(scale(outside, bound.weight)));
    }
    squaredDistance = scale(squaredDistance, rule.distanceScale);
    found = selectLanes(f32x4.lt(squaredDistance, minSquaredDistance), i32x4.splat(rule.index), found);
    minSquaredDistance = f32x4.pmin(minSquaredDistance, squaredDistance);
  }
  return found;
}

/** Assigns the nearest rule to each tile of the group whose bit is set in `unmatchedBits`. */
function assignNearestRules(rules: Rule, fields: Ints, target: Uint16s, tile: i32, unmatchedBits: i32): void {
  for (; unmatchedBits; unmatchedBits >>= 4, tile += 4) {
    if (!(unmatchedBits & 15)) continue;
    const found = findNearestRules(rules, fields, tile);
    if (unmatchedBits & 1) target[tile] = <u16>i32x4.extract_lane(found, 0);
    if (unmatchedBits & 2) target[tile + 1] = <u16>i32x4.extract_lane(found, 1);
    if (unmatchedBits & 4) target[tile + 2] = <u16>i32x4.extract_lane(found, 2);
    if (unmatchedBits & 8) target[tile + 3] = <u16>i32x4.extract_lane(found, 3);
  }
}

/**
 * Writes to `target`, for each non-fixed tile, the index of the first matching rule of its medium (`land` or `water`),
 * or of the nearest rule if none matches. A medium with no rules uses the nearest rule of the other medium. Writes the
 * number of unmatched tiles in the row range to `gapsByRow[rowStart]`, and 0 for the other rows of the range.
 */
export function classifyTiles(tiles: Tiles, rowStart: i32, rowEnd: i32, land: Rule, water: Rule, fields: Ints, target: Uint16s, gapsByRow: Ints): void {
  const waterTiles = tiles.getBytes(isWater), fixedTiles = tiles.getBytes(fixed), noTags = changetype<Uint16s>(0);
  let gapCount = 0;
  for (let tile = rowStart * tiles.width, end = rowEnd * tiles.width; tile < end; tile += GROUP_SIZE) {
    const unfixedMask = v128.andnot(getGroupMask(tile, end), readGroupFlags(fixedTiles, tile)), waterMask = readGroupFlags(waterTiles, tile);
    const unmatchedLand = i8x16.bitmask(assignFirstMatch(land, fields, noTags, target, tile, end, v128.andnot(unfixedMask, waterMask)));
    const unmatchedWater = i8x16.bitmask(assignFirstMatch(water, fields, noTags, target, tile, end, v128.and(unfixedMask, waterMask)));
    if (unmatchedLand) assignNearestRules(land.index == END_OF_RULES ? water : land, fields, target, tile, unmatchedLand);
    if (unmatchedWater) assignNearestRules(water.index == END_OF_RULES ? land : water, fields, target, tile, unmatchedWater);
    gapCount += popcnt(unmatchedLand | unmatchedWater);
  }
  for (let row = rowStart; row < rowEnd; row++) gapsByRow[row] = row == rowStart ? gapCount : 0;
}

/** Writes to `target` each tile's first matching rule, including required tags, or 65535 if none matches. */
export function matchTilesToRules(tiles: Tiles, rowStart: i32, rowEnd: i32, rules: Rule, fields: Ints, tags: Uint16s, target: Uint16s): void {
  for (let tile = rowStart * tiles.width, end = rowEnd * tiles.width; tile < end; tile += GROUP_SIZE) {
    assignRuleIndex(target, tile, end, assignFirstMatch(rules, fields, tags, target, tile, end, getGroupMask(tile, end)), UNMATCHED);
  }
}
