import { defineRowKernel, defineSerialKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import { Distribution } from './distribution';
import type { EnvironmentSubset } from './environment-subset';
import type { TerrainFractions } from '../../content/schemas/generation-schemas';
import { getCeilingM, SHAPES, getKernelStream } from './shapes';

const findCoastalOutlets = defineRowKernel<[heights: Float32Array, stream: number]>('findCoastalOutlets');
const runPriorityFlood =
  defineSerialKernel<[heights: Float32Array, stream: number, buckets: Int32Array, links: Int32Array]>(
    'runPriorityFlood',
  );
const listDepressionTiles = defineSerialKernel<[heights: Float32Array, maxHeightM: number]>('listDepressionTiles');
const erodeValleys =
  defineSerialKernel<
    [
      heights: Float32Array,
      reachedCount: number,
      depressionTileCount: number,
      minLakeScore: number,
      erodibility: number,
      lakeM: Float32Array,
    ]
  >('erodeValleys');
const computeLocalRunoff = defineRowKernel<[meanKm2: number, catchment: number]>('computeLocalRunoff');
const accumulateDischarge = defineSerialKernel<[branches: Uint8Array]>('accumulateDischarge');
const fillDepressions =
  defineSerialKernel<[depressionTileCount: number, minLakeScore: number, meanKm2: number]>('fillDepressions');
const fillTerminalSinks = defineSerialKernel<[depressionTileCount: number, minRiverKm3: number]>('fillTerminalSinks');
const computeSurfaceWater = defineRowKernel<[stream: number]>('computeSurfaceWater');

const WATER_FIELDS = ['elevation', 'depth', 'salinity', 'water_body_size', 'flow', 'wetness'];

/** The length of the priority flood's bucket array: a head and a tail tile index for each metre of height. */
const BUCKET_ARRAY_LENGTH = 2 * 32_768;
const MAX_ERODIBILITY = 0.3;
/**
 * Erosion preserves depressions for the target lake fraction. Volcanic cones and brush strokes may increase that
 * fraction by this factor.
 */
const LAKE_HEADROOM = 1.3;
const MEAN_RUNOFF_KM = 300e-6;
/**
 * The lower bound of the wide-river discharge threshold, in km³ per year. It is slightly above the discharge of the
 * Mississippi.
 */
const WIDE_RIVER_KM3 = 700;
/** The maximum fraction of land that wide rivers may cover on a world that is mostly land. */
const MAX_WIDE_RIVER_FRACTION = 0.005;
const PONDS_PER_LAKE_TILE = 1.2;

type RiverThreshold = 'minRiverDischargeKm3' | 'minEstuaryDischargeKm3' | 'minWideRiverDischargeKm3';

interface ErosionSettings extends EnvironmentSubset<'kind' | 'erosion'> {
  terrainFractions: TerrainFractions;
}

export interface DrainageSettings extends EnvironmentSubset<
  'kind' | 'rivers',
  'radius_km' | 'elevation_range_m' | 'depth_range_m'
> {
  terrainFractions: TerrainFractions;
}

interface FloodResult {
  /** The number of land tiles that drain to water. `depressionTileCount` of them lie in depressions. */
  reachedCount: number;
  depressionTileCount: number;
  minLakeScore: number;
}

export function allocateDrainageArrays(tiles: Tiles): void {
  for (const name of ['drainsTo', 'floodOrder', 'sillTileIndices', 'depressionTileIndices']) tiles.getInt32Array(name);
  for (const name of ['hollowTiles', 'hollowDepthM', 'lakeScores', 'discharge', 'lakeDepthM', 'lakeTiles']) {
    tiles.getFloat32Array(name);
  }
  tiles.getUint8Array('flowDirection');
  tiles.getInt32Array('buckets', BUCKET_ARRAY_LENGTH).fill(-1);
}

/**
 * Floods `heights` from the coast and returns the score threshold at which lakes cover the fraction `lakeFraction` of
 * the reached tiles.
 */
function floodTerrain(
  tiles: Tiles,
  heights: Float32Array,
  seed: number,
  lakeFraction: number,
  maxHeightM = Infinity,
): FloodResult {
  const stream = getKernelStream(seed, 'drainage');
  findCoastalOutlets(tiles, heights, stream);
  const reachedCount = runPriorityFlood(
    tiles,
    heights,
    stream,
    tiles.getInt32Array('buckets'),
    tiles.getInt32Array('links'),
  );
  const depressionTileCount = listDepressionTiles(tiles, heights, maxHeightM);
  const lakeTileCount = lakeFraction * reachedCount;
  let minLakeScore = lakeTileCount === 0 ? Infinity : 0;
  if (lakeTileCount > 0 && lakeTileCount < depressionTileCount) {
    minLakeScore = new Distribution(
      tiles,
      tiles.getFloat32Array('lakeScores'),
      [0, 32],
      depressionTileCount,
    ).getQuantile(1 - lakeTileCount / depressionTileCount);
  }
  return { reachedCount, depressionTileCount, minLakeScore };
}

/** Erodes `reliefM` until all land drains, except for the depressions needed for the target lake fraction. */
export function erodeRelief(
  tiles: Tiles,
  seed: number,
  { generator, terrainFractions }: ErosionSettings,
  ceilingM?: number,
): void {
  const heights = tiles.getFloat32Array('reliefM');
  const { reachedCount, depressionTileCount, minLakeScore } = floodTerrain(
    tiles,
    heights,
    seed,
    terrainFractions.lakes,
    ceilingM,
  );
  const erodibility = SHAPES[generator.kind].hasValleys ? MAX_ERODIBILITY * generator.erosion : 0;
  erodeValleys(
    tiles,
    heights,
    reachedCount,
    depressionTileCount,
    minLakeScore,
    erodibility,
    tiles.getFloat32Array('lakeDepthM'),
  );
}

const getMeanTileAreaKm2 = ({ count }: Tiles, { climate }: DrainageSettings): number =>
  (4 * Math.PI * climate.radius_km * climate.radius_km) / count;

/**
 * Returns the minimum discharges of rivers, estuaries and wide rivers, in km³ per year. The minimum catchment of a
 * river grows with the square root of the tile count, so that river density appears similar at all map sizes.
 */
function computeRiverThresholds(tiles: Tiles, environment: DrainageSettings): Record<RiverThreshold, number> {
  const { rivers } = environment.generator;
  const tileKm3 = MEAN_RUNOFF_KM * getMeanTileAreaKm2(tiles, environment);
  const baseKm3 = tileKm3 * Math.max(2.5, Math.sqrt(tiles.count) / 25);
  const minRiverKm3 = Math.min(1e30, baseKm3 / (4 * rivers * rivers));
  const minWideRiverKm3 = Math.max(WIDE_RIVER_KM3, 50 * tileKm3, minRiverKm3);
  return {
    minRiverDischargeKm3: minRiverKm3,
    minWideRiverDischargeKm3: minWideRiverKm3,
    minEstuaryDischargeKm3: Math.sqrt(minRiverKm3 * minWideRiverKm3),
  };
}

/**
 * Returns the wide-river discharge threshold, which is at least `baseKm3`. If `land` is above 0.5, except in caves, it
 * is raised so that wide rivers cover at most about `MAX_WIDE_RIVER_FRACTION` of the land.
 */
function adjustWideRiverThreshold(
  tiles: Tiles,
  { generator, terrainFractions: { land } }: DrainageSettings,
  baseKm3: number,
): number {
  if (land <= 0.5 || generator.kind === 'caves') return baseKm3;
  const discharges = new Distribution(tiles, tiles.getFloat32Array('discharge'), [0, 128 * baseKm3], tiles.count);
  return Math.max(baseKm3, discharges.getQuantile(1 - MAX_WIDE_RIVER_FRACTION * land));
}

/** Writes `WATER_FIELDS`, `isWater` and the landform from the seas and the current `discharge` and lake arrays. */
export function computeWaterFields(tiles: Tiles, seed: number, environment: DrainageSettings, hasPonds: boolean): void {
  const { elevation_range_m: elevation, depth_range_m: depth } = environment.climate;
  for (const name of WATER_FIELDS) tiles.getFloat32Array(name);
  for (const name of ['isWater', 'riverSize']) tiles.getUint8Array(name);
  tiles.getArray('bedM', Int16Array);
  tiles.getUint16Array('waterDepthM');
  const rivers = computeRiverThresholds(tiles, environment);
  tiles.setNumbers({
    ...rivers,
    minWideRiverDischargeKm3: adjustWideRiverThreshold(tiles, environment, rivers.minWideRiverDischargeKm3),
    elevationLowM: elevation[0],
    elevationHighM: Math.max(elevation[1], elevation[0] + 1),
    depthLowM: depth[0],
    depthHighM: Math.max(depth[1], depth[0] + 1),
    seaSalinity: Number(SHAPES[environment.generator.kind].isSaltWater),
    pondChance: hasPonds ? PONDS_PER_LAKE_TILE * environment.terrainFractions.lakes : 0,
  });
  computeSurfaceWater(tiles, getKernelStream(seed, 'ponds'));
}

/** Routes the annual runoff to the seas and lakes. A world with no open water has no rivers. */
export function computeDrainage(tiles: Tiles, seed: number, environment: DrainageSettings): void {
  const { generator, terrainFractions } = environment;
  const { catchment } = SHAPES[generator.kind];
  const ceilingM = getCeilingM(environment);
  tiles.setNumbers({ ceilingM });
  const lakeFraction = terrainFractions.lakes * LAKE_HEADROOM;
  const { reachedCount, depressionTileCount, minLakeScore } = floodTerrain(
    tiles,
    tiles.getFloat32Array('heightM'),
    seed,
    lakeFraction,
    ceilingM,
  );
  const meanKm2 = getMeanTileAreaKm2(tiles, environment);
  const routeRunoff = (): void => {
    computeLocalRunoff(tiles, meanKm2, reachedCount > 0 ? catchment : 0);
    accumulateDischarge(tiles, tiles.getUint8Array('marks'));
  };
  if (reachedCount === 0) tiles.getUint8Array('flowDirection').fill(255);
  routeRunoff();
  if (fillDepressions(tiles, depressionTileCount, minLakeScore, meanKm2)) {
    routeRunoff();
    fillTerminalSinks(tiles, depressionTileCount, computeRiverThresholds(tiles, environment).minRiverDischargeKm3);
  }
  computeWaterFields(tiles, seed, environment, reachedCount > 0);
}
