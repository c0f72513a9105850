import type { LensOverlay } from '../../gameplay/lenses/lens-layer';
import { getNeighbour, listTilesWithin, type HexGrid } from '../../base/hex/hex-grid';
import {
  lerpPoint,
  getTileCentre,
  containsPoint,
  sampleQuadraticCurve,
  forEachTileInArea,
  translatePoint,
  ROW_PITCH,
  hashTile,
  STEPS,
  findNearestTile,
  type Area,
  type Point,
} from '../../base/hex/hex-layout';
import type { Pen } from './pen';

/** Prevents a plateau of integer values from lying exactly on a contour level, which would break the line. */
const CONTOUR_LEVEL_OFFSET = 0.4937;

/** The target and the parameters for drawing an overlay. */
export interface OverlayContext {
  grid: HexGrid;
  area: Area;
  pen: Pen;
  mostSegments: number;
  /** The size of a pixel, in tile widths. */
  pixel: number;
  /** The animation time for particles, in seconds. */
  time: number;
}

/**
 * Returns the sampling stride in tiles that spaces marks at least `pixels` apart and covers the area within the segment
 * limit.
 */
function computeStride({ area, pixel, mostSegments }: OverlayContext, pixels: number, segmentsPerMark: number): number {
  const tiles = (area.width * area.depth) / ROW_PITCH;
  return Math.ceil(Math.max(pixels * pixel, Math.sqrt((tiles * segmentsPerMark) / mostSegments)));
}

function forEachSampledTile(context: OverlayContext, stride: number, visitTile: (tile: number) => void): void {
  forEachTileInArea(
    context.grid,
    context.area,
    (tile) => context.pen.count < context.mostSegments && visitTile(tile),
    stride,
  );
}

/**
 * Returns the mean direction of the tiles around `point`, which is finer than the six tile directions, or undefined if
 * there is no clear one.
 */
function computeHeading(
  grid: HexGrid,
  { direction, mask }: LensOverlay,
  point: Point,
  sampleRadius: number,
): Point | undefined {
  if (!direction || !mask[findNearestTile(grid, point)]) return undefined;
  let sum = { x: 0, z: 0 };
  for (const step of STEPS) {
    const tile = findNearestTile(grid, translatePoint(point, step, sampleRadius));
    if (mask[tile]) sum = translatePoint(sum, STEPS[direction[tile] % 6]);
  }
  const length = Math.hypot(sum.x, sum.z);
  return length > 0.5 ? { x: sum.x / length, z: sum.z / length } : undefined;
}

function drawArrows(context: OverlayContext, overlay: LensOverlay): void {
  const { grid, pen, pixel } = context;
  const stride = computeStride(context, 22, 3.2);
  forEachSampledTile(context, stride, (tile) => {
    const centre = getTileCentre(grid, tile);
    const heading = computeHeading(grid, overlay, centre, 0.4 * stride);
    if (!heading || overlay.magnitude[tile] === 0) return;
    const half = stride * (0.14 + 0.3 * Math.sqrt(overlay.magnitude[tile] / 255));
    const radius = Math.max(0.65 * pixel, 0.022);
    const tip = translatePoint(centre, heading, half);
    pen.drawSegment(translatePoint(centre, heading, -half), tip, 0.5 * radius, radius);
    for (const side of [-0.4, 0.4]) {
      pen.drawSegment(
        tip,
        translatePoint(translatePoint(tip, heading, -0.6 * half), { x: -heading.z, z: heading.x }, side * half),
        radius,
      );
    }
  });
}

function drawParticles(context: OverlayContext, overlay: LensOverlay): void {
  const { grid, area, pen, pixel, time } = context;
  const stride = computeStride(context, 15, 4.2);
  forEachSampledTile(context, stride, (tile) => {
    const strength = overlay.magnitude[tile] / 255;
    if (!overlay.mask[tile] || hashTile(tile, 3) > 1.3 * Math.sqrt(strength)) return;
    const start = translatePoint(
      getTileCentre(grid, tile),
      { x: hashTile(tile, 4) - 0.5, z: hashTile(tile, 5) - 0.5 },
      0.8 * stride,
    );
    const age = (hashTile(tile, 6) + 0.4 * time) % 1;
    const radius = Math.max(1.15 * pixel, 0.03) * (0.35 + Math.sin(Math.PI * age));
    if (!overlay.direction) return pen.drawSegment(start, translatePoint(start, STEPS[0], pixel / 4), 1.3 * radius);
    const stepLength = stride * (0.15 + 0.5 * strength);
    const trail = [start];
    for (let step = 0; step < 5; step++) {
      const heading = computeHeading(grid, overlay, trail[step], 0.7 * stride);
      const next = heading && translatePoint(trail[step], heading, step === 0 ? 3 * age * stepLength : stepLength);
      if (!next || !containsPoint(area, next)) break;
      trail.push(next);
    }
    pen.drawPolyline(trail.slice(1), -0.3 * pixel, radius);
  });
}

function drawLinks(context: OverlayContext, { magnitude, mask }: LensOverlay, direction: Uint8Array): void {
  const { grid, pen, pixel } = context;
  const stride = computeStride(context, 1.5, 0.3);
  forEachSampledTile(context, stride, (tile) => {
    if (!mask[tile] || magnitude[tile] < 16 || direction[tile] > 5) return;
    const centre = getTileCentre(grid, tile);
    const step = STEPS[direction[tile]];
    const next = getNeighbour(grid, tile, direction[tile]);
    const bend = translatePoint(centre, step, stride);
    const continues = next >= 0 && mask[next] && magnitude[next] >= 16 && direction[next] < 6;
    const end = continues ? translatePoint(bend, STEPS[direction[next]], 0.5) : lerpPoint(centre, bend, 0.75);
    pen.drawPolyline(
      sampleQuadraticCurve(lerpPoint(centre, bend), bend, end, 3),
      (Math.max(1.5 * pixel, 0.08) * (80 + magnitude[tile])) / 335,
    );
  });
}

/** Draws contour lines by intersecting each triangle of adjacent samples with every level that crosses it. */
function drawContours(context: OverlayContext, { magnitude, mask, interval }: LensOverlay): void {
  const { grid, area, pen, pixel } = context;
  const stride = computeStride(context, 6, 1.5);
  const smoothed = new Map<number, number>();
  /** Averages the magnitude over neighbours, because byte quantization would make contours on gentle slopes stepped. */
  const getSmoothedMagnitude = (tile: number): number => {
    if (!smoothed.has(tile)) {
      const neighbours = listTilesWithin(grid, tile, 1).filter((other) => mask[other]);
      smoothed.set(tile, neighbours.reduce((sum, other) => sum + magnitude[other], 0) / neighbours.length);
    }
    return smoothed.get(tile)!;
  };
  const drawTriangleContours = (corners: Point[]): void => {
    if (!corners.every((corner) => containsPoint(area, corner) && mask[findNearestTile(grid, corner)])) return;
    const levels = corners.map(
      (corner) => (getSmoothedMagnitude(findNearestTile(grid, corner)) + CONTOUR_LEVEL_OFFSET) / Math.max(1, interval),
    );
    for (let level = Math.ceil(Math.min(...levels)); level < Math.max(...levels); level++) {
      const crossings = [0, 1, 2].flatMap((from) => {
        const to = (from + 1) % 3;
        const fraction = (level - levels[from]) / (levels[to] - levels[from]);
        return fraction >= 0 && fraction < 1 ? [lerpPoint(corners[from], corners[to], fraction)] : [];
      });
      pen.drawPolyline(crossings, Math.max(0.5 * pixel, 0.015));
    }
  };
  const visitTile = (tile: number): void => {
    const centre = getTileCentre(grid, tile);
    const [east, northEast, southEast] = [0, 1, 5].map((direction) => translatePoint(centre, STEPS[direction], stride));
    drawTriangleContours([centre, east, northEast]);
    drawTriangleContours([centre, east, southEast]);
  };
  forEachSampledTile(context, stride, visitTile);
}

/** Draws a lens's arrows, particles or lines, at a density that depends on the zoom. */
export function drawOverlay(overlay: LensOverlay, context: OverlayContext): void {
  if (overlay.kind === 'arrows') drawArrows(context, overlay);
  else if (overlay.kind === 'particles') drawParticles(context, overlay);
  else if (overlay.direction) drawLinks(context, overlay, overlay.direction);
  else drawContours(context, overlay);
}
