import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { getReleaseFileKind, isAssetPath, isAssetReference } from '@shared/content/file-kinds/assets';
import { isProjectFile, isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
import { ignoreMissingFile } from '../error-handling';
import { isInsideDirectory } from './read-directory';

const SOURCE_ENTRIES = ['hexloom.json', 'worlds', 'resources', 'games', 'dependencies'];

/** Returns whether `path` is, or is inside, one of the top-level entries that a project is read from. */
export const isSourcePath = (path: string): boolean => SOURCE_ENTRIES.includes(path.split('/')[0]);

export const isDependencyZip = (path: string): boolean => /^dependencies\/[^/]+\.zip$/.test(path);

/** Whether a path is read when a project opens: a source path, or a release file such as the README. */
export const isLoadedPath = (path: string): boolean => isSourcePath(path) || getReleaseFileKind(path) !== undefined;

const isEditablePath = (path: string): boolean =>
  (isProjectFile(path) || (isAssetPath(path) && !isReadOnlyPath(path))) && !/\/\/|[\\\p{Cc}]/u.test(path);

/** Whether the file at `path` may be given `content`: a text, an asset's reference, or `null` to delete it. */
export const isValidChange = (path: string, content: string | null): boolean =>
  isEditablePath(path) && (content === null || !isAssetPath(path) || isAssetReference(content));

export function assertValidChange(path: string, content: string | null): void {
  if (isValidChange(path, content)) return;
  const cause = isReadOnlyPath(path)
    ? 'belongs to a dependency, which is read-only'
    : isEditablePath(path)
      ? 'is an asset, which cannot be edited as text'
      : 'is not a file of a project';
  throw new UserError('bad-path', `${path} ${cause}.`);
}

/**
 * Returns the real path of `file`, which need not exist yet. Uses `realpathSync.native`, because only it returns the
 * letter case that is stored on disk.
 */
export function resolveRealPath(file: string): string {
  const parent = dirname(file);
  return (
    ignoreMissingFile(() => realpathSync.native(file)) ??
    (parent === file ? file : join(resolveRealPath(parent), basename(file)))
  );
}

/** Returns the file for the project path `path`, whose names may have another Unicode normalization on disk. */
export const resolveDiskPath = (root: string, path: string): string =>
  path.split('/').reduce((directory, name) => {
    const isExactName = name === name.normalize('NFD') || existsSync(join(directory, name));
    const siblings = isExactName ? [] : (ignoreMissingFile(() => readdirSync(directory)) ?? []);
    return join(directory, siblings.find((sibling) => sibling.normalize() === name) ?? name);
  }, root);

/** Returns the real path that a write to `path` would change. Throws if that is outside `root`. */
export function resolvePathInsideProject(root: string, path: string): string {
  const realPath = resolveRealPath(resolveDiskPath(root, path));
  if (!isInsideDirectory(resolveRealPath(root), realPath))
    throw new UserError('link-leaves-project', `${path} lies behind a link that leads out of the project.`);
  return realPath;
}
