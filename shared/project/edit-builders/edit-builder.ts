import { UserError } from '../../base/diagnostics/diagnostic';
import { findComments } from '../../base/json/comments';
import { JsonDocument } from '../../base/json/json-document';
import {
  getJsonChild,
  isObject,
  composeMergePatches,
  getValueAtPath,
  type JsonObject,
  type JsonPath,
  type JsonValue,
} from '../../base/json/json-value';
import { getNodeEnd, findNodeAtPath } from '../../base/json/syntax-tree';
import type { ProjectFiles } from '../files/file-index';
import { FILE_KINDS, getEntryListPath } from '../../content/file-kinds/file-kinds';
import { isReadOnlyPath, classifyPath } from '../../content/file-kinds/project-paths';
import type { Edit } from '../../base/text-edits/edit';
import {
  insertJsonValue,
  moveJsonValue,
  removeJsonValues,
  replaceJsonStrings,
  type StringReplacement,
} from '../../base/text-edits/json-edits';
import { setJsonValues, type Assignment } from '../../base/text-edits/set-values';
import { formatJson } from '../../base/text-edits/text-layout';

/** Round-trips `value` through JSON, which drops `undefined` members. */
const toJsonValue = (value: unknown): JsonValue => JSON.parse(JSON.stringify(value)) as JsonValue;

function getEntryId(entry: JsonValue): string | undefined {
  const rawId = getJsonChild(entry, 'id');
  return typeof rawId === 'string' ? rawId.normalize() : undefined;
}

/**
 * Builds one undoable edit from changes to any number of files, preserving their comments, key order and line endings.
 * Missing files and parents are created. Editing a read-only or unparsable file throws a `UserError` and changes
 * nothing.
 */
export class EditBuilder {
  private readonly texts = new Map<string, string | null>();
  private readonly documents = new Map<string, JsonDocument>();

  constructor(private readonly files: ProjectFiles) {}

  /** Returns the text of `file` with the staged changes applied. */
  getText(file: string): string | undefined {
    return (this.texts.has(file) ? this.texts.get(file) : this.files.get(file)) ?? undefined;
  }

  /** Returns the value at `path` in `file` with the staged changes applied. */
  get(file: string, path: JsonPath = []): JsonValue | undefined {
    const text = this.getText(file);
    if (text === undefined) return undefined;
    const cached = this.documents.get(file);
    const document = cached?.text === text ? cached : new JsonDocument(file, text);
    this.documents.set(file, document);
    const { parseError, value } = document;
    if (parseError)
      throw new UserError(
        'file-unreadable',
        `Cannot edit ${file} until its syntax error is fixed. Line ${parseError.line}: ${parseError.message}`,
        [parseError],
      );
    return getValueAtPath(value, path);
  }

  /** Replaces the entire text of `file`. A `content` that is not a string is formatted as JSON. */
  write(file: string, content: string | object): this {
    return this.stageText(file, typeof content === 'string' ? content : formatJson(content));
  }

  delete(file: string): this {
    return this.stageText(file, null);
  }

  set(file: string, path: JsonPath, value: unknown): this {
    return value === undefined ? this.remove(file, path) : this.setAll(file, [{ path, value: toJsonValue(value) }]);
  }

  /**
   * Applies `assignments`, whose paths must not be nested in one another. Each call parses `file`, so batch values in
   * one call.
   */
  setAll(file: string, assignments: Assignment[]): this {
    return this.transformText(file, (text) => setJsonValues(text, assignments));
  }

  remove(file: string, path: JsonPath): this {
    return this.removeAll(file, [path]);
  }

  /** Removes the values at `paths`, which are all resolved before any removal. */
  removeAll(file: string, paths: JsonPath[]): this {
    return this.getText(file) === undefined ? this : this.transformText(file, (text) => removeJsonValues(text, paths));
  }

  /** Inserts `value` into the array at `path`. An `index` past the end, such as `Infinity`, appends. */
  insert(file: string, path: JsonPath, index: number, value: unknown): this {
    return this.transformText(file, (text) => insertJsonValue(text, path, index, toJsonValue(value)));
  }

  move(file: string, path: JsonPath, from: number, to: number): this {
    return this.transformText(file, (text) => moveJsonValue(text, path, from, to));
  }

  renameKey(file: string, path: JsonPath, key: string): this {
    return this.replaceStrings(file, [{ path, part: 'key', text: key }]);
  }

  replaceStrings(file: string, replacements: StringReplacement[]): this {
    return this.transformText(file, (text) => replaceJsonStrings(text, replacements));
  }

  /** Returns the path of the entry array in the list file `file`, whose root is either that array or an object. */
  getListPath(file: string): JsonPath {
    return getEntryListPath(FILE_KINDS[classifyPath(file)!.kind], this.get(file));
  }

  /** Returns the path of the entry `id` in the list file `file`, or undefined if there is none. */
  findEntryPath(file: string, id: string): JsonPath | undefined {
    const list = this.getListPath(file);
    const entries = this.get(file, list);
    const index = Array.isArray(entries) ? entries.findIndex((entry) => getEntryId(entry) === id.normalize()) : -1;
    return index < 0 ? undefined : [...list, index];
  }

  addEntry(file: string, entry: { id: string }): this {
    return this.insert(file, this.getListPath(file), Infinity, entry);
  }

  /** Sets a field of an entry, adding the entry as an override if the file has none with that id. */
  setField(file: string, id: string, path: JsonPath, value: unknown): this {
    if (!this.findEntryPath(file, id)) this.addEntry(file, { id });
    return this.set(file, [...this.findEntryPath(file, id)!, ...path], value);
  }

  /**
   * Merges each of `patches` into the entry of `file` that has its id, or appends it as a new entry if there is none.
   */
  patchEntries(file: string, patches: (JsonObject & { id: string })[]): this {
    const list = this.getListPath(file);
    const entries = [...((this.get(file, list) ?? []) as JsonValue[])];
    const indexById = new Map(entries.map((entry, index) => [getEntryId(entry), index]));
    for (const { id, ...patch } of patches) {
      const index = indexById.getOrInsertComputed(id, () => entries.push({ id }) - 1);
      entries[index] = composeMergePatches(entries[index], patch);
    }
    return this.set(file, list, entries);
  }

  /**
   * Removes the field at `path` from entry `id`, with any parents left empty. If `isOverride` and only the id remains, also
   * removes the entry, unless it contains comments.
   */
  resetField(file: string, id: string, path: JsonPath, isOverride = false): this {
    const entry = this.findEntryPath(file, id);
    if (!entry) return this;
    this.prune(file, [...entry, ...path], entry.length);
    if (!isOverride || Object.keys(this.get(file, entry)!).length > 1) return this;
    const { text, tree } = this.documents.get(file)!;
    const node = findNodeAtPath(tree!, entry)!;
    return findComments(text.slice(node.offset, getNodeEnd(node))).length > 0 ? this : this.remove(file, entry);
  }

  /** Removes the value at `path`, and then each parent deeper than `retainedDepth` that becomes empty. */
  prune(file: string, path: JsonPath, retainedDepth = 0): this {
    this.remove(file, path);
    const parentPath = path.slice(0, -1);
    const parent = this.get(file, parentPath);
    return parentPath.length > retainedDepth && isObject(parent) && Object.keys(parent).length === 0
      ? this.prune(file, parentPath, retainedDepth)
      : this;
  }

  build(label: string): Edit {
    const changes = [...this.texts].map(([path, after]) => ({ path, before: this.files.get(path) ?? null, after }));
    return { label, changes: changes.filter(({ before, after }) => before !== after) };
  }

  private transformText(file: string, edit: (text: string) => string): this {
    this.get(file);
    return this.stageText(file, edit(this.getText(file) ?? '{}\n'));
  }

  private stageText(file: string, text: string | null): this {
    if (isReadOnlyPath(file))
      throw new UserError(
        'read-only',
        `${file} belongs to a bundle, which is read-only. Override the value in your own pack.`,
      );
    this.texts.set(file, text);
    return this;
  }
}
