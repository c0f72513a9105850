import { formatJson } from '../../base/text-edits/text-layout';
import { LIMITS } from '../../base/limits';

/** The maximum length of minified JSON that is then indented. Indenting longer JSON could exceed `LIMITS.jsonBytes`. */
const MAX_FORMATTED_LENGTH = LIMITS.jsonBytes / 8;

/** Returns `value` as strict JSON. It is indented unless the result could exceed `LIMITS.jsonBytes`. */
export function formatShippedJson(value: unknown): string {
  const minified = JSON.stringify(value);
  if (minified.length > MAX_FORMATTED_LENGTH) return minified;
  const formatted = formatJson(value);
  // One UTF-16 code unit is at most three bytes of UTF-8.
  return formatted.length * 3 > LIMITS.jsonBytes ? minified : formatted;
}

/** Removes the byte order mark from `text` and converts CRLF to LF. */
export const normalizeScript = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
