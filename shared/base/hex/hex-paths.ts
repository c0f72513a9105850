import { type HexGrid, getNeighbour } from './hex-grid';

export type TileCoordinate = [column: number, row: number];

export const toTileIndex = (grid: Pick<HexGrid, 'width'>, [column, row]: TileCoordinate): number =>
  row * grid.width + column;

export const toTileCoordinate = (grid: Pick<HexGrid, 'width'>, tile: number): TileCoordinate => [
  tile % grid.width,
  Math.floor(tile / grid.width),
];

export const isCoordinateOnMap = (grid: Pick<HexGrid, 'width' | 'height'>, [column, row]: TileCoordinate): boolean =>
  column < grid.width && row < grid.height;

interface SearchOptions {
  canEnter?(tile: number): boolean;
  /** The index in `DIRECTIONS` of the neighbour that is visited first. Defaults to 0. */
  firstDirection?: number;
}

/**
 * Breadth-first search over a hex grid. Buffers are reused, so the cost of a search is proportional to the tiles that
 * it visits.
 */
export class PathFinder {
  /** The tiles of the last search, nearest first. */
  private readonly visitedTiles: Int32Array;
  private readonly predecessors: Int32Array;
  private readonly searchIdByTile: Int32Array;
  private searchCount = 0;

  constructor(private readonly grid: HexGrid) {
    [this.visitedTiles, this.predecessors, this.searchIdByTile] = [0, 1, 2].map(
      () => new Int32Array(grid.width * grid.height),
    );
  }

  findNearestTiles(start: number, count: number): Int32Array {
    return this.visitedTiles.slice(0, 1 + this.search(start, (_tile, rank) => rank === count - 1));
  }

  findTilesWithin(start: number, radius: number): Int32Array {
    let tileCount = 0;
    this.search(start, (_tile, rank, steps) => steps > radius || void (tileCount = rank + 1));
    return this.visitedTiles.slice(0, tileCount);
  }

  /**
   * Returns the path from `start` to the nearest goal, in reverse order and without `start`. It is empty if no goal is
   * reachable.
   */
  findPath(start: number, isGoal: (tile: number) => boolean, search?: SearchOptions): number[] {
    const found = this.search(start, isGoal, search);
    const steps = [];
    for (let tile = found < 0 ? start : this.visitedTiles[found]; tile !== start; tile = this.predecessors[tile])
      steps.push(tile);
    return steps;
  }

  /** Returns the visit index of the first tile for which `shouldStop` is true, or -1. */
  private search(
    start: number,
    shouldStop: (tile: number, rank: number, steps: number) => boolean | undefined,
    { canEnter, firstDirection = 0 }: SearchOptions = {},
  ): number {
    const { grid, visitedTiles, predecessors, searchIdByTile } = this;
    const search = (searchIdByTile[start] = ++this.searchCount);
    visitedTiles[0] = start;
    for (let rank = 0, count = 1, steps = 0, ringEnd = 1; rank < count; rank++) {
      if (rank === ringEnd) [steps, ringEnd] = [steps + 1, count];
      const tile = visitedTiles[rank];
      if (shouldStop(tile, rank, steps)) return rank;
      for (let direction = firstDirection; direction < firstDirection + 6; direction++) {
        const next = getNeighbour(grid, tile, direction % 6);
        if (next < 0 || searchIdByTile[next] === search || canEnter?.(next) === false) continue;
        searchIdByTile[next] = search;
        predecessors[next] = tile;
        visitedTiles[count++] = next;
      }
    }
    return -1;
  }
}

/** Returns the squared Euclidean distance between two tiles in tile widths, taking wrapped edges into account. */
function getSquaredDistance(grid: HexGrid, from: number, to: number): number {
  const [[fromColumn, fromRow], [toColumn, toRow]] = [toTileCoordinate(grid, from), toTileCoordinate(grid, to)];
  let dx = Math.abs(toColumn + (toRow % 2) / 2 - fromColumn - (fromRow % 2) / 2);
  let dy = Math.abs(toRow - fromRow);
  if (grid.topology !== 'flat') dx = Math.min(dx, grid.width - dx);
  if (grid.topology === 'torus') dy = Math.min(dy, grid.height - dy);
  return dx ** 2 + 0.75 * dy ** 2;
}

/**
 * Returns the indices of the tiles on the straight lines between consecutive `waypoints`. Waypoints outside `grid` are
 * skipped.
 */
export function traceWaypoints(grid: HexGrid, waypoints: TileCoordinate[]): number[] {
  const goals = waypoints
    .filter((coordinate) => isCoordinateOnMap(grid, coordinate))
    .map((coordinate) => toTileIndex(grid, coordinate));
  const path = goals.slice(0, 1);
  for (const goal of goals) {
    for (let current = path.at(-1)!; current !== goal; path.push(current)) {
      const neighbours = [0, 1, 2, 3, 4, 5]
        .map((direction) => getNeighbour(grid, current, direction))
        .filter((next) => next >= 0);
      current = neighbours.reduce((a, b) =>
        getSquaredDistance(grid, b, goal) < getSquaredDistance(grid, a, goal) ? b : a,
      );
    }
  }
  return path;
}
