import { defineRowKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import type { Range } from '../../base/schema/schema-types';
import type { Relief } from '../../content/worlds/recipe';
import { Distribution } from './distribution';
import { erodeRelief } from './drainage';
import type { EnvironmentSubset } from './environment-subset';
import { HILL_ELEVATION, MOUNTAIN_ELEVATION } from './generated-world';
import type { TerrainFractions } from '../../content/schemas/generation-schemas';
import { measureRegions } from './ground';
import { getCeilingM, convertElevationToMetres } from './shapes';

const computeDraftHeights = defineRowKernel<[seaLevel: number]>('computeDraftHeights');
const remapHeights = defineRowKernel<[curve: Float32Array, points: number]>('remapHeights');
const resampleRelief =
  defineRowKernel<[source: Float32Array, width: number, height: number, wraps: boolean]>('resampleRelief');
const roundRelief = defineRowKernel('roundRelief');
const markOpenCaveTiles = defineRowKernel<[minOpenness: number, open: Uint8Array]>('markOpenCaveTiles');
const fillDisconnectedCaves =
  defineRowKernel<[pocketTiles: Float32Array, systemTiles: number, floors: Float32Array]>('fillDisconnectedCaves');
const computeCaveRelief =
  defineRowKernel<[floors: Float32Array, waterTable: number, topM: number]>('computeCaveRelief');

interface ReliefSettings extends EnvironmentSubset<
  'kind' | 'erosion' | 'openness',
  'elevation_range_m' | 'depth_range_m'
> {
  terrainFractions: TerrainFractions;
}

const CRUST_RANGE: Range = [-4, 4];
const DRAFT_SEA_RANGE: Range = [-16_384, 0];
const DRAFT_LAND_RANGE: Range = [0, 16_384];
/** The approximate fraction of the ground above sea level that ponds and wide rivers cover. */
const RUNNING_WATER_FRACTION = 0.008;
/** The assumed fraction of lake depressions that fill with water. Depressions in dry regions do not fill. */
const FILLED_LAKE_FRACTION = 0.65;

/** The fraction of a cave's water that lies below the water table. The rest collects in depressions above it. */
const CAVE_POOL_FRACTION = 0.85;

/** Pairs of the cumulative fraction of sea tiles, deepest first, and the depth as a fraction of the maximum. */
type Profile = [share: number, depth: number][];

/** The ocean depth profile, deepest first: trenches, abyssal plains, continental slope and continental shelf. */
const OCEAN_FLOOR_PROFILE: Profile = [
  [0, 1],
  [0.01, 0.78],
  [0.3, 0.6],
  [0.7, 0.4],
  [0.83, 0.06],
  [0.91, 0.016],
  [1, 0.001],
];

const VOID_PROFILE: Profile = [
  [0, 1],
  [1, 0.05],
];

/**
 * Returns the fraction of all tiles that must be above sea level to reach the target land fraction after inland water
 * is subtracted.
 */
function getFractionAboveSea({ terrainFractions: { land, lakes } }: ReliefSettings): number {
  const inlandWater = FILLED_LAKE_FRACTION * lakes + RUNNING_WATER_FRACTION;
  return Math.min(land * (1 + inlandWater), (1 + land) / 2);
}

/**
 * Returns the flattened (draft height, metres) points of a curve that gives the target fractions of hills and
 * mountains.
 */
function computeHypsometricCurve(tiles: Tiles, environment: ReliefSettings): number[] {
  const drafts = new Distribution(tiles, tiles.getFloat32Array('reliefM'), [DRAFT_SEA_RANGE[0], DRAFT_LAND_RANGE[1]]);
  const { mountains, hills } = environment.terrainFractions;
  const lowlands = Math.max(0, 1 - mountains - hills);
  const land: Profile = [
    [0.5 * lowlands, 0.3 * HILL_ELEVATION],
    [lowlands, HILL_ELEVATION],
    [1 - mountains, MOUNTAIN_ELEVATION],
    [1 - 0.15 * mountains, 0.56],
    [1, 0.85],
  ];
  const sea = environment.generator.kind === 'ether' ? VOID_PROFILE : OCEAN_FLOOR_PROFILE;
  const maxDepthM = environment.climate.depth_range_m[1];
  const points = [
    ...sea.map(([fraction, depth]) => [
      Math.min(-1, drafts.getQuantile(fraction, DRAFT_SEA_RANGE)),
      -depth * maxDepthM,
    ]),
    [0, 0],
    ...land.map(([fraction, height]) => [
      drafts.getQuantile(fraction, DRAFT_LAND_RANGE),
      convertElevationToMetres(environment, height),
    ]),
  ];
  // The kernel divides by the difference between adjacent points, so it must be positive.
  for (let point = 1; point < points.length; point++) {
    points[point][0] = Math.max(points[point][0], points[point - 1][0] + 0.01);
  }
  return points.flat();
}

function generateSurfaceRelief(tiles: Tiles, seed: number, environment: ReliefSettings): void {
  const aboveSea = getFractionAboveSea(environment);
  const seaLevel =
    aboveSea === 0
      ? Infinity
      : new Distribution(tiles, tiles.getFloat32Array('crust'), CRUST_RANGE).getQuantile(1 - aboveSea);
  computeDraftHeights(tiles, Math.min(seaLevel, CRUST_RANGE[1]));
  erodeRelief(tiles, seed, environment);
  const points = computeHypsometricCurve(tiles, environment);
  const curve = tiles.kernels.heap.copy(Float32Array, points);
  remapHeights(tiles, curve, points.length / 2);
  tiles.kernels.heap.free(curve);
}

function generateCaveRelief(tiles: Tiles, seed: number, environment: ReliefSettings): void {
  const { generator, terrainFractions } = environment;
  const [open, pocketTiles, floors] = [
    tiles.getUint8Array('marks'),
    tiles.getFloat32Array('bodyTiles'),
    tiles.getFloat32Array('lakeDepthM'),
  ];
  const opennessDistribution = new Distribution(tiles, tiles.getFloat32Array('uplift'), [-8, 8]);
  // Tunnel tiles exceed this value, so they stay open at any `openness` setting.
  const tunnelThreshold = 1.99;
  markOpenCaveTiles(tiles, Math.min(tunnelThreshold, opennessDistribution.getQuantile(1 - generator.openness)), open);
  fillDisconnectedCaves(tiles, pocketTiles, measureRegions(tiles, open, pocketTiles), floors);
  const waterTable = new Distribution(tiles, floors, CRUST_RANGE).getQuantile(
    CAVE_POOL_FRACTION * (1 - terrainFractions.land),
  );
  computeCaveRelief(tiles, floors, waterTable, convertElevationToMetres(environment, 1));
  erodeRelief(tiles, seed, environment, getCeilingM(environment));
}

/** Converts the generator's shape to `reliefM`, with the target fractions of land, hills and mountains. */
export function generateRelief(tiles: Tiles, seed: number, environment: ReliefSettings): void {
  tiles.getFloat32Array('reliefM');
  if (environment.generator.kind === 'caves') generateCaveRelief(tiles, seed, environment);
  else generateSurfaceRelief(tiles, seed, environment);
  roundRelief(tiles);
}

/**
 * Copies a heightmap or painted map into `reliefM`, rounded to integer metres. It is resampled if its size differs from
 * the grid's.
 */
export function loadRelief(tiles: Tiles, { width, height, heightM }: Relief): void {
  const target = tiles.getFloat32Array('reliefM');
  if (width === tiles.grid.width && height === tiles.grid.height) target.set(heightM);
  else {
    const source = tiles.kernels.heap.copy(Float32Array, heightM);
    resampleRelief(tiles, source, width, height, tiles.grid.topology !== 'flat');
    tiles.kernels.heap.free(source);
  }
  roundRelief(tiles);
}
