import type { ClimateParams } from '../../../content/schemas/climate-params-schema';
import { COARSE_GRID } from './coarse-grid';

const SOLAR_CONSTANT_WM2 = 1361;
const STEFAN_BOLTZMANN = 5.670374e-8;
export const ZERO_CELSIUS_K = 273.15;
const EARTH = { radiatingK: 254.6, radiusKm: 6371, yearDays: 365.25, dayH: 24, tropicsDeg: 30 };

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

// Uses `Math.sqrt`, which is correctly rounded on every platform, unlike `Math.pow`.
export const computeFourthRoot = (value: number): number => Math.sqrt(Math.sqrt(value));

export const computeMeanFluxWm2 = (params: ClimateParams): number =>
  (SOLAR_CONSTANT_WM2 * params.solar_luminosity) / (params.orbit_au * params.orbit_au);

export const computeEffectiveTemperatureK = (params: ClimateParams): number =>
  computeFourthRoot((computeMeanFluxWm2(params) * (1 - params.albedo)) / (4 * STEFAN_BOLTZMANN));

/**
 * Returns the offset and span that convert each normalised field to physical units. Kernel temperatures are relative to
 * the freezing point.
 */
export function getFieldScaleParameters(params: ClimateParams): Record<string, number> {
  const getSpan = ([min, max]: number[]): number => max - min || 1;
  return {
    zeroC: params.temperature_range_c[0] - params.freezing_point_c,
    spanC: getSpan(params.temperature_range_c),
    zeroMm: params.precipitation_range_mm[0],
    spanMm: getSpan(params.precipitation_range_mm),
    zeroMs: params.wind_speed_range_ms[0],
    spanMs: getSpan(params.wind_speed_range_ms),
  };
}

/** Converts `params` to the named numbers that the kernels read. Ratios are relative to Earth. */
export function getPlanetParameters(params: ClimateParams): Record<string, number> {
  const temperatureRatio = computeEffectiveTemperatureK(params) / EARTH.radiatingK;
  const spin = EARTH.dayH / params.day_length_h;
  const size = params.radius_km / EARTH.radiusKm;
  const airThickness = Math.sqrt(clamp(params.surface_pressure_bar, 0.001, 100));
  return {
    ...getFieldScaleParameters(params),
    fluxWm2: computeMeanFluxWm2(params),
    tiltDeg: params.axial_tilt_deg,
    eccentricity: params.eccentricity,
    perihelionDeg: params.perihelion_deg,
    yearLength: params.year_length_days / EARTH.yearDays,
    planetAlbedo: params.albedo,
    planetC: computeEffectiveTemperatureK(params) + params.greenhouse_c - ZERO_CELSIUS_K - params.freezing_point_c,
    // Radiative damping scales with the cube of the temperature, and is stronger under a thinner atmosphere.
    radiance:
      Math.max(0.01, temperatureRatio * temperatureRatio * temperatureRatio) * (1.5 - 0.5 * Math.min(1, airThickness)),
    airThickness,
    heatReach: airThickness * clamp(1 / (spin * size), 0.1, 10),
    tropicsDeg: clamp(EARTH.tropicsDeg / Math.sqrt(spin * Math.sqrt(size)), 12, 75),
    spin,
    radiusKm: params.radius_km,
    cellKm: (Math.PI * params.radius_km) / COARSE_GRID.height,
    lapseCPerKm: params.lapse_rate_c_per_km,
    rainfall: params.rainfall_scale,
  };
}
