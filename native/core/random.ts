import { scale, toFloats } from './vector';

// Randomness is a hash of (stream, counter), so that no result depends on the order in which tiles are visited.

const GOLDEN_RATIO_BITS: u32 = 0x9e3779b9;
const FIRST_MIX: u32 = 0x7feb352d;
const SECOND_MIX: u32 = 0x846ca68b;
const PER_24_BITS: f32 = 1.0 / 16777216;

/**
 * Returns a 32-bit hash of `stream` and `counter`. It also derives one stream from another: `hashCounter(stream,
 * turn)`.
 */
@inline export function hashCounter(stream: u32, counter: u32): u32 {
  let bits = (counter * GOLDEN_RATIO_BITS) ^ stream;
  bits = (bits ^ (bits >> 16)) * FIRST_MIX;
  bits = (bits ^ (bits >> 15)) * SECOND_MIX;
  return bits ^ (bits >> 16);
}

/** Returns a pseudorandom value, uniform in [0, 1), that depends only on `stream` and `counter`. */
@inline export function getRandomFloat(stream: u32, counter: u32): f32 {
  return <f32>(hashCounter(stream, counter) >> 8) * PER_24_BITS;
}

@inline export function hashCounters(stream: u32, counters: v128): v128 {
  let bits = v128.xor(i32x4.mul(counters, i32x4.splat(GOLDEN_RATIO_BITS)), i32x4.splat(stream));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(FIRST_MIX));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(SECOND_MIX));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}

/**
 * Returns `getRandomFloat(stream, counter)` for each lane of `counters`, as in `getRandomLanes(stream, quad.tiles)`.
 */
@inline export function getRandomLanes(stream: u32, counters: v128): v128 {
  return scale(toFloats(i32x4.shr_u(hashCounters(stream, counters), 8)), PER_24_BITS);
}
