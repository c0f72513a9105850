import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { getFieldRange, getFieldUnit } from '../../content/fields/field';
import { findBuiltinField } from '../../content/fields/field-table';
import type { JsonPath, JsonValue } from '../../base/json/json-value';

/** Returns the error in the range at `path` that is detectable from its two bounds, if any. */
export function findRangeError(
  [min, max]: JsonValue[],
  path: JsonPath,
): Pick<Diagnostic, 'code' | 'message' | 'replacement'> | undefined {
  const name = String(path.at(-1));
  if (typeof min === 'number' && typeof max === 'number' && min > max) {
    const replacement = `[${max}, ${min}]`;
    return {
      code: 'reversed-range',
      message: `The range of ${quoteText(name)} is reversed. Write the lower end first: ${replacement}.`,
      replacement,
    };
  }
  const field = findBuiltinField(name);
  if (!field) {
    const isEmptyScale = min === max && name.includes('_range');
    return isEmptyScale
      ? { code: 'empty-range', message: `The two ends of ${quoteText(name)} are equal. Move them apart.` }
      : undefined;
  }
  const [fieldMin, fieldMax] = getFieldRange(field);
  const invalidBound = [min, max].find((bound) => typeof bound === 'number' && (bound < fieldMin || bound > fieldMax));
  if (invalidBound === undefined) return undefined;
  const scale = typeof field.real === 'string' ? ` (${quoteText(field.real)} maps that to ${getFieldUnit(field)})` : '';
  return {
    code: 'out-of-range',
    message: `${quoteText(name)} runs from ${fieldMin} to ${fieldMax}${scale}, so its range cannot hold ${invalidBound as number}. Scale it to fit.`,
  };
}
