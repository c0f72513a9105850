import { defineSerialKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import type { Range } from '../../base/schema/schema-types';

const computeHistogram =
  defineSerialKernel<
    [values: Float32Array, count: number, low: number, high: number, bins: Int32Array, binCount: number]
  >('computeHistogram');

const BIN_COUNT = 4096;

/** A histogram of `values`. It is valid until the next `Distribution` is created on the same `tiles`. */
export class Distribution {
  readonly #bins: Int32Array;

  constructor(
    tiles: Tiles,
    values: Float32Array,
    private readonly range: Range,
    count = values.length,
  ) {
    this.#bins = tiles.getInt32Array('bins', BIN_COUNT);
    computeHistogram(tiles, values, count, ...range, this.#bins, BIN_COUNT);
  }

  /** Returns the value below which `fraction` of the values in `subrange` lie. */
  getQuantile(fraction: number, subrange = this.range): number {
    const [low, high] = this.range;
    const width = (high - low) / BIN_COUNT;
    const [first, end] = subrange.map((value) => Math.round((value - low) / width));
    const bins = this.#bins;
    let total = 0;
    for (let bin = first; bin < end; bin++) total += bins[bin];
    let remaining = Math.min(1, fraction) * total;
    for (let bin = first; bin < end && fraction > 0; bin++) {
      if (bins[bin] > 0 && remaining <= bins[bin]) return low + (bin + remaining / bins[bin]) * width;
      remaining -= bins[bin];
    }
    return subrange[0];
  }
}
