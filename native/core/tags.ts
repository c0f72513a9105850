// One bit for each core tag, in the order of `CORE_TAGS`.
export const IS_WATER = 1 << 0;
export const IS_ELEVATED = 1 << 1;
export const IS_FROZEN = 1 << 2;
export const HAS_VEGETATION = 1 << 3;
export const IS_VOLCANIC = 1 << 4;
export const IS_DRY = 1 << 5;
export const IS_WETLAND = 1 << 6;
export const IS_COAST = 1 << 7;
export const IS_GRASSLAND = 1 << 8;

/** Returns the mask of lanes in which `bits` has any of `tags` set. */
@inline export function hasAnyTag(bits: v128, tags: i32): v128 {
  return i32x4.ne(v128.and(bits, i32x4.splat(tags)), i32x4.splat(0));
}
