import { createHash } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { deleteRecentProject, readRecentProjects } from './recents';
import { ignoreDiskErrors, ignoreMissingFile } from '../error-handling';
import { getDataDirectory } from '../directories';
import { createDirectory } from '../safe-files';
import { readStoredJson, writeStoredJson } from '../stored-json';
import { resolveRealPath } from './project-paths';

/** Returns the paths in the data directory that store the records of the project at `root`. */
export function getRecordPaths(
  root: string,
): Record<'directory' | 'drafts' | 'history' | 'assets' | 'predecessors', string> {
  const directory = join(getDataDirectory(), 'projects', createHash('sha256').update(root).digest('hex').slice(0, 24));
  const names = ['drafts', 'history', 'assets', 'predecessors.json'];
  const [drafts, history, assets, predecessors] = names.map((name) => join(directory, name));
  return { directory, drafts, history, assets, predecessors };
}

/**
 * Release 0.1.0 keyed records by the path as entered, without resolving links or letter case. Moves the drafts and
 * history of each recent path that resolves to `root` into the records of `root`.
 */
export function migrateRecords(root: string): void {
  for (const { path, missing } of readRecentProjects()) {
    if (missing || path === root) continue;
    ignoreDiskErrors(() => {
      if (resolveRealPath(path) !== root) return;
      for (const kind of ['drafts', 'history'] as const)
        moveFiles(getRecordPaths(path)[kind], getRecordPaths(root)[kind]);
      deleteRecentProject(path);
    });
  }
}

function moveFiles(sourceDirectory: string, targetDirectory: string): void {
  for (const name of ignoreMissingFile(() => readdirSync(sourceDirectory)) ?? []) {
    createDirectory(targetDirectory, 0o700);
    renameSync(join(sourceDirectory, name), join(targetDirectory, name));
  }
}

/** Returns how many earlier projects with stored records have had the path `root`. */
export const readPredecessorCount = (root: string): number =>
  readStoredJson<number>(getRecordPaths(root).predecessors) ?? 0;

/**
 * Archives the drafts of a moved or deleted project, so that a new project at the same `path` does not recover them.
 */
export function archiveDrafts(path: string): void {
  const root = resolveRealPath(path);
  const { directory, drafts, predecessors } = getRecordPaths(root);
  if (!existsSync(directory)) return;
  ignoreDiskErrors(() => writeStoredJson(predecessors, readPredecessorCount(root) + 1));
  ignoreDiskErrors(() => renameSync(drafts, `${drafts}-${Date.now()}`));
}
