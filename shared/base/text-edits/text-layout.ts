import stringify from 'json-stringify-pretty-compact';
import type { Node } from 'jsonc-parser';
import { isObject, type JsonObject } from '../json/json-value';
import { getNodeEnd } from '../json/syntax-tree';

const LINE_WIDTH = 110;

export const isEntryList = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

function formatMember(key: string, value: unknown): string {
  if (!isEntryList(value)) return stringify(value, { maxLength: LINE_WIDTH - key.length });
  const entries = value.map((entry) => stringify(entry, { maxLength: LINE_WIDTH - 4 })).join(',\n');
  return `[\n  ${entries.replaceAll('\n', '\n  ')}\n]`;
}

/** Formats `value` as the text of a new JSON file. */
export function formatJson(value: unknown): string {
  // One top-level key per line, so that each later edit changes one line.
  const isMultiline = isObject(value) && Object.keys(value).length > 0;
  if (!isMultiline) return `${stringify(value, { maxLength: LINE_WIDTH })}\n`;
  const members = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const lines = members.map(
    ([key, inner]) => `  ${JSON.stringify(key)}: ${formatMember(key, inner).replaceAll('\n', '\n  ')}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Detects the line ending and indentation of `text`, so that inserted text matches them. */
export class TextLayout {
  readonly eol: string;
  readonly indentUnit: string;

  constructor(readonly text: string) {
    this.eol = /\r?\n/.exec(text)?.[0] ?? '\n';
    this.indentUnit = /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? '  ';
  }

  getLineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  getIndent(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.getLineStart(offset), offset))![0];
  }

  isFirstOnLine(node: Node): boolean {
    return this.getLineStart(node.offset) + this.getIndent(node.offset).length === node.offset;
  }

  /** Returns the offset of the comma that follows `node`, skipping comments, or -1 if there is none. */
  findFollowingComma(node: Node): number {
    const gap = this.matchPattern(/(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y, getNodeEnd(node));
    return gap ? getNodeEnd(node) + gap.length - 1 : -1;
  }

  /**
   * Returns the whitespace and comment from `offset` to the end of the line, or undefined if a token is in that range.
   */
  getLineTrailer(offset: number): string | undefined {
    return this.matchPattern(/[ \t]*(?:\/\/[^\r\n]*|\/\*(?:[^*\n]|\*(?!\/))*\*\/[ \t]*)?(?=\r?\n)/y, offset);
  }

  formatValue(value: unknown, indent: string): string {
    return stringify(value, { indent: this.indentUnit, maxLength: LINE_WIDTH - indent.length }).replaceAll(
      '\n',
      this.eol + indent,
    );
  }

  private matchPattern(pattern: RegExp, offset: number): string | undefined {
    pattern.lastIndex = offset;
    return pattern.exec(this.text)?.[0];
  }
}
