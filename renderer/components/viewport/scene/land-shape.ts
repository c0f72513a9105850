import type { EnvironmentAppearance } from '@shared/content/schemas/decoration-schema';
import { clamp } from '@shared/base/hex/hex-layout';
import { getNeighbour, type HexGrid } from '@shared/base/hex/hex-grid';
import type { Landform } from '@shared/content/worlds/world-frame';
import { getReliefScale } from '../proportions';

/** In the `cavern` setting, the minimum height in metres at which land is drawn as solid rock. */
const CAVE_WALL_M = 1500;
/** In the `void` setting, water deeper than this many metres is drawn as empty space. */
export const VOID_DEPTH_M = 300;

const NO_FLOW = 255;
const LEVEL_PER_M = 0.0002;
const MIN_WATER_DEPTH = 0.2;

const linearStep = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

/**
 * Returns a copy of the landform with the tiles that are 0 in `knowledge` cleared. An unexplored tile adjacent to an
 * explored tile copies that tile's height and depth, so that no false shoreline is drawn.
 */
export function maskUnexploredLandform(
  grid: HexGrid,
  { heightM, waterDepthM, riverSize, flowDirection }: Landform,
  knowledge: Uint8Array,
): Landform {
  const sources = new Int32Array(knowledge.length).fill(-1);
  knowledge.forEach((known, tile) => {
    if (!known) return;
    sources[tile] = tile;
    for (let direction = 0; direction < 6; direction++) {
      const other = getNeighbour(grid, tile, direction);
      if (knowledge[other] === 0) sources[other] = tile;
    }
  });
  return {
    heightM: heightM.map((_, tile) => heightM[sources[tile]] ?? 0),
    waterDepthM: waterDepthM.map((_, tile) => waterDepthM[sources[tile]] ?? 0),
    riverSize: riverSize.map((size, tile) => (knowledge[tile] ? size : 0)),
    flowDirection: flowDirection.map((direction, tile) => (knowledge[tile] ? direction : NO_FLOW)),
  };
}

/** Returns the mean of each tile's six neighbours in `values`. Coordinates are clamped at edges that do not wrap. */
function computeNeighbourMeans({ width, height, topology }: HexGrid, values: Float32Array): Float32Array {
  const means = new Float32Array(values.length);
  const [westEdgeNeighbour, eastEdgeNeighbour] = topology === 'flat' ? [0, width - 1] : [width - 1, 0];
  for (let row = 0; row < height; row++) {
    const [north, rowStart, south] = [Math.max(row - 1, 0) * width, row * width, Math.min(row + 1, height - 1) * width];
    for (let column = 0; column < width; column++) {
      const west = column > 0 ? column - 1 : westEdgeNeighbour;
      const east = column < width - 1 ? column + 1 : eastEdgeNeighbour;
      const diagonalColumn = row & 1 ? east : west;
      const sameRowSum = values[rowStart + west] + values[rowStart + east];
      means[rowStart + column] =
        (sameRowSum +
          values[north + column] +
          values[north + diagonalColumn] +
          values[south + column] +
          values[south + diagonalColumn]) /
        6;
    }
  }
  return means;
}

/**
 * Returns the ruggedness of a tile from its elevation `heightM` and its height above the mean of its neighbours,
 * `prominenceM`. Elevation alone yields a plateau, and prominence yields a peak.
 */
const computeRuggedness = (heightM: number, prominenceM: number): number =>
  0.2 * linearStep(heightM, 200, 1200) +
  0.42 * linearStep(heightM, 1200, 3200) +
  0.55 * linearStep(prominenceM, -150, 600) * linearStep(heightM, 100, 2200);

/** Returns the relief shader's input, four values per tile: level, ruggedness, water flag and depth. */
export function computeLandTexels(
  grid: HexGrid,
  { heightM, waterDepthM, riverSize }: Landform,
  setting: EnvironmentAppearance['setting'],
): Float32Array {
  const tileCount = heightM.length;
  const [surfaceM, depth] = [new Float32Array(tileCount), new Float32Array(tileCount)];
  for (let tile = 0; tile < tileCount; tile++) {
    surfaceM[tile] = clamp(heightM[tile] + waterDepthM[tile], 0, 9000);
    depth[tile] = Math.min(1.15, Math.sqrt(waterDepthM[tile] / 5200));
  }
  const neighbourMeanM = computeNeighbourMeans(grid, surfaceM);
  const smoothedDepth = computeNeighbourMeans(grid, computeNeighbourMeans(grid, depth));
  const scale = getReliefScale(grid);
  const shape = new Float32Array(4 * tileCount);
  for (let tile = 0; tile < tileCount; tile++) {
    const tileSurfaceM = surfaceM[tile];
    const isWall = setting === 'cavern' && tileSurfaceM >= CAVE_WALL_M;
    shape[4 * tile] = (isWall ? CAVE_WALL_M / 3 : tileSurfaceM) * LEVEL_PER_M * scale;
    if (waterDepthM[tile] > 0) {
      shape[4 * tile + 2] = 1;
      // Depth is smoothed to widen the shelves, so that every coast has a band of shallow water.
      shape[4 * tile + 3] = Math.max(MIN_WATER_DEPTH, 0.4 * depth[tile] + 0.6 * smoothedDepth[tile]);
    } else if (setting === 'cavern') shape[4 * tile + 1] = Number(isWall);
    else
      shape[4 * tile + 1] =
        computeRuggedness(tileSurfaceM, (tileSurfaceM - neighbourMeanM[tile]) * scale) *
        (riverSize[tile] > 0 ? 0.55 : 1);
  }
  return shape;
}
