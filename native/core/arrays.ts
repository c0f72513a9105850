import { Quad } from './quad';

/** An array allocated by the host. A quad reads as f32x4 from `Floats` and as i32x4 from the integer arrays. */
@unmanaged @final
export class HostArray<T> {
  @inline getAddress(index: i32): usize {
    return changetype<usize>(this) + (<usize>index << alignof<T>());
  }

  @inline @operator('[]') get(index: i32): T { return load<T>(this.getAddress(index)); }
  @inline @operator('[]=') set(index: i32, value: T): void { store<T>(this.getAddress(index), value); }
  @inline @operator('{}') private getUnchecked(index: i32): T { return this.get(index); }
  @inline @operator('{}=') private setUnchecked(index: i32, value: T): void { this.set(index, value); }

  /** Returns a view of this array that starts at `index`. */
  @inline subarray(index: i32): HostArray<T> { return changetype<HostArray<T>>(this.getAddress(index)); }

  @inline read(quad: Quad): v128 { return this.readFour(quad.tile); }

  @inline write(quad: Quad, value: v128): void {
    if (quad.lanes == 4) this.writeFour(quad.tile, value);
    else {
      // The inactive lanes map to tiles of the next row, which another thread may be writing, so only the active lanes
      // are stored.
      this.writeLane(quad.tile, value);
      if (quad.lanes > 1) this.writeLane(quad.tile + 1, v128.shuffle<i32>(value, value, 1, 1, 1, 1));
      if (quad.lanes > 2) this.writeLane(quad.tile + 2, v128.shuffle<i32>(value, value, 2, 2, 2, 2));
    }
  }

  @inline readFour(index: i32): v128 {
    const pointer = this.getAddress(index);
    if (sizeof<T>() == 4) return v128.load(pointer);
    if (sizeof<T>() == 2) return isSigned<T>() ? v128.load16x4_s(pointer) : v128.load16x4_u(pointer);
    return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(pointer)));
  }

  /** Writes four entries at `index`. Integers saturate at the limits of a narrower element type. */
  @inline writeFour(index: i32, value: v128): void {
    if (sizeof<T>() == 4) v128.store(this.getAddress(index), value);
    else if (sizeof<T>() == 2) v128.store64_lane(this.getAddress(index), narrowLanes<T>(value), 0);
    else v128.store32_lane(this.getAddress(index), narrowLanes<T>(value), 0);
  }

  /** Returns the entry at each lane of `indices`. */
  @inline gather(indices: v128): v128 {
    const first = this.get(i32x4.extract_lane(indices, 0));
    const second = this.get(i32x4.extract_lane(indices, 1));
    const third = this.get(i32x4.extract_lane(indices, 2));
    const fourth = this.get(i32x4.extract_lane(indices, 3));
    if (isFloat<T>()) return f32x4(<f32>first, <f32>second, <f32>third, <f32>fourth);
    return i32x4(<i32>first, <i32>second, <i32>third, <i32>fourth);
  }

  @inline private writeLane(index: i32, value: v128): void {
    if (sizeof<T>() == 4) v128.store32_lane(this.getAddress(index), value, 0);
    else if (sizeof<T>() == 2) v128.store16_lane(this.getAddress(index), narrowLanes<T>(value), 0);
    else v128.store8_lane(this.getAddress(index), narrowLanes<T>(value), 0);
  }
}

@inline function narrowLanes<T>(value: v128): v128 {
  if (sizeof<T>() == 2 && !isSigned<T>()) return i16x8.narrow_i32x4_u(value, value);
  const halves = i16x8.narrow_i32x4_s(value, value);
  return sizeof<T>() == 2 ? halves : i8x16.narrow_i16x8_u(halves, halves);
}

export type Floats = HostArray<f32>;
export type Ints = HostArray<i32>;
export type Uint16s = HostArray<u16>;
export type Int16s = HostArray<i16>;
export type Bytes = HostArray<u8>;
