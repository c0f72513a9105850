import { getNeighbour, listTilesWithin, type HexGrid } from '../../../base/hex/hex-grid';

const MAX_NODES = 64;
const ADJACENT_STRENGTH = 0.3;
const ROW_HEIGHT = Math.sqrt(3) / 2;

export interface LeyNetwork {
  /** 1 on a ley line, and lower on adjacent tiles. */
  channel: Float32Array;
  direction: Float32Array;
  /** The upstream tile on a ley line; elsewhere the tile itself. */
  upstream: Int32Array;
}

type Offset = [east: number, south: number];

/**
 * Returns the shortest offset from tile `from` to tile `to`, in tile widths. The offset wraps around each axis on which
 * the grid wraps.
 */
function getTileOffset({ width, height, topology }: HexGrid, from: number, to: number): Offset {
  const [fromRow, toRow] = [Math.floor(from / width), Math.floor(to / width)];
  const wrapOffset = (span: number, period: number): number => span - period * Math.round(span / period);
  const east = (to % width) - (from % width) + ((toRow & 1) - (fromRow & 1)) / 2;
  const south = toRow - fromRow;
  return [
    topology === 'flat' ? east : wrapOffset(east, width),
    (topology === 'torus' ? wrapOffset(south, height) : south) * ROW_HEIGHT,
  ];
}

function getTileDistance(grid: HexGrid, from: number, to: number): number {
  const [east, south] = getTileOffset(grid, from, to);
  return Math.sqrt(east * east + south * south);
}

/**
 * Returns at most `MAX_NODES` of `candidates`, at least 3 tile widths apart, so that a cluster of node tiles yields one
 * node. The spacing is increased until the result fits the limit.
 */
export function selectSpacedNodes(grid: HexGrid, candidates: number[]): number[] {
  for (let spacing = 3; ; spacing *= 1.6) {
    const nodes: number[] = [];
    for (const tile of candidates) {
      if (nodes.every((node) => getTileDistance(grid, node, tile) >= spacing)) nodes.push(tile);
      if (nodes.length > MAX_NODES) break;
    }
    if (nodes.length <= MAX_NODES) return nodes;
  }
}

/**
 * Returns the direction from `tile` that moves closer to `to` with the smallest deviation from the straight line
 * through `to` along (`lineEast`, `lineSouth`), or -1 if no direction moves closer.
 */
function findStraightestDirection(grid: HexGrid, tile: number, to: number, [lineEast, lineSouth]: Offset): number {
  const remainingDistance = getTileDistance(grid, tile, to);
  const deviations = [0, 1, 2, 3, 4, 5].map((direction) => {
    const next = getNeighbour(grid, tile, direction);
    if (next < 0 || getTileDistance(grid, next, to) > remainingDistance - 0.25) return Infinity;
    const [east, south] = getTileOffset(grid, next, to);
    return Math.abs(east * lineSouth - south * lineEast);
  });
  const minDeviation = Math.min(...deviations);
  return minDeviation === Infinity ? -1 : deviations.indexOf(minDeviation);
}

/**
 * Adds a line from `from` to `to`. The `directedTiles` of earlier lines keep their direction, so that lines merge
 * without forming cycles.
 */
function traceLeyLine(grid: HexGrid, from: number, to: number, network: LeyNetwork, directedTiles: Set<number>): void {
  const { channel, direction, upstream } = network;
  const line = getTileOffset(grid, from, to);
  for (let tile = from, step; (step = findStraightestDirection(grid, tile, to, line)) >= 0;) {
    const next = getNeighbour(grid, tile, step);
    for (const nearbyTile of listTilesWithin(grid, tile, 1)) {
      if (channel[nearbyTile] === 0) [channel[nearbyTile], direction[nearbyTile]] = [ADJACENT_STRENGTH, step];
    }
    channel[tile] = channel[next] = 1;
    if (!directedTiles.has(tile)) direction[tile] = step;
    directedTiles.add(tile);
    if (upstream[next] === next) upstream[next] = tile;
    tile = next;
  }
}

/**
 * Writes to `network` ley lines that connect `nodes` by their relative neighbourhood graph: two nodes are joined unless
 * a third is closer to both than they are to each other. Mana flows from lower to higher indices in `nodes`.
 */
export function generateLeyLines(grid: HexGrid, nodes: number[], network: LeyNetwork): void {
  for (let tile = 0; tile < network.upstream.length; tile++) network.upstream[tile] = tile;
  const distances = nodes.map((from) => nodes.map((to) => getTileDistance(grid, from, to)));
  const directedTiles = new Set<number>();
  for (let from = 0; from < nodes.length; from++) {
    for (let to = from + 1; to < nodes.length; to++) {
      const isCloserToBoth = (toThird: number, third: number): boolean =>
        Math.max(toThird, distances[to][third]) < distances[from][to];
      if (!distances[from].some(isCloserToBoth)) traceLeyLine(grid, nodes[from], nodes[to], network, directedTiles);
    }
  }
}
