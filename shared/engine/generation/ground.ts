import { defineRowKernel, defineSerialKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';

const computeRegionSizes =
  defineSerialKernel<[member: Uint8Array, parent: Int32Array, sizes: Float32Array]>('computeRegionSizes');
const markWaterTiles = defineRowKernel<[water: Uint8Array]>('markWaterTiles');
const computeGroundFields = defineRowKernel<[minSeaTiles: number, steepM: number]>('computeGroundFields');
const initialiseCoastDistances = defineRowKernel<[distanceM: Int32Array]>('initialiseCoastDistances');
const computeCoastDistance = defineSerialKernel<[distanceM: Int32Array, radiusM: number]>('computeCoastDistance');

/**
 * The minimum size of a sea; smaller water bodies below sea level are lakes. For comparison, the Black Sea covers about
 * 0.09% of Earth.
 */
const MIN_SEA_SIZE = { fraction: 0.0005, tiles: 8 };
/** On a map 80 tiles high, this height difference between neighbours gives a `slope` of 0.5. */
const HALF_SLOPE_STEP_M = 900;

/** Writes the size of each `member` tile's connected region to `sizes`, and returns the largest size. */
export const measureRegions = (tiles: Tiles, member: Uint8Array, sizes: Float32Array): number =>
  computeRegionSizes(tiles, member, tiles.getInt32Array('links'), sizes);

/** Computes `isSea`, `coast_distance`, `slope` and `latitude` from `heightM`. */
export function computeCoastAndSlopeFields(tiles: Tiles, radiusKm: number): void {
  for (const name of ['slope', 'latitude', 'coast_distance']) tiles.getFloat32Array(name);
  tiles.getUint8Array('isSea');
  const water = tiles.getUint8Array('marks');
  markWaterTiles(tiles, water);
  const largestRegionSize = measureRegions(tiles, water, tiles.getFloat32Array('bodyTiles'));
  const minSeaTiles = Math.max(
    1,
    Math.min(largestRegionSize, Math.max(MIN_SEA_SIZE.tiles, MIN_SEA_SIZE.fraction * tiles.count)),
  );
  // Terrain is rougher at smaller scales, so height differences scale with the square root of the tile size.
  computeGroundFields(tiles, minSeaTiles, HALF_SLOPE_STEP_M * Math.sqrt(80 / tiles.grid.height));
  const distanceM = tiles.getInt32Array('links');
  initialiseCoastDistances(tiles, distanceM);
  computeCoastDistance(tiles, distanceM, radiusKm * 1000);
}
