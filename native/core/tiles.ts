import { Bytes, Floats, Ints, Int16s, HostArray, Uint16s } from './arrays';
import { Quad } from './quad';

/**
 * The byte offset of a named array or number in `Tiles`. A kernel imports one with `declare const temperature: Slot`,
 * and the host links it by that name.
 */
export type Slot = usize;

// Values of `Tiles.topology`. The value 0 is a cylinder.
export const FLAT = 1;
export const TORUS = 2;

export const EAST = 0;
export const NORTH_EAST = 1;
export const NORTH_WEST = 2;
export const WEST = 3;
export const SOUTH_WEST = 4;
export const SOUTH_EAST = 5;
export const NO_TILE = -1;

@inline export function getRowOffset(direction: i32): i32 {
  return direction == EAST || direction == WEST ? 0 : direction < WEST ? -1 : 1;
}

@inline export function getColumnOffset(direction: i32, oddRow: bool): i32 {
  if (direction == EAST) return 1;
  if (direction == WEST) return -1;
  return <i32>oddRow - <i32>(direction == NORTH_WEST || direction == SOUTH_WEST);
}

@inline function combineLanes(a: v128, b: v128, useMax: bool): v128 { return useMax ? f32x4.pmax(a, b) : f32x4.add(a, b); }

/** Returns the maximum of the six neighbour values if `useMax`, otherwise their sum. */
@inline function reduceSixNeighbours(east: v128, west: v128, northEast: v128, northWest: v128, southEast: v128, southWest: v128, useMax: bool): v128 {
  const diagonal = combineLanes(combineLanes(northEast, northWest, useMax), combineLanes(southEast, southWest, useMax), useMax);
  return combineLanes(combineLanes(east, west, useMax), diagonal, useMax);
}

/** A hex grid with its named arrays and numbers. Each accessor loads from memory, so call it outside hot loops. */
@unmanaged @final
export class Tiles {
  width: i32;
  height: i32;
  topology: i32;

  @inline get count(): i32 { return this.width * this.height; }

  @inline getFloats(slot: Slot): Floats { return load<Floats>(changetype<usize>(this) + slot); }
  @inline getInts(slot: Slot): Ints { return load<Ints>(changetype<usize>(this) + slot); }
  @inline getUint16s(slot: Slot): Uint16s { return load<Uint16s>(changetype<usize>(this) + slot); }
  @inline getInt16s(slot: Slot): Int16s { return load<Int16s>(changetype<usize>(this) + slot); }
  @inline getBytes(slot: Slot): Bytes { return load<Bytes>(changetype<usize>(this) + slot); }
  @inline getNumber(slot: Slot): f32 { return load<f32>(changetype<usize>(this) + slot); }
  /** Returns the number in `slot`, broadcast to every lane. */
  @inline getUniform(slot: Slot): v128 { return v128.load32_splat(changetype<usize>(this) + slot); }

  @inline getLatitudeRad(row: i32): f32 { return Mathf.PI * (0.5 - (<f32>row + 0.5) / <f32>this.height); }

  /** Returns the quad that starts at (`column`, `row`). `column` must be a multiple of four. */
  @inline getQuad(column: i32, row: i32): Quad {
    const remainingColumns = this.width - column;
    const atEdge = <i32>(column == 0) | <i32>(remainingColumns <= 4) | <i32>(row == 0) | <i32>(row == this.height - 1);
    return Quad.create(row * this.width + column, min(remainingColumns, 4), (row & 1) != 0, atEdge != 0);
  }

  /**
   * Returns the tile index of (`column`, `row`), which may be up to one map size out of range, or `NO_TILE` beyond an
   * edge that does not wrap.
   */
  @inline getTileIndex(column: i32, row: i32): i32 {
    if (<u32>row >= <u32>this.height) {
      if (this.topology != TORUS) return NO_TILE;
      row += row < 0 ? this.height : -this.height;
    }
    if (<u32>column >= <u32>this.width) {
      if (this.topology == FLAT) return NO_TILE;
      column += column < 0 ? this.width : -this.width;
    }
    return row * this.width + column;
  }

  @inline getNeighbourByCoordinates(column: i32, row: i32, direction: i32): i32 {
    return this.getTileIndex(column + getColumnOffset(direction, (row & 1) != 0), row + getRowOffset(direction));
  }

  getNeighbour(tile: i32, direction: i32): i32 {
    const row = tile / this.width;
    return this.getNeighbourByCoordinates(tile - row * this.width, row, direction);
  }

  /**
   * Returns the value of each lane's neighbour in `direction`. Beyond an edge that does not wrap, returns the tile's
   * own value.
   */
  @inline readNeighbours<T>(values: HostArray<T>, quad: Quad, direction: i32): v128 {
    if (quad.atEdge) return this.readNeighboursAtEdge<T>(values, quad, direction);
    return values.readFour(quad.tile + getRowOffset(direction) * this.width + getColumnOffset(direction, quad.oddRow));
  }

  @inline sumNeighbours(values: Floats, quad: Quad): v128 { return this.reduceNeighbours(values, quad, false); }
  @inline getNeighbourMax(values: Floats, quad: Quad): v128 { return this.reduceNeighbours(values, quad, true); }

  /**
   * Returns the maximum (if `useMax`) or the sum of `values` over each lane's six neighbours, testing `quad.atEdge`
   * only once.
   */
  @inline private reduceNeighbours(values: Floats, quad: Quad, useMax: bool): v128 {
    if (quad.atEdge) return this.reduceNeighboursAtEdge(values, quad, useMax);
    const current = values.subarray(quad.tile), north = current.subarray(<i32>quad.oddRow - this.width), south = north.subarray(2 * this.width);
    return reduceSixNeighbours(current.readFour(1), current.readFour(-1), north.readFour(0), north.readFour(-1), south.readFour(0), south.readFour(-1), useMax);
  }

  private reduceNeighboursAtEdge(values: Floats, quad: Quad, useMax: bool): v128 {
    return reduceSixNeighbours(
      this.readNeighboursAtEdge(values, quad, EAST), this.readNeighboursAtEdge(values, quad, WEST),
      this.readNeighboursAtEdge(values, quad, NORTH_EAST), this.readNeighboursAtEdge(values, quad, NORTH_WEST),
      this.readNeighboursAtEdge(values, quad, SOUTH_EAST), this.readNeighboursAtEdge(values, quad, SOUTH_WEST), useMax,
    );
  }

  private readNeighboursAtEdge<T>(values: HostArray<T>, quad: Quad, direction: i32): v128 {
    const width = this.width;
    const row = quad.tile / width;
    const start = this.getTileIndex(0, row + getRowOffset(direction));
    if (start == NO_TILE) return values.read(quad);
    const first = quad.tile - row * width + getColumnOffset(direction, quad.oddRow);
    if (first >= 0 && first + quad.lanes <= width) return values.readFour(start + first);

    const columns = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
    const before = i32x4.lt_s(columns, i32x4.splat(0));
    const outside = v128.or(before, i32x4.ge_s(columns, i32x4.splat(width)));
    const wrapped = v128.and(before, i32x4.splat(width - 1));
    const outsideTiles = this.topology == FLAT ? quad.tiles : i32x4.add(i32x4.splat(start), wrapped);
    return values.gather(v128.bitselect(outsideTiles, i32x4.add(i32x4.splat(start), columns), outside));
  }
}
