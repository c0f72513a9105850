import { getCellIndex } from '@shared/engine/generation/climate-normals/coarse-grid';
import type { Normals } from '@shared/engine/generation/climate-normals/normals';
import { computeRowMonthlyNormals } from '@shared/engine/generation/climate-normals/tile-climate';
import { computeKoppenProbabilities } from './koppen-probability';
import { HEIGHT, WIDTH, getTileArea, type Observations } from './observations';

/** The divisor that normalizes each kind of error to a dimensionless residual. */
const TOLERANCE = { celsius: 5, rootMm: 5, logYearMm: 0.8, seaCelsius: 4, windMs: 6, group: 0.5, full: 0.6 };
const MONTHS_COMPARED = [0, 2, 4, 6, 8, 10];
const MARINE = [
  ['SST', 'seaC', TOLERANCE.seaCelsius],
  ['UWND', 'windEastMs', TOLERANCE.windMs],
  ['VWND', 'windNorthMs', TOLERANCE.windMs],
] as const;

/**
 * Returns a residual whose square grows only linearly for a large `error`, so that outliers do not dominate the fit.
 * Returns 0 for NaN.
 */
const applyRobustLoss = (error: number) => (Number.isNaN(error) ? 0 : error / Math.sqrt(Math.hypot(1, error)));

/** Returns the weighted errors on the `land` and `sea` tiles, which must be listed in row order. */
export function computeClimateResiduals(
  normals: Normals,
  observed: Observations,
  land: number[],
  sea: number[],
): number[] {
  const residuals: number[] = [];
  const perMonth = 1 / Math.sqrt(MONTHS_COMPARED.length);
  const counts = new Map<string, number>();
  for (const tile of land)
    counts.set(observed.koppen[tile], (counts.get(observed.koppen[tile]) ?? 0) + getTileArea(tile));
  // Generated worlds have different Köppen class frequencies than Earth, so classes that are common on Earth must not
  // outweigh rare ones.
  const getRarityWeight = (code: string) => Math.min(2.5, Math.sqrt((0.05 * land.length) / counts.get(code)!));
  let years: Float32Array = new Float32Array();
  land.forEach((tile, index) => {
    const row = Math.floor(tile / WIDTH);
    if (row !== Math.floor(land[index - 1] / WIDTH)) years = computeRowMonthlyNormals(normals, row);
    const year = years.subarray((tile % WIDTH) * 24, ((tile % WIDTH) + 1) * 24);
    const weight = Math.sqrt((getTileArea(tile) * getRarityWeight(observed.koppen[tile])) / land.length);
    for (const month of MONTHS_COMPARED) {
      const temperatureError = year[month] - observed.getTemperatureC(tile, month);
      const rainError = Math.sqrt(year[12 + month] + 2) - Math.sqrt(observed.getRainMm(tile, month) + 2);
      residuals.push(weight * perMonth * applyRobustLoss(temperatureError / TOLERANCE.celsius));
      residuals.push(weight * perMonth * applyRobustLoss(rainError / TOLERANCE.rootMm));
    }
    let [yearMm, observedMm] = [100, 100];
    for (let month = 0; month < 12; month++) {
      yearMm += year[12 + month];
      observedMm += observed.getRainMm(tile, month);
    }
    const [group, full] = computeKoppenProbabilities(year, observed.koppen[tile], row < HEIGHT / 2);
    residuals.push(weight * applyRobustLoss(Math.log(yearMm / observedMm) / TOLERANCE.logYearMm));
    residuals.push((weight * (1 - group)) / TOLERANCE.group, (weight * (1 - full)) / TOLERANCE.full);
  });
  for (const [quantity, array, tolerance] of MARINE) {
    const values = normals.coarse.cells.getFloat32Array(array);
    for (const tile of sea) {
      const weight = Math.sqrt(getTileArea(tile) / sea.length) * perMonth;
      const first = getCellIndex(normals.tiles.grid, tile) * 12;
      for (const month of MONTHS_COMPARED) {
        const error =
          Math.max(values[first + month], quantity === 'SST' ? -1.8 : -Infinity) -
          observed.getMarineValue(quantity, tile, month);
        residuals.push(weight * applyRobustLoss(error / tolerance));
      }
    }
  }
  return residuals;
}
