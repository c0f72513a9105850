/** Accumulates the normal equations of a linear least-squares fit. The sums of separate batches are additive. */
export class LeastSquares {
  /**
   * Row `i` contains the products of input `i` with each input up to `i`, and in its last column the product with the
   * target.
   */
  private readonly sums: Float64Array;

  constructor(private readonly size: number) {
    this.sums = new Float64Array(size * (size + 1));
  }

  /** Adds one example, whose values start at `offset` in `inputs`. */
  addExample(inputs: Float32Array, offset: number, target: number): void {
    const { size, sums } = this;
    for (let i = 0; i < size; i++) {
      const input = inputs[offset + i];
      if (input === 0) continue;
      const row = i * (size + 1);
      for (let j = 0; j <= i; j++) sums[row + j] += input * inputs[offset + j];
      sums[row + size] += input * target;
    }
  }

  addWeighted(other: LeastSquares, weight: number): void {
    for (let index = 0; index < this.sums.length; index++) this.sums[index] += weight * other.sums[index];
  }

  /** Returns the ridge regression weights. `ridgePenalty` shrinks them toward 0 while there are few examples. */
  solve(ridgePenalty: number): Float64Array {
    const { size } = this;
    const width = size + 1;
    const rows = this.sums.slice();
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < i; j++) rows[j * width + i] = rows[i * width + j];
      rows[i * width + i] += ridgePenalty;
    }
    for (let pivot = 0; pivot < size; pivot++) {
      for (let i = 0; i < size; i++) {
        const factor = i === pivot ? 0 : rows[i * width + pivot] / rows[pivot * width + pivot];
        for (let j = pivot; factor !== 0 && j < width; j++) rows[i * width + j] -= factor * rows[pivot * width + j];
      }
    }
    const weights = new Float64Array(size);
    for (let i = 0; i < size; i++) weights[i] = rows[i * width + size] / rows[i * width + i];
    return weights;
  }
}
