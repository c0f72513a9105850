import { Bytes, Floats, Ints, NO_TILE, TORUS, FLAT, Tiles } from '../core';

@inline function findRoot(parent: Ints, tile: i32): i32 {
  while (parent[tile] != tile) {
    parent[tile] = parent[parent[tile]];
    tile = parent[tile];
  }
  return tile;
}

/** Merges the sets of `first` and `second`. The lower root index is kept, so a parent always precedes its children. */
@inline function unionRegions(parent: Ints, first: i32, second: i32): void {
  const a = findRoot(parent, first), b = findRoot(parent, second);
  parent[max(a, b)] = min(a, b);
}

function unionWithNeighbours(tiles: Tiles, member: Bytes, parent: Ints, column: i32, row: i32): void {
  const tile = row * tiles.width + column;
  if (!member[tile]) return;
  for (let direction = 0; direction < 6; direction++) {
    const other = tiles.getNeighbourByCoordinates(column, row, direction);
    if (other != NO_TILE && member[other]) unionRegions(parent, tile, other);
  }
}

/**
 * Writes to `sizes` the tile count of each `member` tile's connected region, and 0 for other tiles. `parent` is scratch
 * memory for the union-find forest. Returns the largest tile count.
 */
export function computeRegionSizes(tiles: Tiles, member: Bytes, parent: Ints, sizes: Floats): f32 {
  const width = tiles.width, count = tiles.count;
  for (let row = 0; row < tiles.height; row++) {
    const shift = (row & 1) - width;
    let runStart = NO_TILE;
    for (let column = 0, tile = row * width; column < width; column++, tile++) {
      if (!member[tile]) {
        runStart = NO_TILE;
        continue;
      }
      const isRunStart = runStart == NO_TILE;
      if (isRunStart) runStart = tile;
      parent[tile] = runStart;
      if (row == 0) continue;
      // Within a run, only a tile that starts a run in the previous row can belong to a region that is not yet merged.
      const northWest = column + (row & 1) > 0 && member[tile + shift - 1] != 0;
      if (northWest && isRunStart) unionRegions(parent, tile, tile + shift - 1);
      else if (!northWest && column + (row & 1) < width && member[tile + shift]) unionRegions(parent, tile, tile + shift);
    }
  }
  if (tiles.topology != FLAT) for (let row = 0; row < tiles.height; row++) unionWithNeighbours(tiles, member, parent, 0, row);
  if (tiles.topology == TORUS) for (let column = 0; column < width; column++) unionWithNeighbours(tiles, member, parent, column, 0);

  memory.fill(sizes.getAddress(0), 0, count * 4);
  let maxSize: f32 = 0;
  for (let tile = 0; tile < count; tile++) {
    if (!member[tile]) continue;
    const root = parent[parent[tile]], start = tile;
    for (; tile < count && member[tile] && parent[parent[tile]] == root; tile++) parent[tile] = root;
    sizes[root] += <f32>(tile - start);
    maxSize = max(maxSize, sizes[root]);
    tile--;
  }
  for (let tile = 0; tile < count; tile++) if (member[tile]) sizes[tile] = sizes[parent[tile]];
  return maxSize;
}
