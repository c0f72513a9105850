import type { HexGrid } from '@shared/base/hex/hex-grid';

const MAX_WIDTH = 128;

/**
 * Returns a row-major, evenly spaced sample of the tiles of `grid`, so that a thumbnail's cost does not depend on the
 * map size.
 */
export function sampleThumbnailTiles(grid: Pick<HexGrid, 'width' | 'height'>): { width: number; tiles: Uint32Array } {
  const stride = Math.ceil(grid.width / MAX_WIDTH);
  const [width, height] = [grid.width, grid.height].map((side) => Math.ceil(side / stride));
  const getTileIndex = (_: number, pixelIndex: number): number =>
    stride * (Math.floor(pixelIndex / width) * grid.width + (pixelIndex % width));
  return { width, tiles: new Uint32Array(width * height).map(getTileIndex) };
}
