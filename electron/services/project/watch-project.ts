import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isLoadedPath } from './project-paths';
import { isIgnoredEntry } from './read-directory';

/**
 * The debounce delay, which coalesces the file events of an editor's save or a version control checkout into one
 * change.
 */
const DEBOUNCE_MS = 120;
const DIRECTORY_POLL_MS = 1000;

/** Returns the inode and creation time of `directory`. A new directory may reuse the inode of a deleted one. */
function getDirectoryIdentity(directory: string): string | undefined {
  try {
    const { ino, birthtimeMs } = statSync(directory);
    return `${ino} ${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

/** Calls `onChange` when files under `root` may have changed. Returns a function that stops watching. */
export function watchProject(root: string, onChange: () => void): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  function scheduleChange(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, DEBOUNCE_MS);
  }
  function isIgnoredFile(file: string): boolean {
    // On Windows chokidar passes `file` with forward slashes, so it cannot be compared with `root` as text.
    const names = relative(root, file).split(sep);
    return names[0] !== '' && (!isLoadedPath(names.join('/')) || names.some(isIgnoredEntry));
  }
  const startWatcher = (): FSWatcher =>
    watch(root, { ignored: isIgnoredFile, ignoreInitial: true, followSymlinks: false })
      .on('all', scheduleChange)
      .on('ready', scheduleChange)
      // If the watcher fails, the comparison at each save still detects external changes.
      .on('error', scheduleChange);

  let watcher = startWatcher();
  let watchedIdentity = getDirectoryIdentity(root);
  // A watcher stops when its directory is deleted, and does not detect a new directory at the same path, such as a
  // fresh clone.
  const pollTimer = setInterval(() => {
    const currentIdentity = getDirectoryIdentity(root);
    if (currentIdentity && currentIdentity !== watchedIdentity) {
      void watcher.close();
      watcher = startWatcher();
    }
    watchedIdentity = currentIdentity;
  }, DIRECTORY_POLL_MS).unref();
  return () => {
    clearInterval(pollTimer);
    clearTimeout(timer);
    return watcher.close();
  };
}
