const LANE_BITS: u32 = 7;
const ODD_ROW: u32 = 8;
const AT_EDGE: u32 = 16;
const TILE_SHIFT: u32 = 5;

/** Up to four consecutive tiles of a row, one per SIMD lane. It is packed into a register and allocates no memory. */
@unmanaged @final
export class Quad {
  @inline static create(tile: i32, lanes: i32, oddRow: bool, atEdge: bool): Quad {
    return changetype<Quad>((<u32>tile << TILE_SHIFT) | <u32>lanes | (oddRow ? ODD_ROW : 0) | (atEdge ? AT_EDGE : 0));
  }

  /** The tile index of the first lane. */
  @inline get tile(): i32 { return changetype<u32>(this) >> TILE_SHIFT; }
  /**
   * The number of active lanes: fewer than four at the end of a row. Inactive lanes read arbitrary values and are never
   * written.
   */
  @inline get lanes(): i32 { return changetype<u32>(this) & LANE_BITS; }
  @inline get oddRow(): bool { return (changetype<u32>(this) & ODD_ROW) != 0; }
  /**
   * True if the quad touches the first or last row or column of the map, so that neighbour reads require bounds checks.
   */
  @inline get atEdge(): bool { return (changetype<u32>(this) & AT_EDGE) != 0; }
  /** The tile index of each lane, as i32x4. */
  @inline get tiles(): v128 { return i32x4.add(i32x4.splat(this.tile), i32x4(0, 1, 2, 3)); }
  /** The mask of active lanes. A sum or search across lanes must apply it. */
  @inline get mask(): v128 { return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(this.lanes)); }
}
