// Splits a project's local mods into single changes, so that any prefix of them can be applied to the base.
import {
  getJsonChild,
  isObject,
  setOwnProperty,
  getValueAtPath,
  type JsonObject,
  type JsonPath,
  type JsonValue,
} from '../../../base/json/json-value';
import type { ContentFile } from '../../../project/files/content-file';
import type { FileKindId } from '../../../content/file-kinds/file-kinds';
import type { Project } from '../../../project/project';

/** One entry, excluded id or setting of a mod. An empty `path` denotes the entire file. */
export interface ModChange {
  file: ContentFile;
  /** The path in the file's text. */
  path: JsonPath;
}

/** The kinds of file that cannot affect the base pack's content. */
const IGNORED_KINDS: FileKindId[] = ['settings', 'goals', 'playtest', 'game_data'];

/** The keys of game.json that identify a mod. They are present in every prefix. */
const IDENTITY_KEYS = ['id', 'version', 'dependencies'];

/** Definitions precede their uses, so that most prefixes compose without errors. Other kinds have rank 0. */
const RANK_BY_KIND: Partial<Record<FileKindId, number>> = { climate_spec: -1, manifest: 1, game: 2 };

function listChangedPaths(value: JsonValue | undefined, path: JsonPath): JsonPath[] {
  if (isObject(value)) return Object.entries(value).flatMap(([key, child]) => listChangedPaths(child, [...path, key]));
  const isMergedByItem =
    Array.isArray(value) && (path[0] === 'excludes' || value.some((item) => getJsonChild(item, 'id') !== undefined));
  return isMergedByItem ? value.map((_, index) => [...path, index]) : [path];
}

function listModFiles({ index, packs }: Project): ContentFile[] {
  const localPacks = packs.filter(({ root }) => root === '');
  const localMods = localPacks.filter(({ isMod }) => isMod);
  const isModProject = localMods.length > 0 && localMods.length === localPacks.length;
  return index.all.filter(
    ({ root, kind, path }) =>
      root === '' &&
      !IGNORED_KINDS.includes(kind) &&
      (isModProject || localMods.some(({ directory }) => path.startsWith(`games/${directory}/`))),
  );
}

export const listModChanges = (project: Project): ModChange[] =>
  listModFiles(project)
    .sort((a, b) => (RANK_BY_KIND[a.kind] ?? 0) - (RANK_BY_KIND[b.kind] ?? 0))
    .flatMap((file) =>
      (file.kind === 'map' ? [[]] : listChangedPaths(file.document.value, []))
        .filter(([key]) => file.kind !== 'game' || !IDENTITY_KEYS.includes(String(key)))
        .map((path) => ({ file, path })),
    );

/** Copies the value at `path` in `source` to the same path in `target`, and returns `target` or its replacement. */
function copyValue(source: JsonValue, target: JsonValue | undefined, [step, ...rest]: JsonPath): JsonValue {
  if (step === undefined) return source;
  const container = target ?? (Array.isArray(source) ? [] : {});
  setOwnProperty(
    container as JsonObject,
    String(step),
    copyValue(getJsonChild(source, step)!, getJsonChild(container, step), rest),
  );
  return container;
}

/** Returns `project` with its local mods reduced to `changes`, which is a prefix of `listModChanges(project)`. */
export function applyModChanges(project: Project, changes: ModChange[]): Project {
  const changesByFile = Map.groupBy(changes, ({ file }) => file);
  return project.with(
    listModFiles(project).map((file) => {
      const source = file.document.value as JsonValue;
      const identityPaths = file.kind === 'game' ? IDENTITY_KEYS.map((key) => [key]) : [];
      const paths = [...identityPaths, ...(changesByFile.get(file) ?? []).map(({ path }) => path)];
      const value = paths
        .filter((path) => getValueAtPath(source, path) !== undefined)
        .reduce<JsonValue | undefined>((target, path) => copyValue(source, target, path), undefined);
      return { path: file.path, after: value === undefined ? null : JSON.stringify(value) };
    }),
  );
}
