import { Bytes } from './arrays';
import { hashCounter } from './random';
import { Tiles } from './tiles';

/**
 * Returns a 53-bit checksum of the first `byteCount` bytes of `values`, for change detection. Also reads up to 15
 * following bytes, which must be zeroed padding.
 */
export function computeChecksum(tiles: Tiles, values: Bytes, byteCount: i32): f64 {
  let state = i32x4(1, 2, 3, 4);
  for (let index = 0; index < byteCount; index += 16) {
    state = i32x4.mul(v128.xor(state, v128.load(values.getAddress(index))), i32x4.splat(0x7feb352d));
    state = v128.xor(state, i32x4.shr_u(state, 15));
  }
  const low = hashCounter(hashCounter(i32x4.extract_lane(state, 0), i32x4.extract_lane(state, 1)), i32x4.extract_lane(state, 2));
  const high = hashCounter(hashCounter(i32x4.extract_lane(state, 3), i32x4.extract_lane(state, 2)), i32x4.extract_lane(state, 0));
  return <f64>(high >> 11) * 4294967296.0 + <f64>hashCounter(low, i32x4.extract_lane(state, 3));
}
