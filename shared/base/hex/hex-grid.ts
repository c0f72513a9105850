export type Topology = 'cylinder' | 'flat' | 'torus';

/** Pointy-top hexes in row-major order, odd rows shifted right, row 0 in the north. */
export interface HexGrid {
  width: number;
  height: number;
  topology: Topology;
}

/**
 * The six neighbour directions, anticlockwise from east. `wind_direction` and `flowDirection` store indices into this
 * array.
 */
export const DIRECTIONS = ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'] as const;

const ROW_STEP = [0, -1, -1, 0, 1, 1];
const COLUMN_STEP = [
  [1, 0, -1, -1, -1, 0],
  [1, 1, 0, -1, 0, 1],
];

/** Returns the tile index at `column` and `row`, wrapped by the topology, or -1 past an edge that does not wrap. */
export function getTileIndex({ width, height, topology }: HexGrid, column: number, row: number): number {
  if (column >= 0 && column < width && row >= 0 && row < height) return row * width + column;
  if (topology !== 'torus' && (row < 0 || row >= height)) return -1;
  if (topology === 'flat' && (column < 0 || column >= width)) return -1;
  return (((row % height) + height) % height) * width + (((column % width) + width) % width);
}

export function getNeighbour(grid: HexGrid, tile: number, direction: number): number {
  const row = (tile / grid.width) | 0;
  return getTileIndex(grid, tile - row * grid.width + COLUMN_STEP[row & 1][direction], row + ROW_STEP[direction]);
}

/** Lists the tiles within `radius` steps of `centre`, nearest first. */
export function listTilesWithin(grid: HexGrid, centre: number, radius: number): number[] {
  const visited = new Set([centre]);
  let ring = [centre];
  for (let step = 0; step < radius; step++) {
    const inner = ring;
    ring = [];
    for (const tile of inner) {
      for (let direction = 0; direction < 6; direction++) {
        const next = getNeighbour(grid, tile, direction);
        if (next < 0 || visited.has(next)) continue;
        visited.add(next);
        ring.push(next);
      }
    }
  }
  return [...visited];
}

export const getRowLatitudeDeg = (grid: HexGrid, row: number): number => 90 - (180 * (row + 0.5)) / grid.height;
