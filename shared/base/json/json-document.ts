import type { Node } from 'jsonc-parser';
import { getFileStartLocation, type Diagnostic, type Location } from '../diagnostics/diagnostic';
import type { JsonPath, JsonValue } from './json-value';
import { JsonParseError, readJson } from './read-json';
import { getKeyNode, findNodeAtPath, parseSyntaxTree } from './syntax-tree';
import { TextPositions } from './text-position';

/** A JSON text and its parsed value. Source locations are computed on demand. */
export class JsonDocument {
  /** Undefined if parsing failed; `parseError` then has the cause. */
  readonly value: JsonValue | undefined;
  readonly parseError: Diagnostic | undefined;
  private cachedTree: Node | undefined;
  private cachedPositions: TextPositions | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    try {
      this.value = readJson(text);
    } catch (error) {
      if (!(error instanceof JsonParseError)) throw error;
      const { code, message, offset, length } = error;
      this.parseError = { severity: 'error', code, message, ...this.positions.locate(offset, length) };
    }
  }

  get positions(): TextPositions {
    return (this.cachedPositions ??= new TextPositions(this.file, this.text));
  }

  /** The syntax tree, or undefined if parsing failed. */
  get tree(): Node | undefined {
    return this.parseError ? undefined : (this.cachedTree ??= parseSyntaxTree(this.text));
  }

  /**
   * Returns the location of the value at `path`, or of its key. For a missing value, returns the location of its
   * nearest existing ancestor.
   */
  locate(path: JsonPath, part: 'value' | 'key' = 'value'): Location {
    if (this.parseError) return getFileStartLocation(this.file);
    const node = this.tree && findNodeAtPath(this.tree, path);
    if (!node) return path.length ? this.locate(path.slice(0, -1), 'key') : getFileStartLocation(this.file);
    const { offset, length } = part === 'key' ? getKeyNode(node) : node;
    const location = this.positions.locate(offset, length);
    // A multi-line range would hide the diagnostics inside it, so only its first character is marked.
    return location.endLine === location.line ? location : this.positions.locate(offset, 1);
  }
}
