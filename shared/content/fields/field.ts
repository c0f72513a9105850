import type { ClimateParams } from '../schemas/climate-params-schema';
import type { Range } from '../../base/schema/schema-types';

type RangeParam = { [Key in keyof ClimateParams]: ClimateParams[Key] extends Range ? Key : never }[keyof ClimateParams];

/** The definition of a per-tile quantity. */
export interface Field {
  /** The name used in content files. */
  name: string;
  label: string;
  description: string;
  /** The name of the Natura system that owns the field. */
  system: string;
  /** The field's name in the `fields()` of `system`, if it differs from `name`. */
  natura?: string;
  /** The range of stored values. Defaults to 0 to 1. */
  range?: Range;
  /** True for integer values, such as a direction, which quantisation does not rescale. */
  whole?: true;
  /** The display unit. Defaults to a percentage. */
  unit?: string;
  /**
   * The limits of `range` in `unit`, or the climate parameter that defines them. Defaults to `range`, or to 0 to 100 if
   * `unit` is omitted.
   */
  real?: Range | RangeParam;
  /** The running annual mean field that biome ranges test instead of this field. */
  annualMean?: string;
}

export const getFieldRange = (field: Field): Range => field.range ?? [0, 1];

export const getFieldUnit = (field: Field): string => field.unit ?? '%';

function getRealRange(field: Field, climate: ClimateParams): Range {
  if (typeof field.real === 'string') return climate[field.real];
  return field.real ?? (field.unit === undefined ? [0, 100] : getFieldRange(field));
}

const rescale = (value: number, [fromMin, fromMax]: Range, [toMin, toMax]: Range): number =>
  toMin + ((value - fromMin) * (toMax - toMin)) / (fromMax - fromMin);

export const toReal = (field: Field, value: number, climate: ClimateParams): number =>
  rescale(value, getFieldRange(field), getRealRange(field, climate));

export const fromReal = (field: Field, real: number, climate: ClimateParams): number =>
  rescale(real, getRealRange(field, climate), getFieldRange(field));

/** Formats `value` in the field's display unit, such as "12.5 °C", "840 mm" or "35%". */
export function formatValue(field: Field, value: number, climate: ClimateParams): string {
  const [min, max] = getRealRange(field, climate);
  const span = Math.abs(max - min);
  const unit = getFieldUnit(field);
  const decimals = field.whole || unit === '%' || span > 200 ? 0 : span > 5 ? 1 : 2;
  const number = toReal(field, value, climate).toLocaleString('en-US', { maximumFractionDigits: decimals });
  return unit === '%' || unit === '' || unit === '°' ? number + unit : `${number} ${unit}`;
}

export function quantise(field: Field, value: number): number {
  const byte = field.whole ? value : rescale(value, getFieldRange(field), [0, 255]);
  return Math.min(255, Math.max(0, Math.round(byte)));
}

export const dequantise = (field: Field, byte: number): number =>
  field.whole ? byte : rescale(byte, [0, 255], getFieldRange(field));
