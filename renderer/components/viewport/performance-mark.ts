/**
 * Emits the performance mark `name` for profilers and benchmarks, then clears it so that marks do not accumulate.
 * Observers still receive it.
 */
export function emitPerformanceMark(name: 'new frame' | 'new paint' | 'new picture'): void {
  performance.mark(name);
  performance.clearMarks(name);
}
