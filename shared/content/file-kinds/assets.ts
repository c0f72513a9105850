// An asset is a project file that Hexloom stores but does not parse. `Project.files` holds a reference instead of its
// bytes, so edits, undo, drafts and inter-process messages treat it as a short text.
import { isProjectFile, stripMountRoot } from './project-paths';

const IGNORED_NAME = /(^|\/)([.~#]|(node_modules|__MACOSX)(\/|$)|(thumbs\.db|desktop\.ini|icon\r)$)|~$/i;
const RELEASE_FILE = /^(?:(readme|licen[cs]e|changelog|credits)[^/]*|(thumbnail)\.png)$/i;
const ASSET_DIRECTORY = /^(games\/[^/]+\/(assets|locales)|worlds\/(collections\/)?[^/]+\/assets)\//;
const REFERENCE = /^sha256:([0-9a-f]{64}):(\d+)$/;

/** Returns the bytes that `reference` identifies. Throws a `UserError` that names `path` if they are unavailable. */
export type AssetReader = (reference: string, path: string) => Uint8Array;

/**
 * Returns whether `path` is, or lies in, a dotfile, an editor's backup, `node_modules` or a file that the operating
 * system maintains.
 */
export const isIgnoredPath = (path: string): boolean => IGNORED_NAME.test(path);

/** Returns the kind of a release file (`readme`, `license`, `changelog`, `credits` or `thumbnail`) by its file name. */
export function getReleaseFileKind(fileName: string): string | undefined {
  const match = RELEASE_FILE.exec(fileName);
  return match ? (match[1] ?? match[2]).toLowerCase().replace('licence', 'license') : undefined;
}

/** Returns whether the value of `path` in `Project.files` is an asset reference. `path` may lie in a mounted bundle. */
export function isAssetPath(path: string): boolean {
  const localPath = stripMountRoot(path);
  const isInProject = /^(worlds|resources|games)\/./.test(localPath) || getReleaseFileKind(localPath) !== undefined;
  return isInProject && !isProjectFile(localPath) && !isIgnoredPath(localPath);
}

/** Returns whether `path` lies in an `assets/` or `locales/` directory, where no file is engine content. */
export const isInAssetDirectory = (path: string): boolean => ASSET_DIRECTORY.test(stripMountRoot(path));

export const formatAssetReference = (sha256: string, byteCount: number): string => `sha256:${sha256}:${byteCount}`;

export const isAssetReference = (text: string): boolean => REFERENCE.test(text);

export function parseAssetReference(reference: string): { sha256: string; byteCount: number } {
  const match = REFERENCE.exec(reference);
  if (!match) throw new Error(`Expected an asset reference; received ${JSON.stringify(reference.slice(0, 100))}.`);
  return { sha256: match[1], byteCount: Number(match[2]) };
}
