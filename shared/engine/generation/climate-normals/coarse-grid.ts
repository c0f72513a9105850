import type { HexGrid } from '../../../base/hex/hex-grid';

export const MONTHS = 12;

/** The climate solver's grid of 3° cells, independent of the map size. The cells are rectangular, not hexagonal. */
export const COARSE_GRID: HexGrid = { width: 120, height: 60, topology: 'cylinder' };

export const CELL_COUNT = COARSE_GRID.width * COARSE_GRID.height;

/** Returns the index of the cell of `cells` that contains `tile`. */
export function getCellIndex({ width, height }: HexGrid, tile: number, cells = COARSE_GRID): number {
  const row = Math.floor(((Math.floor(tile / width) + 0.5) * cells.height) / height);
  return row * cells.width + Math.floor((((tile % width) + 0.5) * cells.width) / width);
}
