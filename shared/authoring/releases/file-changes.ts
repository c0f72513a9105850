import { ENTITY_KINDS } from '../../content/entities/entity-kinds';
import { JsonDocument } from '../../base/json/json-document';
import { getJsonChild, isObject, isJsonEqual, type JsonPath, type JsonValue } from '../../base/json/json-value';
import type { ProjectFiles } from '../../project/files/file-index';
import type { FileKindId } from '../../content/file-kinds/file-kinds';
import { compareCodeUnits, classifyPath } from '../../content/file-kinds/project-paths';
import type { ReleaseChange } from './release-changes';

/** The maximum number of differing JSON paths listed for one file. A file with more is listed without paths. */
const MAX_LISTED_PATHS = 12;

/** The kind of the entities that a content file lists under each top-level key, or under `aliases`. */
const ENTITY_KIND_BY_KEY = new Map<string | number, ReleaseChange['kind']>([
  ...ENTITY_KINDS.map(({ listKey, namespace, id }) => [listKey, namespace ?? id] as const),
  ['worlds', 'world'],
  ['planes', 'world'],
  ['environments', 'environment'],
]);

/** The kind of the one entity that a settings file patches. */
const ENTITY_KIND_BY_FILE_KIND: Partial<Record<FileKindId, ReleaseChange['kind']>> = {
  manifest: 'environment',
  climate_params: 'climate parameters',
  pack_climate_params: 'climate parameters',
  terrain_fractions: 'terrain fractions',
};

/** Returns the members of an object by key, or those of a list by their unique ids; undefined for any other value. */
function indexMembers(value: JsonValue | undefined): Map<string, JsonValue> | undefined {
  if (value === undefined) return new Map();
  if (isObject(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value) || !value.every((item) => typeof getJsonChild(item, 'id') === 'string')) return undefined;
  const members = new Map(value.map((item) => [getJsonChild(item, 'id') as string, item]));
  return members.size === value.length ? members : undefined;
}

/**
 * Returns the paths at which `before` and `after` differ. A list entry is addressed by its id, and a reordering is
 * reported at the list's path.
 */
function findDifferences(before: JsonValue | undefined, after: JsonValue | undefined, path: JsonPath): JsonPath[] {
  if (isJsonEqual(before, after)) return [];
  const [beforeMembers, afterMembers] = [before, after].map(indexMembers);
  const isNewOrRemovedEntry = (before === undefined || after === undefined) && getJsonChild(before ?? after, 'id');
  if (!beforeMembers || !afterMembers || (isNewOrRemovedEntry && path.length > 0)) return [path];
  const isReordered =
    Array.isArray(before) &&
    !isJsonEqual(
      [...beforeMembers.keys()].filter((id) => afterMembers.has(id)),
      [...afterMembers.keys()].filter((id) => beforeMembers.has(id)),
    );
  const memberPaths = [...new Set([...beforeMembers.keys(), ...afterMembers.keys()])].flatMap((key) =>
    findDifferences(beforeMembers.get(key), afterMembers.get(key), [...path, key]),
  );
  return isReordered || memberPaths.length === 0 ? [path, ...memberPaths] : memberPaths;
}

/**
 * Returns a predicate that tests whether `entityChanges` already reports the difference at `path` in a file of
 * `fileKind`.
 */
function createIsReportedPredicate(entityChanges: ReleaseChange[]): (fileKind: FileKindId, path: JsonPath) => boolean {
  const entityKeys = new Set(
    entityChanges.flatMap(({ kind, id, newId = id }) => [`${kind} ${id}`, `${kind} ${newId}`]),
  );
  const fieldKeys = new Set(entityChanges.flatMap(({ kind, paths }) => paths.map((path) => [kind, ...path].join())));
  return (fileKind, path) => {
    if (fileKind === 'game_data') return false;
    // The version labels the release, and is not part of its content.
    if (fileKind === 'game' && path[0] === 'version') return true;
    const [key, id] = path[0] === 'aliases' ? path.slice(1) : path;
    const fieldPath = fileKind === 'pack_climate_params' && key === 'environments' ? path.slice(2) : path;
    return (
      entityKeys.has(`${ENTITY_KIND_BY_KEY.get(key)} ${id}`) ||
      fieldKeys.has([ENTITY_KIND_BY_FILE_KIND[fileKind], ...fieldPath].join())
    );
  };
}

/** Lists the files whose content differs between two releases in a way that `entityChanges` does not report. */
export function compareFiles(
  previous: ProjectFiles,
  next: ProjectFiles,
  entityChanges: ReleaseChange[],
): ReleaseChange[] {
  const isReported = createIsReportedPredicate(entityChanges);
  return [...new Set([...previous.keys(), ...next.keys()])].sort(compareCodeUnits).flatMap((file): ReleaseChange[] => {
    const texts = [previous.get(file), next.get(file)];
    if (texts[0] === texts[1]) return [];
    const change = texts[0] === undefined ? 'added' : texts[1] === undefined ? 'removed' : 'changed';
    const fileChange: ReleaseChange = { change, kind: 'file', id: file, paths: [], unrecorded: false };
    const fileKind = classifyPath(file)?.kind;
    if (!fileKind) return [fileChange];
    const [before, after] = texts.map((text) => text && new JsonDocument(file, text).value);
    const paths = findDifferences(before, after, []).filter((path) => !isReported(fileKind, path));
    if (paths.length === 0) return [];
    const listsPaths = change === 'changed' && paths.length <= MAX_LISTED_PATHS;
    return [listsPaths ? { ...fileChange, paths: paths.filter((path) => path.length > 0) } : fileChange];
  });
}
