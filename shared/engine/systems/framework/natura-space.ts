import type { Fields } from '../../natura/contract';
import type { HexGrid } from '../../../base/hex/hex-grid';

export const getSizeFields = ({ width, height }: HexGrid): Fields => ({
  W: width,
  H: height,
  ...(width === height && { N: width }),
});

/** Returns the centre of `tile` in Natura coordinates, which range from -1 in the west and north to 1. */
export function toNaturaPosition({ width, height }: HexGrid, tile: number): [number, number] {
  const row = Math.floor(tile / width);
  return [(2 * ((tile % width) + 0.25 + (row & 1) / 2)) / width - 1, (2 * (row + 0.5)) / height - 1];
}

export function getTileAtPosition({ width, height }: HexGrid, x: number, y: number): number {
  const toCellIndex = (position: number, count: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(((position + 1) / 2) * count)));
  return toCellIndex(y, height) * width + toCellIndex(x, width);
}
