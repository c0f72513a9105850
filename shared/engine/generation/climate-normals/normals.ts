import { defineRowKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import type { CoarseClimate } from './coarse-climate';
import { MONTHS } from './coarse-grid';

export { solveClimate, type CoarseClimate } from './coarse-climate';

const computeLocalClimateAdjustments = defineRowKernel<[cells: Tiles]>('computeLocalClimateAdjustments');
const computeAnnualClimateNormals = defineRowKernel<[cells: Tiles]>('computeAnnualClimateNormals', MONTHS);

export const NORMAL_FIELDS = [
  'mean_temperature',
  'temperature_min',
  'temperature_max',
  'mean_moisture',
  'moisture_min',
  'moisture_max',
  'precipitation',
] as const;

/** The climate normals of every tile. Valid until `tiles` or `coarse` is freed. */
export interface Normals {
  tiles: Tiles;
  coarse: CoarseClimate;
  fields: Record<(typeof NORMAL_FIELDS)[number], Float32Array>;
  /** Each tile's annual precipitation minus evaporation, in millimetres. */
  runoffMm: Float32Array;
}

/**
 * Downscales `coarse` into arrays of `tiles`, which must have `heightM`, `isSea` and `tags`. With no tags set, the
 * result is the climate of bare ground; a second call with the biomes' tags adds their effects.
 */
export function downscaleClimate(tiles: Tiles, coarse: CoarseClimate): Normals {
  const [warmingC, rain, seaFraction] = ['localWarmingC', 'localRain', 'localSeaShare'].map((name) =>
    tiles.getFloat32Array(name),
  );
  const fields = Object.fromEntries(
    NORMAL_FIELDS.map((name) => [name, tiles.getFloat32Array(name)]),
  ) as Normals['fields'];
  const runoffMm = tiles.getFloat32Array('runoffMm');
  if (coarse.steady) {
    warmingC.fill(0);
    rain.fill(1);
    seaFraction.fill(0);
  } else computeLocalClimateAdjustments(tiles, coarse.cells);
  computeAnnualClimateNormals(tiles, coarse.cells);
  return { tiles, coarse, fields, runoffMm };
}
