/** Returns whether `a` and `b` have identical elements in the same order. */
export const hasIdenticalElements = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);
