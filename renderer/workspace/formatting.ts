import { formatValue, type Field } from '@shared/content/fields/field';
import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { isObject, type JsonValue } from '@shared/base/json/json-value';
import type { Schema } from '@shared/base/schema/schema-walk';

/** Matches key suffixes that repeat the unit that the control displays. */
const UNIT_SUFFIX = /_(c_per_km|c|m|mm|ms|km|au|deg|h|days|months|years|hpa|ppm|bar)$/;

// Constructing an Intl formatter is much slower than using one, so the instances are shared.
const NUMBER_FORMAT = new Intl.NumberFormat('en-US');
const ONE_DECIMAL_FORMAT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });
const LIST_FORMAT = new Intl.ListFormat('en');

export const compareNames = new Intl.Collator().compare;

export const formatGroupedNumber = (value: number): string => NUMBER_FORMAT.format(value);

/** Returns the label for `key`: the title of `schema`, or for example "Axial tilt" for `axial_tilt_deg`. */
export function formatLabel(key: string | number, schema?: Schema): string {
  if (schema?.title) return schema.title;
  const text = (schema?.unit ? String(key).replace(UNIT_SUFFIX, '') : String(key)).replaceAll(/[_-]/g, ' ');
  return (text.charAt(0).toUpperCase() + text.slice(1)).replace(/(?<=\b[cC]olo)r\b/, 'ur');
}

/** Converts the display name `name` to a lowercase id whose words are joined by `separator`. */
export const convertNameToId = (name: string, separator: '_' | '-'): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join(separator);

/** Returns `baseId`, or else the first of `baseId_2`, `baseId_3`, ... that is not in `existingIds`. */
export function createUniqueId(baseId: string, existingIds: readonly string[]): string {
  let id = baseId;
  for (let count = 2; existingIds.includes(id); count++) id = `${baseId}_${count}`;
  return id;
}

/** Formats `fraction` as a percentage. A positive value is never formatted as 0%. */
export function formatPercent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return '<0.1%';
  return `${ONE_DECIMAL_FORMAT.format(fraction * 100)}%`;
}

export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatGroupedNumber(count)} ${count === 1 ? singular : plural}`;

export const formatList = (items: readonly string[]): string => LIST_FORMAT.format(items);

/** Returns whether the schema describes a unitless number from 0 to 1, which is displayed as a percentage. */
export const isFractionSchema = ({ minimum, maximum, unit, type }: Schema): boolean =>
  type === 'number' && minimum === 0 && maximum === 1 && !unit;

export const formatFieldRange = (field: Field, ends: readonly (number | string)[], climate: ClimateParams): string =>
  ends.map((end) => (typeof end === 'number' ? formatValue(field, end, climate) : end)).join(' to ');

/** Formats `value` on one line, as the control for `schema` would display it. */
export function formatJsonValue(value: JsonValue | undefined, schema: Schema = {}): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number')
    return isFractionSchema(schema) ? formatPercent(value) : `${value} ${schema.unit ?? ''}`.trim();
  if (Array.isArray(value)) {
    if (schema.interval) return `${value.join(' to ')} ${schema.unit ?? ''}`.trim();
    return value.map((item) => formatJsonValue(isObject(item) ? Object.values(item)[0] : item)).join(', ') || 'none';
  }
  return isObject(value) ? Object.keys(value).join(', ') || 'none' : value;
}
