import { getNeighbour, listTilesWithin, type HexGrid } from '../../base/hex/hex-grid';

export type ReliefBrush = 'raise' | 'lower' | 'smooth';

export interface BrushTip {
  /** The number of rings of tiles around the centre tile. */
  radius: number;
  /** The brush strength at the centre tile, from 0 to 1. */
  strength: number;
}

const MAX_DAB_HEIGHT_M = 700;
const [MIN_HEIGHT_M, MAX_HEIGHT_M] = [-11_000, 9000];
/** The brush's gain below `SHELF_M`. Without it, raising an island would take dozens of strokes. */
const DEEP_SEA_GAIN = 6;
const SHELF_M = -100;

const toBrushScale = (metres: number): number =>
  metres < SHELF_M ? SHELF_M + (metres - SHELF_M) / DEEP_SEA_GAIN : metres;
const fromBrushScale = (level: number): number =>
  level < SHELF_M ? SHELF_M + (level - SHELF_M) * DEEP_SEA_GAIN : level;

function getNeighbourMean(grid: HexGrid, heightM: Float32Array, tile: number): number {
  const others = [0, 1, 2, 3, 4, 5]
    .map((direction) => getNeighbour(grid, tile, direction))
    .filter((other) => other >= 0);
  return others.reduce((sum, other) => sum + heightM[other], 0) / others.length;
}

function listRings(grid: HexGrid, centre: number, radius: number): number[][] {
  const discs = Array.from({ length: radius + 1 }, (_, rings) => listTilesWithin(grid, centre, rings));
  return discs.map((disc, rings) => disc.slice(discs[rings - 1]?.length ?? 0));
}

/**
 * Applies `brush` once to `heightM`, at full strength at `centre` and falling off toward `radius`. Returns the affected
 * tiles.
 */
export function applyReliefBrush(
  grid: HexGrid,
  heightM: Float32Array,
  centre: number,
  brush: ReliefBrush,
  { radius, strength }: BrushTip,
): number[] {
  const changes = listRings(grid, centre, radius).flatMap((ring, distance) => {
    const weight = strength * (1 - (distance / (radius + 1)) ** 2) ** 2;
    return ring.map((tile) => {
      const before = heightM[tile];
      if (brush === 'smooth') return [tile, before + weight * (getNeighbourMean(grid, heightM, tile) - before)];
      const after = fromBrushScale(toBrushScale(before) + (brush === 'raise' ? 1 : -1) * weight * MAX_DAB_HEIGHT_M);
      // Imported heights outside the brush's limits are not clamped to them.
      return [tile, Math.min(Math.max(MAX_HEIGHT_M, before), Math.max(Math.min(MIN_HEIGHT_M, before), after))];
    });
  });
  for (const [tile, metres] of changes) heightM[tile] = Math.round(metres);
  return changes.map(([tile]) => tile);
}
