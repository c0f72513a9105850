import {
  Tiles, add, clamp, div, exp, hypot, mul, offset, oneMinus, clampNonNegative, linearStep, scale, splat, square,
} from '../core';

export const SEA_FREEZING_POINT_C: f32 = -1.8;

/** Returns the water content of a saturated air column. By Clausius–Clapeyron it increases by about 6.5% per degree. */
@inline export function computeSaturatedColumnMm(temperatureC: v128): v128 {
  return scale(exp(scale(offset(clamp(temperatureC, -60, 50), -27), 0.065)), 70);
}

/**
 * Returns the monthly potential evapotranspiration (PET) at `temperatureC`: about 20 mm at freezing and 134 mm at 25
 * degrees above freezing.
 */
@inline export function computePotentialEvaporationMm(temperatureC: v128): v128 {
  return offset(scale(square(clampNonNegative(offset(temperatureC, 15))), 0.083), 1);
}

/**
 * Returns the actual evaporation by the Turc–Pike curve, which tends to `rainMm` in dry climates and to `petMm` in wet
 * ones.
 */
@inline export function computeActualEvaporationMm(rainMm: v128, petMm: v128): v128 {
  return div(mul(rainMm, petMm), hypot(rainMm, petMm));
}

/** Returns a moisture index from 0 to 1, which is 0.5 where `rainMm` equals `petMm`. */
@inline export function computeMoistureIndex(rainMm: v128, petMm: v128): v128 { return div(rainMm, add(rainMm, petMm)); }

export function computeRequiredRainMm(_cells: Tiles, temperatureC: f32, moisture: f32): f32 {
  return (f32x4.extract_lane(computePotentialEvaporationMm(splat(temperatureC)), 0) * moisture) / max<f32>(1 - moisture, 0.001);
}

@inline export function computeSeaIceFraction(seaC: v128): v128 {
  return oneMinus(linearStep(seaC, SEA_FREEZING_POINT_C - 3, SEA_FREEZING_POINT_C + 1));
}
