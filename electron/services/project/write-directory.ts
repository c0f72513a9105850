import { existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { toUserError, ignoreMissingFile } from '../error-handling';
import { createDirectory, flushDirectory, renameWithRetry } from '../safe-files';
import { createTemporaryPath, listStaleEntries, removeStaleEntries } from '../temporary-entries';
import { resolveDiskPath, resolvePathInsideProject, resolveRealPath } from './project-paths';

export type NewFiles = Map<string, string | Uint8Array>;

type FileEntries = Iterable<readonly [path: string, content: string | Uint8Array]>;

function stageFiles(stageDirectory: string, files: FileEntries, flush: boolean): string[] {
  createDirectory(stageDirectory);
  return Array.from(files, ([path, content]) => {
    const file = join(stageDirectory, path);
    createDirectory(dirname(file));
    writeFileSync(file, content, { flag: 'wx', flush });
    return path;
  });
}

/**
 * Moves the staged `paths` into the existing `directory`, and appends to `createdPaths` each path that a rollback must
 * remove.
 */
function mergeStagedFiles(stageDirectory: string, directory: string, paths: string[], createdPaths: string[]): void {
  // A process that was killed while merging leaves its staging directory and some identical files, which a retry must
  // accept.
  const isRetry = listStaleEntries(directory).length > 0;
  const missingPaths = paths.filter((path) => {
    const file = resolveDiskPath(directory, path);
    const stats = ignoreMissingFile(() => lstatSync(file));
    if (!stats) return true;
    if (isRetry && stats.isFile() && readFileSync(file).equals(readFileSync(join(stageDirectory, path)))) return false;
    throw new UserError('file-exists', `${join(directory, path)} already exists. Choose an empty folder.`);
  });
  for (const path of missingPaths) {
    const file = resolvePathInsideProject(directory, path);
    createdPaths.push(createDirectory(dirname(file)) ?? file);
    renameWithRetry(join(stageDirectory, path), file);
  }
}

/**
 * Writes `files` to `directory`, and never replaces an existing file. A new `directory` is created atomically with all
 * its files. On an error the written files are removed; if the process is killed, repeating the call completes the
 * write.
 */
export function writeNewFiles(directory: string, files: FileEntries, { flush = false } = {}): void {
  const target = resolveRealPath(resolve(directory));
  const targetExists = existsSync(target);
  const stageParent = targetExists ? target : dirname(target);
  const stageDirectory = createTemporaryPath(stageParent);
  const createdPaths: string[] = [];
  try {
    createdPaths.push(createDirectory(stageParent) ?? stageDirectory);
    const paths = stageFiles(stageDirectory, files, flush);
    if (targetExists) mergeStagedFiles(stageDirectory, target, paths, createdPaths);
    else renameWithRetry(stageDirectory, target);
  } catch (error) {
    for (const path of createdPaths) ignoreMissingFile(() => rmSync(path, { recursive: true, force: true }));
    throw toUserError(error, directory) ?? error;
  }
  rmSync(stageDirectory, { recursive: true, force: true });
  if (flush) flushDirectory(stageParent);
  removeStaleEntries(stageParent);
}

/** Returns an unused path for `name` in `parent`: `Sandbox`, then `Sandbox 2`. */
export function findUnusedDirectory(parent: string, name: string): string {
  const portableName = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[. ]+|[. ]+$/g, '') || 'Project';
  for (let number = 1; ; number++) {
    const directory = join(parent, number === 1 ? portableName : `${portableName} ${number}`);
    if (!existsSync(directory)) return directory;
  }
}
