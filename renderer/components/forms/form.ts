import { isErrorDiagnostic, UserError, type Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import {
  getJsonChild,
  formatPath,
  isObject,
  isJsonEqual,
  hasPathPrefix,
  getValueAtPath,
  type JsonPath,
  type JsonValue,
} from '@shared/base/json/json-value';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { stripMountRoot } from '@shared/content/file-kinds/project-paths';
import type { Layer, Origin, Traced } from '@shared/project/files/traced';
import { getSchemaAtPath, type Schema } from '@shared/base/schema/schema-walk';
import type { Workspace } from '../../workspace/workspace.svelte';
import { findSyntaxError } from '../../workspace/syntax-errors';
import { formatLabel } from '../../workspace/formatting';

const LAYERS_BY_PRECEDENCE: Layer[] = ['library', 'collection', 'environment', 'pack', 'mod'];

export interface FormTarget<Value> {
  /** The name used in undo labels. */
  name: string;
  schema: object;
  traced: Traced<Value>;
  /** The file that edits are written to. It need not exist yet. */
  file: string;
  /** The override layer of `file`. */
  layer: Layer;
  /** If `file` is a list file, the id of the entry to change or to add as an override. */
  id?: string;
  /** If `file` is not a list file, the JSON path of the value in it. Defaults to the root. */
  within?: JsonPath;
  /** The environment that the value belongs to. Set it if the path of `file` does not identify the environment. */
  environment?: ResolvedEnvironment;
}

/**
 * Returns the prefix of `path` before its first array index. Arrays are merged as a unit, so only that prefix has an
 * origin.
 */
function getMergeUnitPath(path: JsonPath): JsonPath {
  const firstIndex = path.findIndex((step) => typeof step === 'number');
  return firstIndex < 0 ? path : path.slice(0, firstIndex);
}

/**
 * Returns a copy of `root` with `value` at `path`. If `path` ends in an array index, an undefined `value` removes that
 * item.
 */
function replaceAtPath(
  root: JsonValue | undefined,
  path: JsonPath,
  value: JsonValue | undefined,
): JsonValue | undefined {
  if (path.length === 0) return value;
  const [step, ...rest] = path;
  const updatedChild = replaceAtPath(getJsonChild(root, step), rest, value);
  if (typeof step === 'string') return { ...(isObject(root) && root), [step]: updatedChild! };
  return (Array.isArray(root) ? root : []).toSpliced(step, 1, ...(updatedChild === undefined ? [] : [updatedChild]));
}

/**
 * Binds controls to one composed value: reads it with its origins, and converts changes to text edits. A form is a
 * snapshot, so create a new one whenever the project changes.
 */
export class Form<Value = unknown> {
  constructor(
    readonly workspace: Workspace,
    readonly target: FormTarget<Value>,
  ) {}

  get traced(): Traced<Value> {
    return this.target.traced;
  }

  get value(): Value {
    return this.traced.value;
  }

  /** The path of the target file, followed by the paths of the files that the value is composed from. */
  get files(): string[] {
    return [this.target.file, ...this.traced.contributions.map(({ file }) => file.path)];
  }

  get syntaxError(): Diagnostic | undefined {
    return findSyntaxError(this.workspace.project, this.files);
  }

  get readOnly(): boolean {
    return this.workspace.getLock(this.target.file) !== undefined || this.syntaxError !== undefined;
  }

  /** The environment that defines the units and thresholds of ranges. Undefined for a collection with no subscriber. */
  get environment(): ResolvedEnvironment | undefined {
    const { environment, file, layer } = this.target;
    if (environment || layer === 'collection') return environment;
    const { pack } = this.workspace;
    const owner = pack.environments.find(({ directory }) => stripMountRoot(file).startsWith(`worlds/${directory}/`));
    return owner ? pack.environment(owner.id) : this.workspace.environment;
  }

  getValue(path: JsonPath): JsonValue | undefined {
    return getValueAtPath(this.value, path);
  }

  getSchema(path: JsonPath): Schema {
    return getSchemaAtPath(this.target.schema as Schema, this.value, path) ?? {};
  }

  isRequired(path: JsonPath): boolean {
    return !!this.getSchema(path.slice(0, -1)).required?.includes(String(path.at(-1)));
  }

  /**
   * Returns the value at `path` as it is in the source file, with threshold names unresolved. Falls back to the
   * composed value if no file sets it.
   */
  getRawValue(path: JsonPath): JsonValue | undefined {
    const unit = getMergeUnitPath(path);
    const origin = this.traced.findOrigin(unit);
    return origin ? getValueAtPath(origin.value, path.slice(unit.length)) : this.getValue(path);
  }

  /**
   * Returns the highest-precedence origin of `path` if an edit should modify it in place, or undefined if the edit
   * should write an override.
   */
  findEditableOrigin(path: JsonPath): Origin | undefined {
    const [effectiveOrigin] = this.traced.listOrigins(path);
    if (!effectiveOrigin || effectiveOrigin.inheritedFrom || this.workspace.getLock(effectiveOrigin.file))
      return undefined;
    const { file, layer, within = [] } = this.target;
    if (effectiveOrigin.file === file) return hasPathPrefix(effectiveOrigin.path, within) ? effectiveOrigin : undefined;
    const precedenceDifference =
      LAYERS_BY_PRECEDENCE.indexOf(effectiveOrigin.layer) - LAYERS_BY_PRECEDENCE.indexOf(layer);
    // Within one directory, climate_spec.json overrides biomes.json, so a write to biomes.json would have no effect.
    return precedenceDifference > 0 ||
      (precedenceDifference === 0 && effectiveOrigin.file.endsWith('/climate_spec.json'))
      ? effectiveOrigin
      : undefined;
  }

  /** Returns the diagnostics located at the key or value at `path`, or at its non-object array items. */
  getDiagnostics(path: JsonPath): Diagnostic[] {
    // A value that fails validation is omitted from the composition, so it has no origin.
    const origin = this.traced.findOrigin(path);
    const file = origin?.file ?? this.target.file;
    const reported = getDiagnostics(this.workspace.validatedProject).filter((diagnostic) => diagnostic.file === file);
    const content = this.workspace.validatedProject.index.get(file);
    if (reported.length === 0 || !content) return [];
    const fileContribution = this.traced.contributions.findLast((contribution) => contribution.file.path === file);
    const documentPath = origin?.path ?? (fileContribution && content.toTextPath([...fileContribution.path, ...path]));
    const { document } = content;
    const value = documentPath && getValueAtPath(document.value, documentPath);
    if (!documentPath || value === undefined) return [];
    const items = Array.isArray(value)
      ? value.flatMap((item, index) => (isObject(item) ? [] : [[...documentPath, index]]))
      : [];
    const locations = [
      document.locate(documentPath, 'key'),
      ...[documentPath, ...items].map((itemPath) => document.locate(itemPath)),
    ];
    return reported.filter(({ line, column }) =>
      locations.some((location) => location.line === line && location.column === column),
    );
  }

  /**
   * Sets `path` to `value`. Consecutive changes to one number, colour or multiline text coalesce into one undo step.
   */
  set(path: JsonPath, value: JsonValue): void {
    if (isJsonEqual(this.getRawValue(path), value) && !this.findInvalidValue(getMergeUnitPath(path))) return;
    const coalesceKey = `${this.target.file} ${this.target.id} ${formatPath(path)}`;
    const isContinuous =
      typeof value === 'number' || ['color', 'multiline'].includes(this.getSchema(path).widget ?? '');
    this.applyChange('Set', path, (edit) => this.stageSet(edit, path, value), isContinuous ? coalesceKey : undefined);
  }

  append(path: JsonPath, item: JsonValue): void {
    const items = (this.getRawValue(path) ?? []) as JsonValue[];
    const origin = this.findEditableOrigin(path);
    this.applyChange('Add to', path, (edit) =>
      origin?.value
        ? edit.insert(origin.file, origin.path, Infinity, item)
        : this.stageSet(edit, path, [...items, item]),
    );
  }

  move(path: JsonPath, from: number, to: number): void {
    const items = this.getRawValue(path) as JsonValue[];
    const origin = this.findEditableOrigin(path);
    this.applyChange('Reorder', path, (edit) =>
      origin
        ? edit.move(origin.file, origin.path, from, to)
        : this.stageSet(edit, path, items.toSpliced(from, 1).toSpliced(to, 0, items[from])),
    );
  }

  /** Removes the key or item at `path`, even if a lower-precedence layer defines it. */
  remove(path: JsonPath): void {
    this.applyChange('Remove from', path, (edit) => this.stageRemove(edit, path));
  }

  /** Adds the effect of `remove(path)` to `edit`. */
  stageRemove(edit: EditBuilder, path: JsonPath): EditBuilder {
    if (getMergeUnitPath(path) !== path) return this.stageSet(edit, path, undefined);
    if (!this.traced.findOrigin(path)) return edit;
    const isSoleOrigin = this.findEditableOrigin(path) && this.traced.listOrigins(path).length === 1;
    return isSoleOrigin ? this.stageReset(edit, path) : this.stageSet(edit, path, null);
  }

  canReset(path: JsonPath): boolean {
    return !!this.findEditableOrigin(path) && !this.isRequired(path);
  }

  /** Removes the editable definition of `path`, so that the inherited or default value applies. */
  reset(path: JsonPath): void {
    this.applyChange('Reset', path, (edit) => this.stageReset(edit, path));
  }

  /** Adds to `edit` a change that sets `path` to `value`. Inside an array, an undefined `value` removes the item. */
  stageSet(edit: EditBuilder, path: JsonPath, value: JsonValue | undefined): EditBuilder {
    const unit = getMergeUnitPath(path);
    const relativePath = path.slice(unit.length);
    const origin = this.findEditableOrigin(unit);
    if (origin && origin.value !== null && origin.path.at(-1) === unit.at(-1)) {
      return edit.set(origin.file, [...this.resolveOriginPath(edit, origin), ...relativePath], value);
    }
    const { file, id, within = [] } = this.target;
    const unitValue = replaceAtPath(this.getRawValue(unit), relativePath, value);
    if (origin?.value === null) {
      // A `null` at `unit` or at a parent would remove a value written to a lower-precedence layer, so replace the
      // `null` itself.
      const nestedPath = unit.slice(unit.lastIndexOf(origin.path.at(-1)!) + 1);
      return edit.set(origin.file, [...this.resolveOriginPath(edit, origin), ...nestedPath], unitValue);
    }
    this.assertWritable(unit, unitValue);
    return id === undefined
      ? edit.set(file, [...within, ...unit], unitValue)
      : edit.setField(file, id, unit, unitValue);
  }

  /**
   * Throws a `UserError` if writing `value` at `path` would overwrite text that the form does not show because it is
   * invalid. Replacing an invalid scalar with another scalar is allowed, since that corrects it.
   */
  assertWritable(path: JsonPath, value: JsonValue | undefined): void {
    const invalid = this.findInvalidValue(path);
    if (!invalid) return;
    if (invalid.path.length === path.length && typeof invalid.value !== 'object' && typeof value !== 'object') return;
    const { file } = this.target;
    throw new UserError(
      'invalid-value',
      `\`${formatPath(invalid.path)}\` at ${file}:${invalid.line} is invalid, and this edit would overwrite it. Correct it in the text first.`,
      this.workspace.project.index.get(file)!.diagnostics.filter(isErrorDiagnostic),
    );
  }

  /** Applies the result of `buildEdit` as one undo step, labelled with `verb` and the name of the value at `path`. */
  applyChange(verb: string, path: JsonPath, buildEdit: (edit: EditBuilder) => EditBuilder, coalesceKey?: string): void {
    const key = path.findLast((step) => typeof step === 'string') ?? '';
    const label = `${verb} ${formatLabel(key, this.getSchema(path)).toLowerCase()} of ${this.target.name}`;
    const { workspace } = this;
    void workspace.runWithErrorToast(() =>
      workspace.applyChecked(buildEdit(workspace.edit()).build(label), coalesceKey),
    );
  }

  /** Finds a value, at `path` or at one of its parents, that is in the text of the form's file but failed validation. */
  private findInvalidValue(path: JsonPath): { path: JsonPath; value: JsonValue; line: number } | undefined {
    const contribution = this.traced.contributions.findLast(({ file }) => file.path === this.target.file);
    if (!contribution) return undefined;
    const { file, patch } = contribution;
    const missingPath = path
      .map((_, index) => path.slice(0, index + 1))
      .find((prefix) => getValueAtPath(patch, prefix) === undefined);
    if (!missingPath) return undefined;
    const filePath = [...contribution.path, ...missingPath];
    const value = getValueAtPath(file.document.value, file.toTextPath(filePath));
    return value === undefined ? undefined : { path: missingPath, value, line: file.locate(filePath).line };
  }

  /** Returns the path of `origin` in `edit`, where an earlier change may have shifted the index of its entry. */
  private resolveOriginPath(edit: EditBuilder, { file, path }: Origin): JsonPath {
    const entryPath = this.findEntryPath(edit, file);
    return entryPath ? [...entryPath, ...path.slice(entryPath.length)] : path;
  }

  private findEntryPath(edit: EditBuilder, file: string): JsonPath | undefined {
    const { id } = this.target;
    const isList = this.workspace.project.index.get(file)?.definition.listKey !== undefined;
    return isList && id !== undefined ? edit.findEntryPath(file, id) : undefined;
  }

  private stageReset(edit: EditBuilder, path: JsonPath): EditBuilder {
    const { file, path: documentPath } = this.findEditableOrigin(path)!;
    const { id } = this.target;
    const entry = this.findEntryPath(edit, file);
    if (!entry) return edit.prune(file, documentPath);
    return edit.resetField(
      file,
      id!,
      documentPath.slice(entry.length),
      this.traced.contributions[0].file.path !== file,
    );
  }
}
