import {
  lerpPoint,
  getTileCentre,
  clamp,
  sampleQuadraticCurve,
  forEachTileInArea,
  translatePoint,
  hashTile,
  STEPS,
  type Area,
  type Point,
} from '@shared/base/hex/hex-layout';
import { getNeighbour, type HexGrid } from '@shared/base/hex/hex-grid';
import type { Landform } from '@shared/content/worlds/world-frame';
import type { BufferGeometry } from 'three';
import { Strokes } from './strokes';

/** The distance from a river to the edge of its valley, in tile widths. Must match `VALLEY_REACH` in common.glsl. */
const VALLEY_REACH = 0.45;
const TEXELS_PER_RIVER_TILE = 130;
const MAX_SEGMENTS = 50_000;

/** Returns the rivers in `area` as tapered curves. At a large `texel` size, the smallest rivers are omitted. */
export function createRiverGeometry(grid: HexGrid, landform: Landform, area: Area, texel: number): BufferGeometry {
  const { riverSize, flowDirection, waterDepthM } = landform;
  const riverTiles: number[] = [];
  forEachTileInArea(grid, area, (tile) => {
    if (riverSize[tile] > 0 && waterDepthM[tile] === 0 && flowDirection[tile] < 6) riverTiles.push(tile);
  });
  const maxTileCount = (area.width * area.depth) / texel ** 2 / TEXELS_PER_RIVER_TILE;
  const tiles = riverTiles.sort((a, b) => riverSize[b] - riverSize[a]).slice(0, maxTileCount);

  const strokes = new Strokes(VALLEY_REACH);
  const segmentCount = clamp(Math.round(0.2 / texel), 1, 7);
  const getRadius = (tile: number): number => {
    const size = riverSize[tile] / 255;
    return Math.max(0.04 + 0.125 * size, texel * (0.62 + 0.8 * size));
  };
  /** Returns the curve's control point in `tile`, jittered from `centre` so that straight rivers meander. */
  const getBendPoint = (tile: number, centre: Point): Point => ({
    x: centre.x + 0.44 * (hashTile(tile, 1) - 0.5),
    z: centre.z + 0.44 * (hashTile(tile, 2) - 0.5),
  });

  for (const tile of tiles) {
    if (strokes.count > MAX_SEGMENTS) break;
    const centre = getTileCentre(grid, tile);
    const getNeighbourBendPoint = (direction: number): Point =>
      getBendPoint(getNeighbour(grid, tile, direction), translatePoint(centre, STEPS[direction]));
    const bend = getBendPoint(tile, centre);
    const outflow = flowDirection[tile];
    const exit = lerpPoint(bend, getNeighbourBendPoint(outflow));
    let isSource = true;
    for (let direction = 0; direction < 6; direction++) {
      const other = getNeighbour(grid, tile, direction);
      if (other < 0 || flowDirection[other] !== (direction + 3) % 6) continue;
      const isLake = waterDepthM[other] > 0;
      if (riverSize[other] === 0 && !isLake) continue;
      isSource = false;
      const entry = lerpPoint(bend, getNeighbourBendPoint(direction));
      strokes.drawPolyline(
        sampleQuadraticCurve(entry, bend, exit, segmentCount),
        getRadius(isLake ? tile : other),
        getRadius(tile),
      );
      if (isLake) strokes.drawSegment(getNeighbourBendPoint(direction), entry, getRadius(tile));
    }
    if (isSource) strokes.drawSegment(bend, exit, 0, getRadius(tile));
    if (waterDepthM[getNeighbour(grid, tile, outflow)] > 0) {
      strokes.drawSegment(exit, getNeighbourBendPoint(outflow), getRadius(tile), 2.2 * getRadius(tile));
    }
  }
  return strokes.createGeometry();
}
