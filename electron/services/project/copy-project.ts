import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createPublishedSchemas } from '@shared/content/file-kinds/published-schemas';
import { LIMITS } from '@shared/base/limits';
import { isAssetPath, isIgnoredPath } from '@shared/content/file-kinds/assets';
import { isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
import { ignoreDiskErrors, ignoreMissingFile } from '../error-handling';
import { isSourcePath, resolvePathInsideProject } from './project-paths';
import { archiveDrafts } from './project-records';
import type { WorkingCopy } from './working-copy';
import { writeNewFiles } from './write-directory';

type ContentReader = () => string | Uint8Array | undefined;

const listParentDirectories = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Returns a reader for each file of the copy, so that only one asset is in memory at a time. */
function listContents(copy: WorkingCopy): Map<string, ContentReader> {
  const { root, project, dependencies } = copy;
  const readAsset = copy.createAssetReader();
  const readers = new Map<string, ContentReader>();
  for (const [path, text] of createPublishedSchemas()) readers.set(path, () => text);
  for (const { file: path } of copy.readOnly ? [] : (project.source.unreadable ?? [])) {
    readers.set(path, () => {
      const file = resolvePathInsideProject(root, path);
      const stats = statSync(file);
      return stats.isFile() && stats.size <= LIMITS.bundleBytes ? readFileSync(file) : undefined;
    });
  }
  for (const [path, { bytes }] of dependencies) readers.set(path, () => bytes);
  for (const [path, value] of project.files)
    if (!isReadOnlyPath(path)) readers.set(path, () => (isAssetPath(path) ? readAsset(value, path) : value));
  return readers;
}

/**
 * Implements Save As: writes to `directory` the files of `copy` with its drafts applied, its dependency bundles, and
 * the files that failed to load. Returns the paths that were not copied: unreadable files, and top-level entries that
 * are not project sources.
 */
export function copyProject(copy: WorkingCopy, directory: string): string[] {
  const readers = listContents(copy);
  const omittedPaths = (ignoreMissingFile(() => readdirSync(copy.root)) ?? []).filter(
    (name) => !readers.has(name.normalize()) && !isSourcePath(name) && !isIgnoredPath(name) && name !== 'schemas',
  );
  // A file on disk may have the path of a directory that only the drafts have.
  const directories = new Set(readers.keys().flatMap(listParentDirectories));
  function* readContents(): Generator<[string, string | Uint8Array]> {
    for (const [path, read] of readers) {
      let content: ReturnType<ContentReader>;
      if (!directories.has(path)) ignoreDiskErrors(() => (content = read()));
      if (content === undefined) omittedPaths.push(path);
      else yield [path, content];
    }
  }
  // The caller then deletes the draft backup, so the copy must be flushed to survive a power failure.
  writeNewFiles(directory, readContents(), { flush: true });
  archiveDrafts(directory);
  return omittedPaths;
}
