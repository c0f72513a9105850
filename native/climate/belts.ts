import { Slot, Tiles } from '../core';
import { MONTHS, gaussian, cosDeg, getLatitudeDeg, sinDeg, clampScalar } from './cells';

// The zonal-mean circulation: trade winds that converge on a rain belt near the thermal equator, subsidence at the edge
// of the tropics, and westerlies with storm tracks poleward of it.

declare const tropicsDeg: Slot, rainBeltFollow: Slot, rainBeltWidthDeg: Slot, beltFollow: Slot, tradeMs: Slot;
declare const tradeTurning: Slot, westerlyMs: Slot, westerlyPlace: Slot, subsidence: Slot, subsidencePlace: Slot;
declare const subsidenceWidth: Slot, stormLift: Slot, stormPlace: Slot, stormWidth: Slot, rowAirC: Slot, rowSeaC: Slot;
declare const beltEastMs: Slot, beltNorthMs: Slot, beltHpa: Slot, beltLift: Slot, beltStorms: Slot, beltRain: Slot;
declare const beltInflow: Slot, beltEddyMs: Slot;

/** The poleward wind component, in m/s, of westerlies of unit intensity. */
const FERREL_MS: f32 = 0.5;
/** The speed, in m/s, of poleward vapour transport by storm eddies at the edge of the tropics. */
const EDDY_MS: f32 = 1;

/**
 * Peak monthly precipitation of the tropical rain belt and of the storm belt, in multiples of the saturated column
 * water.
 */
const RAIN_BELT_COLUMNS: f32 = 3.5;
const STORM_BELT_COLUMNS: f32 = 2;
/** Earth's annual mean temperature difference between the tropical and subpolar rows. */
const REFERENCE_CONTRAST_C: f32 = 27;

function computeThermalEquatorDeg(cells: Tiles, month: i32): f32 {
  const sea = cells.getFloats(rowSeaC), equatorC = sea[(cells.height / 2) * MONTHS + month];
  let moment: f32 = 0, total: f32 = 0;
  for (let row = 0; row < cells.height; row++) {
    const index = row * MONTHS + month, latitude = getLatitudeDeg(cells, row);
    const weight = cosDeg(latitude) * Mathf.exp(clampScalar((sea[index] - equatorC) / 4, -20, 20));
    moment += weight * latitude;
    total += weight;
  }
  return moment / total;
}

/**
 * Returns the tropical-to-subpolar temperature difference of one hemisphere, relative to Earth's. It determines storm
 * intensity.
 */
function computeMeridionalContrast(cells: Tiles, month: i32, north: bool): f32 {
  const air = cells.getFloats(rowAirC), subpolar = cells.height / 7, tropical = (cells.height * 2) / 5;
  const tropicalRow = north ? tropical : cells.height - 1 - tropical, subpolarRow = north ? subpolar : cells.height - 1 - subpolar;
  return clampScalar((air[tropicalRow * MONTHS + month] - air[subpolarRow * MONTHS + month]) / REFERENCE_CONTRAST_C, 0.2, 1.8);
}

export function generateCirculationBelts(cells: Tiles): void {
  const tropics = cells.getNumber(tropicsDeg), beltWidthDeg = (cells.getNumber(rainBeltWidthDeg) * tropics) / 30;
  for (let month = 0; month < MONTHS; month++) {
    const thermalEquatorDeg = clampScalar(computeThermalEquatorDeg(cells, month), -25, 25);
    for (let row = 0; row < cells.height; row++) {
      const index = row * MONTHS + month, latitude = getLatitudeDeg(cells, row);
      const fromRainBeltDeg = latitude - cells.getNumber(rainBeltFollow) * thermalEquatorDeg;
      const shiftedDeg = latitude - cells.getNumber(beltFollow) * thermalEquatorDeg;
      // Latitude in multiples of `tropicsDeg`: 1 at the edge of the tropics, and about 3 at Earth's poles.
      const scaledLatitude = abs(shiftedDeg) / tropics;
      const intensity = Mathf.sqrt(computeMeridionalContrast(cells, month, shiftedDeg > 0));

      const inflow = -fromRainBeltDeg / Mathf.hypot(fromRainBeltDeg, beltWidthDeg);
      const trade = cells.getNumber(tradeMs) * inflow * gaussian(scaledLatitude * scaledLatitude, 0.7);
      const deflection = (cells.getNumber(tradeTurning) * sinDeg(latitude)) / Mathf.hypot(sinDeg(latitude), 0.15);
      const westerly = intensity * (gaussian(scaledLatitude - cells.getNumber(westerlyPlace), 0.5) - 0.3 * gaussian(scaledLatitude - 2.6, 0.35));
      const storms = intensity * gaussian(scaledLatitude - cells.getNumber(stormPlace), cells.getNumber(stormWidth));
      const ascent = gaussian(fromRainBeltDeg, beltWidthDeg);
      const descent = intensity * gaussian(scaledLatitude - cells.getNumber(subsidencePlace), cells.getNumber(subsidenceWidth));

      cells.getFloats(beltEastMs)[index] = cells.getNumber(westerlyMs) * westerly + trade * deflection - 1.5 * gaussian(scaledLatitude, 0.5);
      cells.getFloats(beltNorthMs)[index] = trade + FERREL_MS * copysign<f32>(1, shiftedDeg) * westerly;
      cells.getFloats(beltHpa)[index] =
        1012 - 3 * ascent + 8 * gaussian(scaledLatitude - 1.1, 0.4) - 12 * intensity * gaussian(scaledLatitude - 2.05, 0.4);
      cells.getFloats(beltStorms)[index] = storms;
      cells.getFloats(beltInflow)[index] = gaussian(scaledLatitude, 0.25) * (0.5 + 0.5 * ascent);
      cells.getFloats(beltRain)[index] = 0.15 + RAIN_BELT_COLUMNS * ascent * gaussian(scaledLatitude, 0.5) + STORM_BELT_COLUMNS * storms;
      cells.getFloats(beltEddyMs)[index] =
        EDDY_MS * copysign(intensity * intensity, shiftedDeg) * gaussian(scaledLatitude - 1, 0.4);
      cells.getFloats(beltLift)[index] =
        cells.getNumber(stormLift) * storms - cells.getNumber(subsidence) * descent;
    }
  }
}
