// Math on four f32 lanes, built only from operations that WebAssembly rounds identically on every machine.

@inline export function splat(value: f32): v128 { return f32x4.splat(value); }
@inline export function add(a: v128, b: v128): v128 { return f32x4.add(a, b); }
@inline export function sub(a: v128, b: v128): v128 { return f32x4.sub(a, b); }
@inline export function mul(a: v128, b: v128): v128 { return f32x4.mul(a, b); }
@inline export function div(a: v128, b: v128): v128 { return f32x4.div(a, b); }
@inline export function scale(a: v128, factor: f32): v128 { return mul(a, splat(factor)); }
@inline export function offset(a: v128, amount: f32): v128 { return add(a, splat(amount)); }
/** Returns `a * b + c`. */
@inline export function mulAdd(a: v128, b: v128, c: v128): v128 { return add(mul(a, b), c); }
@inline export function square(a: v128): v128 { return mul(a, a); }
@inline export function oneMinus(a: v128): v128 { return sub(splat(1), a); }
@inline export function minLanes(a: v128, b: v128): v128 { return f32x4.pmin(a, b); }
@inline export function maxLanes(a: v128, b: v128): v128 { return f32x4.pmax(a, b); }
@inline export function clampNonNegative(a: v128): v128 { return maxLanes(splat(0), a); }
@inline export function clamp(a: v128, low: f32, high: f32): v128 { return minLanes(splat(high), maxLanes(splat(low), a)); }
@inline export function saturate(a: v128): v128 { return clamp(a, 0, 1); }
@inline export function mix(from: v128, to: v128, fraction: v128): v128 { return mulAdd(sub(to, from), fraction, from); }
@inline export function hypot(a: v128, b: v128): v128 { return f32x4.sqrt(add(square(a), square(b))); }

@inline export function isAbove(a: v128, limit: f32): v128 { return f32x4.gt(a, splat(limit)); }
@inline export function isBelow(a: v128, limit: f32): v128 { return f32x4.lt(a, splat(limit)); }
@inline export function selectLanes(mask: v128, ifSet: v128, ifClear: v128): v128 { return v128.bitselect(ifSet, ifClear, mask); }
/** Returns `value` in the lanes where `mask` is set, and 0 elsewhere. */
@inline export function applyMask(mask: v128, value: v128): v128 { return v128.and(mask, value); }

@inline export function toFloats(integers: v128): v128 { return f32x4.convert_i32x4_s(integers); }

/**
 * Rounds each lane of `a` to the nearest integer and returns i32x4. Valid for magnitudes below 2²²: adding 1.5 × 2²³
 * stores the integer in the low mantissa bits.
 */
@inline export function roundToInts(a: v128): v128 {
  return i32x4.sub(offset(a, 12582912), splat(12582912));
}

/** Maps `a` linearly so that `from` gives 0 and `to` gives 1, and clamps the result to [0, 1]. */
@inline export function linearStep(a: v128, from: f32, to: f32): v128 {
  return saturate(scale(offset(a, -from), 1 / (to - from)));
}

@inline export function smoothstep(a: v128, from: f32, to: f32): v128 {
  const t = linearStep(a, from, to);
  return mul(square(t), offset(scale(t, -2), 3));
}

@inline export function sumLanes(a: v128): f32 {
  return f32x4.extract_lane(a, 0) + f32x4.extract_lane(a, 1) + f32x4.extract_lane(a, 2) + f32x4.extract_lane(a, 3);
}

/** Returns 2 to the power `a`, with a relative error below 1e-5. `a` is clamped to [-100, 100]. */
@inline export function exp2(a: v128): v128 {
  const bounded = clamp(a, -100, 100);
  const integers = roundToInts(bounded);
  const fractionalPart = sub(bounded, toFloats(integers));
  let power = offset(scale(fractionalPart, 0.0013333558), 0.0096181291);
  power = offset(mul(power, fractionalPart), 0.0555041087);
  power = offset(mul(power, fractionalPart), 0.2402265070);
  power = offset(mul(power, fractionalPart), 0.6931471806);
  return i32x4.add(offset(mul(power, fractionalPart), 1), i32x4.shl(integers, 23));
}

/** Returns the base-2 logarithm of positive `a`, with an error below 1e-5. */
@inline export function log2(a: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(a, splat(<f32>Math.SQRT1_2)), 23);
  const mantissa = i32x4.sub(a, i32x4.shl(exponent, 23));
  const ratio = div(offset(mantissa, -1), offset(mantissa, 1));
  const series = offset(mul(offset(scale(square(ratio), 0.5770780), 0.9617967), square(ratio)), 2.8853901);
  return mulAdd(series, ratio, toFloats(exponent));
}

@inline export function exp(a: v128): v128 { return exp2(scale(a, <f32>Math.LOG2E)); }

/** Returns the sine of an angle in `turns` (1 turn is 360°), with an error below 1e-5. */
@inline export function sinTurns(turns: v128): v128 {
  const centred = sub(turns, f32x4.nearest(turns));
  const folded = maxLanes(minLanes(centred, sub(splat(0.5), centred)), sub(splat(-0.5), centred));
  const squared = square(folded);
  let series = offset(scale(squared, 39.536706), -76.549782);
  series = offset(mul(series, squared), 81.601004);
  series = offset(mul(series, squared), -41.341655);
  return mul(offset(mul(series, squared), 6.2831852), folded);
}

@inline export function cosTurns(turns: v128): v128 { return sinTurns(offset(turns, 0.25)); }
