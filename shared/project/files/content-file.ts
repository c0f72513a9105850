import type { Diagnostic, Location } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { JsonDocument } from '../../base/json/json-document';
import {
  getJsonChild,
  isObject,
  applyMergePatch,
  getValueAtPath,
  removeNulls,
  type JsonObject,
  type JsonPath,
  type JsonValue,
} from '../../base/json/json-value';
import type { ReferenceKind } from '../../base/schema/schema-types';
import { toSchemaErrors } from '../../base/schema/schema-errors';
import { walkSchema, applySchemaDefaults, type Schema } from '../../base/schema/schema-walk';
import { FILE_KINDS, getEntryListPath, type FileKind, type FileKindId } from '../../content/file-kinds/file-kinds';
import { normalizeNames } from './normalize-names';
import { getMountRoot, type FileClassification } from '../../content/file-kinds/project-paths';
import { findRangeError } from './range-checks';
import { findMisplacedKeyWarning } from './misplaced-keys';
import { describeUnknownKey } from './unknown-keys';
import { VALIDATORS } from '../../content/file-kinds/validators.generated';

/** One occurrence of an entity's name in a file: a declaration or a use. */
export interface EntityReference {
  kind: ReferenceKind;
  name: string;
  path: JsonPath;
  part: 'value' | 'key';
  declares: boolean;
}

/** One entry of a list file, or the entire value of any other file. */
export interface FileEntry {
  path: JsonPath;
  value: JsonObject;
}

/**
 * A project file, parsed and validated in isolation. Values that violate the schema are reported and removed, so that
 * the remainder is well typed and the project still opens. Paths refer to the object form of a list file.
 */
export class ContentFile implements FileClassification {
  readonly kind: FileKindId;
  readonly owner: string;
  readonly stem: string;
  readonly root: string;
  readonly document: JsonDocument;
  readonly diagnostics: Diagnostic[] = [];
  readonly references: EntityReference[] = [];
  /** The validated content, or undefined if the file fails to parse or no valid value remains. */
  readonly value: JsonObject | undefined;
  readonly entries: FileEntry[];
  private hasDroppedEntry = false;

  constructor(
    readonly path: string,
    text: string,
    classification: FileClassification,
  ) {
    ({ kind: this.kind, owner: this.owner, stem: this.stem } = classification);
    this.root = getMountRoot(path);
    this.document = new JsonDocument(path, text);
    if (this.document.parseError) this.diagnostics.push(this.document.parseError);
    this.value = this.validateContent();
    this.entries = this.listEntries();
    if (this.value)
      walkSchema(this.definition.schema, this.value, (schema, value, valuePath) =>
        this.inspectValue(schema, value, valuePath),
      );
  }

  /** Whether validation dropped the entire content, an entry or a threshold. */
  get hasDroppedNames(): boolean {
    return this.value ? this.hasDroppedEntry : this.diagnostics.length > 0;
  }

  get definition(): FileKind {
    return FILE_KINDS[this.kind];
  }

  /** Returns the file's value with the schema defaults applied, for kinds that are not composed with other files. */
  getValueWithDefaults<Value>(): Value | undefined {
    return this.value && (applySchemaDefaults(this.definition.schema, applyMergePatch({}, this.value)) as Value);
  }

  /** Converts `path` to the path in the source text, which for a top-level array lacks the list key. */
  toTextPath(path: JsonPath): JsonPath {
    const isInList = path.length > 0 && path[0] === this.definition.listKey;
    return isInList ? [...getEntryListPath(this.definition, this.document.value), ...path.slice(1)] : path;
  }

  locate(path: JsonPath, part: 'value' | 'key' = 'value'): Location {
    return this.document.locate(this.toTextPath(path), part);
  }

  private addDiagnostic(
    severity: Diagnostic['severity'],
    location: Location,
    details: Pick<Diagnostic, 'code' | 'message' | 'replacement'>,
  ): void {
    this.diagnostics.push({ severity, ...location, ...details });
  }

  private validateContent(): JsonObject | undefined {
    const raw = this.document.value;
    if (raw === undefined || (raw === null && this.kind.endsWith('climate_params'))) return undefined;
    const { listKey, schema } = this.definition;
    let value = listKey ? this.toObjectForm(raw, listKey) : raw;
    const { text } = this.document;
    if (this.kind !== 'game_data' && /\P{ASCII}/u.test(text) && text !== text.normalize())
      value = normalizeNames(schema, value);
    const validate = VALIDATORS[this.kind];
    // `null` in an override removes a key, so nulls are stripped before validation.
    const mayContainNull = text.includes('null');

    // Removing a value can make its parent invalid, so validation repeats. Only errors from the first pass are
    // reported.
    for (let pass = 0; ; pass++) {
      const checked = mayContainNull ? removeNulls(value) : value;
      if (validate(checked)) break;
      const schemaErrors = toSchemaErrors(validate.errors!, schema, checked).filter(
        ({ path }) => !this.isDroppedEntry(value, path),
      );
      if (schemaErrors.length === 0) break;
      if (pass === 0) {
        for (const { path, ...schemaError } of schemaErrors)
          this.addDiagnostic('error', this.locate(path), schemaError);
        value = structuredClone(value);
      }
      if (!schemaErrors.every(({ path }) => this.removeInvalidValue(value, path))) return undefined;
    }
    return isObject(value) ? value : undefined;
  }

  private toObjectForm(raw: JsonValue, listKey: string): JsonValue {
    if (Array.isArray(raw)) return { [listKey]: raw };
    if (!isObject(raw)) return raw;
    const isBlank = Object.keys(raw).every((key) => key === '$schema');
    const entries = getValueAtPath(raw, getEntryListPath(this.definition, raw)) ?? (isBlank ? [] : undefined);
    return entries === undefined ? raw : { ...raw, [listKey]: entries };
  }

  private isDroppedEntry(root: JsonValue, path: JsonPath): boolean {
    return this.definition.listKey !== undefined && path.length === 2 && getValueAtPath(root, path) === undefined;
  }

  /**
   * Removes the innermost key that contains `path`, or else its entry, leaving a hole so that later indices stay valid.
   * Returns false if neither can be removed.
   */
  private removeInvalidValue(root: JsonValue, path: JsonPath): boolean {
    const entryDepth = this.definition.listKey ? 2 : 0;
    const firstIndex = path.findIndex((step, depth) => depth >= entryDepth && typeof step === 'number');
    const pathToRemove = firstIndex < 0 ? path : path.slice(0, firstIndex);
    if (pathToRemove.length < Math.max(1, entryDepth)) return false;
    this.hasDroppedEntry ||= pathToRemove.length === entryDepth || pathToRemove[0] === 'thresholds';
    delete (getValueAtPath(root, pathToRemove.slice(0, -1)) as JsonObject | undefined)?.[pathToRemove.at(-1)!];
    return true;
  }

  private listEntries(): FileEntry[] {
    const { listKey } = this.definition;
    if (!this.value) return [];
    if (!listKey) return [{ path: [], value: this.value }];
    const entryById = new Map<JsonValue, FileEntry>();
    (this.value[listKey] as JsonObject[]).forEach((value, index) => {
      const first = entryById.get(value.id);
      if (!first) return void entryById.set(value.id, { path: [listKey, index], value });
      this.addDiagnostic('error', this.locate([listKey, index, 'id']), {
        code: 'duplicate-id',
        message: `${quoteText(value.id as string)} is already defined on line ${this.locate([...first.path, 'id']).line} of this file. Merge the two, or give one another id.`,
      });
    });
    return [...entryById.values()];
  }

  private inspectValue(schema: Schema, value: JsonValue, path: JsonPath): void {
    if (typeof value === 'string') {
      const kind = schema.refers ?? schema.declares;
      if (kind) this.references.push({ kind, name: value, path: [...path], part: 'value', declares: !schema.refers });
    } else if (Array.isArray(value)) {
      const rangeError = schema.interval && findRangeError(value, path);
      if (rangeError) this.addDiagnostic('error', this.locate(path), rangeError);
    } else if (isObject(value)) {
      for (const key of Object.keys(value)) this.inspectKey(schema, value, key, path);
    }
  }

  private inspectKey(schema: Schema, object: JsonObject, key: string, parent: JsonPath): void {
    const { keysRefer, properties, engineOwned } = schema;
    if (getJsonChild(properties, key)) return;
    if (keysRefer) {
      // Thresholds are the only entities that a key defines.
      this.references.push({
        kind: keysRefer,
        name: key,
        path: [...parent, key],
        part: 'key',
        declares: keysRefer === 'threshold',
      });
    }
    if (!properties) return;
    const knownKeys = Object.keys(properties);
    const warning =
      findMisplacedKeyWarning(knownKeys, object, key) ?? (engineOwned && describeUnknownKey(knownKeys, key));
    if (warning) this.addDiagnostic('warning', this.locate([...parent, key], 'key'), warning);
  }
}
