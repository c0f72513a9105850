import { Floats, Tiles, add, isBelow, maxLanes, hypot, oneMinus, saturate, scale, splat, sub } from '../core';
import { getEastOffset, getSouthOffset } from './map-space';

/** All points within `radius` of a line segment. Models a tunnel section, a chamber or an island. */
@unmanaged
class Capsule {
  x: f32;
  y: f32;
  /** The vector from the segment's midpoint to one endpoint. */
  halfEast: f32;
  halfSouth: f32;
  radius: f32;
}

/** The minimum result of `computeCapsuleDepth`. It is reached 2.5 radii outside the surface of the nearest capsule. */
const MIN_CAPSULE_DEPTH: f32 = -2.5;

/**
 * Returns the maximum normalised depth of (`x`, `y`) in any capsule: 0 on its surface, and 1 on its segment or within
 * `coreRadius` of it.
 */
export function computeCapsuleDepth(tiles: Tiles, x: v128, y: v128, capsules: Floats, capsuleCount: i32, coreRadius: f32): v128 {
  let maxDepth = splat(MIN_CAPSULE_DEPTH);
  for (let index = 0; index < capsuleCount; index++) {
    const capsule = changetype<Capsule>(changetype<usize>(capsules) + index * offsetof<Capsule>());
    const south = getSouthOffset(tiles, y, capsule.y);
    if (!v128.any_true(isBelow(f32x4.abs(south), abs(capsule.halfSouth) + capsule.radius * (1 - MIN_CAPSULE_DEPTH) + coreRadius))) continue;
    const east = getEastOffset(tiles, x, capsule.x);
    const lengthSquared = capsule.halfEast * capsule.halfEast + capsule.halfSouth * capsule.halfSouth + 1e-9;
    const projected = scale(add(scale(east, capsule.halfEast), scale(south, capsule.halfSouth)), 0.5 / lengthSquared);
    const along = sub(scale(saturate(add(projected, splat(0.5))), 2), splat(1));
    const distance = hypot(sub(east, scale(along, capsule.halfEast)), sub(south, scale(along, capsule.halfSouth)));
    const depth = oneMinus(scale(distance, 1 / capsule.radius));
    maxDepth = maxLanes(maxDepth, v128.bitselect(splat(1), depth, isBelow(distance, coreRadius)));
  }
  return maxDepth;
}
