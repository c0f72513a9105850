import type { HexGrid } from './hex-grid';

/** The distance between rows, in tile widths. X points east, Z south and Y up. */
export const ROW_PITCH = Math.sqrt(3) / 2;

export interface GridSize extends Pick<HexGrid, 'width' | 'height'> {
  /**
   * The x coordinate of the layout's western edge, 0 by default. A wrapping map may be laid out from any integer
   * column.
   */
  west?: number;
}

export interface Point {
  x: number;
  z: number;
}

export interface Area extends Point {
  width: number;
  depth: number;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Returns `value` modulo `period`, in [0, `period`) for negative values too. */
export const wrapToPeriod = (value: number, period: number): number => ((value % period) + period) % period;

export const getMapArea = ({ width, height, west = 0 }: GridSize): Area => ({
  x: west,
  z: 0,
  width: width + 0.5,
  depth: height * ROW_PITCH,
});

export const lerpPoint = (from: Point, to: Point, fraction = 0.5): Point => ({
  x: from.x + (to.x - from.x) * fraction,
  z: from.z + (to.z - from.z) * fraction,
});

export const translatePoint = (point: Point, step: Point, distance = 1): Point => ({
  x: point.x + step.x * distance,
  z: point.z + step.z * distance,
});

/**
 * Returns `segmentCount` + 1 points on the quadratic Bézier curve from `from` to `to` with the control point `control`.
 */
export const sampleQuadraticCurve = (from: Point, control: Point, to: Point, segmentCount: number): Point[] =>
  Array.from({ length: segmentCount + 1 }, (_, index) =>
    lerpPoint(
      lerpPoint(from, control, index / segmentCount),
      lerpPoint(control, to, index / segmentCount),
      index / segmentCount,
    ),
  );

export const containsPoint = (area: Area, { x, z }: Point): boolean =>
  x >= area.x && x <= area.x + area.width && z >= area.z && z <= area.z + area.depth;

export function getTileCentre({ width, west = 0 }: GridSize, tile: number): Point {
  const row = Math.floor(tile / width);
  return { x: west + wrapToPeriod(tile - west, width) + 0.5 + 0.5 * (row & 1), z: (row + 0.5) * ROW_PITCH };
}

/** The unit vector toward each neighbour, in the order of `DIRECTIONS`. */
export const STEPS: readonly Point[] = [0, 1, 2, 3, 4, 5].map((direction) => ({
  x: Math.cos((direction * Math.PI) / 3),
  z: -Math.sin((direction * Math.PI) / 3),
}));

/** Returns the endpoints of the edge between `tile` and its neighbour in `direction`. */
export function getTileEdge(grid: GridSize, tile: number, direction: number): [Point, Point] {
  const { x, z } = getTileCentre(grid, tile);
  const getCorner = (other: number): Point => ({
    x: x + (STEPS[direction].x + STEPS[other % 6].x) / 3,
    z: z + (STEPS[direction].z + STEPS[other % 6].z) / 3,
  });
  return [getCorner(direction + 5), getCorner(direction + 1)];
}

/**
 * Returns the index of the tile that contains the point (`x`, `z`), or of the nearest tile if the point is outside the
 * map.
 */
export function findNearestTile({ width, height, west = 0 }: GridSize, { x, z }: Point): number {
  const upperRow = Math.floor(z / ROW_PITCH - 0.5);
  let nearest = 0;
  let nearestDistance = Infinity;
  for (let candidate = upperRow; candidate <= upperRow + 1; candidate++) {
    const row = clamp(candidate, 0, height - 1);
    const shift = 0.5 * (row & 1);
    const column = clamp(Math.floor(x - shift), west, west + width - 1);
    const distance = (x - column - 0.5 - shift) ** 2 + (z - (row + 0.5) * ROW_PITCH) ** 2;
    if (distance >= nearestDistance) continue;
    nearest = row * width + wrapToPeriod(column, width);
    nearestDistance = distance;
  }
  return nearest;
}

/** Returns the bounding area of the non-zero tiles of `mask`, padded by one tile, or undefined if there are none. */
export function getMaskBounds(grid: GridSize, mask: Uint8Array): Area | undefined {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  mask.forEach((isSet, tile) => {
    if (!isSet) return;
    const { x, z } = getTileCentre(grid, tile);
    [west, north, east, south] = [Math.min(west, x), Math.min(north, z), Math.max(east, x), Math.max(south, z)];
  });
  return west <= east ? { x: west - 1, z: north - 1, width: east - west + 2, depth: south - north + 2 } : undefined;
}

/**
 * Calls `visit` for each tile in `area` or in a small margin around it. A `stride` above 1 samples every `stride`-th
 * row and column, on a lattice that is independent of the position of `area`.
 */
export function forEachTileInArea(grid: GridSize, area: Area, visit: (tile: number) => void, stride = 1): void {
  const { width, height, west = 0 } = grid;
  const getFirstIndex = (position: number): number => Math.floor(position / stride - 1) * stride;
  const lastRow = Math.min(height - 1, (area.z + area.depth) / ROW_PITCH + 1);
  const lastColumn = Math.min(west + width - 1, area.x + area.width + 1);
  for (let row = Math.max(0, getFirstIndex(area.z / ROW_PITCH)); row <= lastRow; row += stride) {
    const stagger = (row / stride) & 1 ? stride >> 1 : 0;
    for (let column = getFirstIndex(area.x) + stagger; column <= lastColumn; column += stride) {
      if (column >= west) visit(row * width + wrapToPeriod(column, width));
    }
  }
}

/**
 * Returns a deterministic value in [0, 1) for `tile` and `salt`, so that scattered objects keep their positions between
 * turns.
 */
export function hashTile(tile: number, salt: number): number {
  let bits = Math.imul(tile + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
