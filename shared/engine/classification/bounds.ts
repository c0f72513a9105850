import { getFieldRange } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import type { Range } from '../../base/schema/schema-types';

export type FieldLookup = (name: string) => Float32Array | undefined;

/** One range of a biome, substrate or placement rule, with its field name resolved. */
export interface Bound {
  /** The field name as written in the source file. */
  key: string;
  /** The field that is tested: the running annual mean of `key`, if it has one. */
  field: string;
  low: number;
  high: number;
  /** The full range of the field. */
  domain: Range;
}

export function toBounds(ranges: Record<string, Range>): Bound[] {
  return Object.entries(ranges).map(([key, [low, high]]) => {
    const field = describeField(key);
    return { key, field: field.annualMean ?? field.name, low, high, domain: getFieldRange(field) };
  });
}

export const getDomainWidth = ({ domain }: Bound): number => domain[1] - domain[0];

/**
 * Tests `value` against the inclusive bound in 32-bit precision, so that a stored 0.3 matches a range that ends at 0.3.
 */
export const isWithinBound = ({ low, high }: Bound, value: number): boolean =>
  Math.fround(value) >= Math.fround(low) && Math.fround(value) <= Math.fround(high);

/** Returns the distance from `value` to `bound` in field units, or 0 if it is inside. */
export const getDistanceOutside = (bound: Bound, value: number): number =>
  isWithinBound(bound, value) ? 0 : Math.max(bound.low - value, value - bound.high);
