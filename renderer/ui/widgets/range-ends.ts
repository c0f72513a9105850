import type { Range } from '@shared/base/schema/schema-types';

/**
 * Returns a copy of the range with `value` at index `end` (0 or 1). If `value` is beyond the other bound, both bounds
 * become `value`.
 */
export const replaceRangeBound = ([low, high]: Range, end: number, value: number): Range =>
  end === 0 ? [value, Math.max(value, high)] : [Math.min(value, low), value];
