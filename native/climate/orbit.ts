import { Floats, Slot, Tiles } from '../core';
import { cosDeg, getLatitudeDeg, sinDeg, clampScalar } from './cells';

declare const eccentricity: Slot, perihelionDeg: Slot;

const TAU: f32 = 2 * Mathf.PI;
const DEGREES_PER_RADIAN: f32 = 360 / TAU;
/** The northern spring equinox, as a fraction of the year. */
const EQUINOX_PHASE: f32 = 0.216;

/**
 * Returns the planet's angle from perihelion, in radians, at `yearPhase` (a fraction of the year), by solving Kepler's
 * equation.
 */
function computeTrueAnomalyRad(planet: Tiles, yearPhase: f32): f32 {
  const e = planet.getNumber(eccentricity), axisRatio = Mathf.sqrt(1 - e * e);
  const perihelion = planet.getNumber(perihelionDeg);
  const atEquinox = Mathf.atan2(-axisRatio * sinDeg(perihelion), e + cosDeg(perihelion));
  const meanAnomaly = atEquinox - e * Mathf.sin(atEquinox) + TAU * (yearPhase - EQUINOX_PHASE);
  let anomaly = meanAnomaly;
  for (let iteration = 0; iteration < 5; iteration++) {
    anomaly -= (anomaly - e * Mathf.sin(anomaly) - meanAnomaly) / (1 - e * Mathf.cos(anomaly));
  }
  return Mathf.atan2(axisRatio * Mathf.sin(anomaly), Mathf.cos(anomaly) - e);
}

/** Returns the stellar flux at `yearPhase`, relative to the flux at the planet's mean distance. */
export function computeRelativeFlux(planet: Tiles, yearPhase: f32): f32 {
  const e = planet.getNumber(eccentricity);
  const inverseDistance: f32 = (1 + e * Mathf.cos(computeTrueAnomalyRad(planet, yearPhase))) / (1 - e * e);
  return inverseDistance * inverseDistance;
}

/** Writes the daily mean insolation of each row at `yearPhase` to `sunWm2`, in W/m². */
export function computeRowInsolation(planet: Tiles, sunWm2: Floats, yearPhase: f32, meanFluxWm2: f32, tiltDeg: f32): void {
  const anomalyDeg = computeTrueAnomalyRad(planet, yearPhase) * DEGREES_PER_RADIAN;
  const fluxWm2 = meanFluxWm2 * computeRelativeFlux(planet, yearPhase);
  const sinDeclination = sinDeg(tiltDeg) * sinDeg(anomalyDeg + planet.getNumber(perihelionDeg));
  const cosDeclination = Mathf.sqrt(max<f32>(1 - sinDeclination * sinDeclination, 1e-8));
  for (let row = 0; row < planet.height; row++) {
    const latitude = getLatitudeDeg(planet, row);
    const constantTerm = sinDeg(latitude) * sinDeclination, diurnalTerm = cosDeg(latitude) * cosDeclination;
    const cosSunset = clampScalar(-constantTerm / diurnalTerm, -1, 1);
    const dailyIntegral = Mathf.acos(cosSunset) * constantTerm + diurnalTerm * Mathf.sqrt(1 - cosSunset * cosSunset);
    sunWm2[row] = max<f32>(0, (fluxWm2 * dailyIntegral) / Mathf.PI);
  }
}

/**
 * Returns the sine of the angle `turns` (1 turn is 360°). The host calls this because `Math.sin` may differ between
 * machines.
 */
export function computeSineOfTurns(_planet: Tiles, turns: f32): f32 { return sinDeg(360 * turns); }
