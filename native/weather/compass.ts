import { NORTH_EAST, SOUTH_EAST, WEST, isAbove, isBelow, selectLanes, offset, scale, splat, sub, applyMask } from '../core';

const TAN_30: f32 = 0.57735;

/**
 * Returns the neighbour direction nearest to the vector (`east`, `north`). Directions are numbered anticlockwise from
 * east.
 */
@inline export function toHexDirection(east: v128, north: v128): v128 {
  const westward = applyMask(isBelow(east, 0), splat(1)), isHorizontal = f32x4.le(f32x4.abs(north), scale(f32x4.abs(east), TAN_30));
  const diagonal = selectLanes(isAbove(north, 0), offset(westward, <f32>NORTH_EAST), sub(splat(<f32>SOUTH_EAST), westward));
  return selectLanes(isHorizontal, scale(westward, <f32>WEST), diagonal);
}
