const FINITE_DIFFERENCE_STEP = 0.04;

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/**
 * Returns x such that `matrix` · x = `target`, by Gauss–Jordan elimination without pivoting. `matrix` must be positive
 * definite.
 */
function solveLinearSystem(matrix: number[][], target: number[]): number[] {
  const rows = matrix.map((row, index) => [...row, target[index]]);
  rows.forEach((pivot, index) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[index] / pivot[index];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return rows.map((row, index) => row[target.length] / row[index]);
}

/**
 * Minimizes the sum of squares of `computeResiduals` from `start` by Levenberg–Marquardt. Yields each improved point
 * with its sum of squares, and returns when no step reduces it.
 */
export function* minimizeResiduals(
  start: number[],
  computeResiduals: (point: number[]) => Float32Array,
): Generator<[number[], number]> {
  let point = start;
  let residuals = computeResiduals(point);
  let damping = 0.003;
  for (;;) {
    const jacobian = point.map((value, axis) =>
      computeResiduals(point.with(axis, value + FINITE_DIFFERENCE_STEP)).map(
        (residual, index) => (residual - residuals[index]) / FINITE_DIFFERENCE_STEP,
      ),
    );
    const lower = jacobian.map((slope, row) => jacobian.slice(0, row + 1).map((other) => dot(slope, other)));
    const negativeGradient = jacobian.map((slope) => -dot(slope, residuals));
    for (; ; damping *= 4) {
      if (damping > 10) return;
      const curvature = point.map((_, row) =>
        point.map((_, column) => lower[Math.max(row, column)][Math.min(row, column)] + (row === column ? damping : 0)),
      );
      const next = solveLinearSystem(curvature, negativeGradient).map((change, axis) => point[axis] + change);
      const nextResiduals = computeResiduals(next);
      if (!(dot(nextResiduals, nextResiduals) < dot(residuals, residuals))) continue;
      [point, residuals, damping] = [next, nextResiduals, damping / 4];
      break;
    }
    yield [point, dot(residuals, residuals)];
  }
}
