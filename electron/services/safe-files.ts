import fs from 'node:fs';
import { dirname } from 'node:path';
import { getErrorCode, ignoreMissingFile } from './error-handling';
import { createTemporaryPath } from './temporary-entries';

const RETRY_DELAYS_MS = [20, 50, 100, 200];

/**
 * Creates `directory` and its missing parents, and returns the first directory that it created. The root of a volume
 * is skipped: Windows fails with EPERM there, even with `recursive`.
 */
export const createDirectory = (directory: string, mode?: number): string | undefined =>
  dirname(directory) === directory ? undefined : fs.mkdirSync(directory, { recursive: true, mode });

export function writeAndFlushFile(file: string, content: string | Uint8Array, mode?: number): void {
  fs.writeFileSync(file, content, { flush: true });
  // A mode passed to `writeFileSync` would be masked by the umask.
  if (mode !== undefined) fs.chmodSync(file, mode);
}

/**
 * Flushes `directory`, so that a rename in it survives a power failure. Errors are ignored, because Windows and some
 * network file systems do not support flushing a directory.
 */
export function flushDirectory(directory: string): void {
  let handle: number | undefined;
  try {
    fs.fsyncSync((handle = fs.openSync(directory, 'r')));
  } catch {
    // The files are already written, so a failed directory flush is not an error.
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}

/** Renames `from` to `to`, retrying because virus scanners and indexers on Windows lock files briefly. */
export function renameWithRetry(from: string, to: string): void {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(getErrorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
    }
  }
  fs.renameSync(from, to);
}

/** Replaces `file` atomically: it has either its old content or all of `content`, even if the disk fills up. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const target = ignoreMissingFile(() => fs.realpathSync.native(file)) ?? file;
  const staged = createTemporaryPath(dirname(target));
  try {
    writeAndFlushFile(staged, content, fs.statSync(target, { throwIfNoEntry: false })?.mode);
    renameWithRetry(staged, target);
  } finally {
    fs.rmSync(staged, { force: true });
  }
}
