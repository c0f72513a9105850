import { FILE_KINDS, type FileKindId } from './file-kinds';

const MOUNT = /^dependencies\/[^/]+\.zip\//;
const SCRIPT = /^worlds\/[^/]+\/systems\/[^/]+\.js$/;

const MATCHERS = Object.entries(FILE_KINDS).flatMap(([id, { paths }]) =>
  paths.map((path) => ({
    id: id as FileKindId,
    pattern: new RegExp(`^${path.replaceAll('.', '\\.').replaceAll('**/', '(?:.+/)?').replaceAll('*', '([^/]+)')}$`),
  })),
);

/** Returns the path prefix of the read-only bundle that contains `path`, or '' for a local file. */
export const getMountRoot = (path: string): string => MOUNT.exec(path)?.[0] ?? '';

export const stripMountRoot = (path: string): string => path.slice(getMountRoot(path).length);

export const isReadOnlyPath = (path: string): boolean => getMountRoot(path) !== '';

/** Returns whether `path` is in a pack's directory, as opposed to the files that packs share. */
export const isInPackDirectory = (path: string): boolean => stripMountRoot(path).startsWith('games/');

export const isScriptPath = (path: string): boolean => SCRIPT.test(stripMountRoot(path));

/**
 * Matches the incorrect extensions that editors give a JSON file. Such a file is loaded only to report that it must be
 * renamed.
 */
export const WRONG_EXTENSION = /\.(jsonc|json5|json\.txt|json\.json)$/i;

/** Returns whether a host should read `path` into the project. Hidden and backup files are skipped. */
export const isProjectFile = (path: string): boolean =>
  path === 'hexloom.json' ||
  (/^(worlds|resources|games)\/.*\.(json[c5]?|json\.txt|js)$/i.test(path) &&
    !/\/([.~#]|node_modules\/|__MACOSX\/)/.test(path));

export interface FileClassification {
  kind: FileKindId;
  /** The collection, environment directory, pack directory or lens category that the file belongs to. */
  owner: string;
  /** The file name without its directory and extension. */
  stem: string;
}

export function classifyPath(path: string): FileClassification | undefined {
  const localPath = stripMountRoot(path).normalize('NFC');
  for (const { id, pattern } of MATCHERS) {
    const match = pattern.exec(localPath);
    if (match) return { kind: id, owner: match[1] ?? '', stem: getFileStem(localPath) };
  }
  return undefined;
}

export const getFileStem = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.[^.]*$/, '');

export const getCollectionPath = (id: string): string => `worlds/collections/${id}/biomes.json`;

/** Returns the collection id of `subscription`, which may have the form `biomes/aquatic` or `aquatic`. */
export const toCollectionId = (subscription: string): string => subscription.replace(/^biomes\//, '');

/** Returns the reason why `name` is not a valid file or directory name on every system, or undefined if it is valid. */
export function getPortabilityError(name: string): string | undefined {
  if (name === '' || name.startsWith('.')) return 'it is empty or starts with a dot';
  if (/[/\\:*?"<>|\p{Cc}]/u.test(name)) return 'it holds a control character or one of / \\ : * ? " < > |';
  if (/[. ]$/.test(name)) return 'it ends with a dot or a space';
  if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)) return 'Windows reserves that name';
  if (new TextEncoder().encode(name).length > 200) return 'it is longer than 200 bytes';
  return undefined;
}

/** Compares strings by UTF-16 code units. Unlike locale order, this is the same on every machine. */
export const compareCodeUnits = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
