import { toLocation, type Diagnostic, type Location } from '../../base/diagnostics/diagnostic';
import {
  isObject,
  applyMergePatch,
  hasPathPrefix,
  getValueAtPath,
  type JsonObject,
  type JsonPath,
  type JsonValue,
} from '../../base/json/json-value';
import { applySchemaDefaults, type Schema } from '../../base/schema/schema-walk';
import type { ContentFile } from './content-file';

/** Override layers, in increasing precedence. */
export type Layer = 'library' | 'collection' | 'environment' | 'pack' | 'mod';

/** A content file with its override precedence (`layer`) and `owner`. */
export interface Source {
  file: ContentFile;
  layer: Layer;
  /** The name of the collection, environment directory, lens category, pack or mod that owns `file`. */
  owner: string;
}

/** One file's patch for one entity. */
export interface Contribution extends Source {
  /** The path of the patch in the file. */
  path: JsonPath;
  /** The entity path that `path` corresponds to, if the file sets only part of the entity. */
  part?: JsonPath;
  /** A merge patch for the entire entity. */
  patch: JsonObject;
}

export interface Origin extends Location {
  layer: Layer;
  owner: string;
  /** The path in the file's text, as an `EditBuilder` expects it. */
  path: JsonPath;
  /** The source value, or `null` if it removes the key. */
  value: JsonValue;
  /** The id of the ancestor that sets the value, if it is inherited through `extends`. */
  inheritedFrom?: string;
}

/** The keys that a biome does not inherit through `extends`. */
export const NEVER_INHERITED = ['id', 'name', 'extends'];

export function getContributionOrigin(
  { file, layer, owner, path, part = [], patch }: Contribution,
  valuePath: JsonPath = [],
): Origin {
  const filePath = [...path, ...valuePath.slice(part.length)];
  return {
    ...file.locate(filePath),
    layer,
    owner,
    path: file.toTextPath(filePath),
    value: getValueAtPath(patch, valuePath) ?? null,
  };
}

/** A composed value that records the source location of each of its parts. */
export class Traced<Value> {
  constructor(
    readonly value: Value,
    /** The patches that compose `value`, in increasing precedence. */
    readonly contributions: readonly Contribution[],
    readonly parent?: Traced<Value>,
  ) {}

  /** The location of the entity's first definition, or undefined for settings that no file defines. */
  get definition(): Origin | undefined {
    const [first] = this.contributions;
    return first && getContributionOrigin(first, 'id' in first.patch ? ['id'] : []);
  }

  /** Lists every location that sets `path`, in decreasing precedence. */
  listOrigins(path: JsonPath): Origin[] {
    return [...iterateOrigins(this, path)];
  }

  /** Returns the location that sets the effective value at `path`, or undefined if that value is a default. */
  findOrigin(path: JsonPath): Origin | undefined {
    const [origin] = iterateOrigins(this, path);
    return origin?.value === null ? undefined : origin;
  }

  /** Creates a diagnostic at the value at `path`, or at the entity's definition if no file sets that value. */
  diagnose(severity: Diagnostic['severity'], code: string, path: JsonPath, message: string): Diagnostic {
    return { severity, code, message, ...toLocation(this.findOrigin(path) ?? this.definition!) };
  }
}

function* iterateOrigins<Value>(start: Traced<Value>, path: JsonPath): Generator<Origin> {
  const isInherited = !NEVER_INHERITED.includes(String(path[0]));
  for (let entity: Traced<Value> | undefined = start; entity; entity = isInherited ? entity.parent : undefined) {
    const inheritedFrom = entity === start ? undefined : (entity.value as { id?: string }).id;
    for (const contribution of entity.contributions.toReversed())
      for (const patchPath of listDeterminingPaths(contribution, path))
        yield { ...getContributionOrigin(contribution, patchPath), inheritedFrom };
  }
}

/**
 * Lists the paths in `patch` that determine the value at `path`: `path` itself, a parent that is removed or replaced,
 * or a tag edit.
 */
function listDeterminingPaths({ patch, part = [] }: Contribution, path: JsonPath): JsonPath[] {
  if (!hasPathPrefix(path, part)) return [];
  if (path.length === 1 && path[0] === 'tags')
    return ['tags_remove', 'tags_add', 'tags'].filter((key) => key in patch).map((key) => [key]);
  for (let depth = 1; depth < path.length; depth++) {
    const parent = getValueAtPath(patch, path.slice(0, depth));
    if (parent === undefined) return [];
    if (!isObject(parent)) return [getValueAtPath(patch, path) === undefined ? path.slice(0, depth) : path];
  }
  return getValueAtPath(patch, path) === undefined ? [] : [path];
}

export const listContributions = ({ file, layer, owner }: Source): Contribution[] =>
  file.entries.map(({ path, value }) => ({ file, layer, owner, path, patch: value }));

/**
 * Returns the entire file of `source` as one contribution. The patch is empty if the file fails to parse, because the
 * file still defines its environment or pack, and diagnostics need its location.
 */
export const toFileContribution = (source: Source): Contribution => ({
  ...source,
  path: [],
  patch: source.file.value ?? {},
});

/** Lists the contributions in the array under `key` of a file, such as a manifest's runtime biomes. */
export function listNestedContributions(source: Source, key: string): Contribution[] {
  const entries = (source.file.value?.[key] ?? []) as JsonObject[];
  return entries.map((patch, index) => ({ ...source, path: [key, index], patch }));
}

/** Applies the defaults of `schema` to `merged`. A missing `name` defaults to the id. */
export function applyEntityDefaults<Value>(schema: Schema, merged: JsonObject): Value {
  const value = applySchemaDefaults(schema, merged) as JsonObject;
  if (schema.properties?.name && value.id !== undefined) value.name ??= value.id;
  delete value.$schema;
  return value as Value;
}

export function composeEntity<Value>(
  schema: Schema,
  contributions: Contribution[],
  defaults: JsonObject = {},
): Traced<Value> {
  const merged = contributions.reduce<JsonObject>((value, { patch }) => applyMergePatch(value, patch), {});
  return new Traced(applyEntityDefaults<Value>(schema, { ...defaults, ...merged }), contributions);
}

/** Groups `contributions` by entity id, in order of first appearance. */
export const groupContributionsById = (contributions: Contribution[]): Map<string, Contribution[]> =>
  Map.groupBy(contributions, ({ patch }) => patch.id as string);

export const composeEntityList = <Value>(schema: Schema, contributions: Contribution[]): Traced<Value>[] =>
  Array.from(groupContributionsById(contributions).values(), (group) => composeEntity<Value>(schema, group));

export const getTracedValues = <Value>(entities: readonly Traced<Value>[]): Value[] =>
  entities.map(({ value }) => value);
