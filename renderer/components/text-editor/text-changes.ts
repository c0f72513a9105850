import { BYTE_ORDER_MARK, TextPositions } from '@shared/base/json/text-position';

export interface TextChange {
  range: { startLineNumber: number; startColumn: number; endLineNumber: number; endColumn: number };
  text: string;
}

/**
 * Returns `text` as the editor stores it: without a byte-order mark, and with every line ending replaced by `lineEnd`.
 */
export const normalizeEditorText = (text: string, lineEnd: string): string =>
  (text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text).replace(/\r\n?|\n/g, lineEnd);

/**
 * Applies the editor's `changes` to the file's original `text`, preserving its byte-order mark and unedited line
 * endings.
 */
export function applyTextChanges(text: string, changes: readonly TextChange[]): string {
  const positions = new TextPositions('', text);
  return changes
    .map(({ range, text: typed }) => ({
      start: positions.getOffset(range.startLineNumber, range.startColumn),
      end: positions.getOffset(range.endLineNumber, range.endColumn),
      typed,
    }))
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, typed }) => result.slice(0, start) + typed + result.slice(end), text);
}

/** Returns the single range of `before` to replace to obtain `after`. It never splits a CRLF or a surrogate pair. */
export function computeTextDiff(before: string, after: string): { start: number; end: number; text: string } {
  const minLength = Math.min(before.length, after.length);
  let start = 0;
  while (start < minLength && before[start] === after[start]) start++;
  if (/[\r\uD800-\uDBFF]/.test(before.charAt(start - 1))) start--;
  let suffixLength = 0;
  while (suffixLength < minLength - start && before.at(-1 - suffixLength) === after.at(-1 - suffixLength))
    suffixLength++;
  if (suffixLength > 0 && /[\r\uD800-\uDBFF]/.test(before.charAt(before.length - suffixLength - 1))) suffixLength--;
  return { start, end: before.length - suffixLength, text: after.slice(start, after.length - suffixLength) };
}
