// A file or directory is written under a temporary name and then renamed. A killed process leaves the temporary entry
// on disk.
import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getErrorCode, ignoreDiskErrors } from './error-handling';

const TEMPORARY_NAME = /^\.hexloom-(?:(\d+)-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
/** No write takes this long, so an older entry is stale even if its process id has been reused. */
const MAX_AGE_MS = 3_600_000;

export function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) === 'EPERM';
  }
}

export const createTemporaryPath = (directory: string): string =>
  join(directory, `.hexloom-${process.pid}-${randomUUID()}`);

/**
 * Returns the paths of the temporary entries in `directory` whose writer process has exited or that are older than
 * `MAX_AGE_MS`. File system errors are ignored.
 */
export function listStaleEntries(directory: string): string[] {
  const stalePaths: string[] = [];
  ignoreDiskErrors(() => {
    for (const name of readdirSync(directory)) {
      const match = TEMPORARY_NAME.exec(name);
      if (!match) continue;
      const path = join(directory, name);
      const hasEnded = match[1] !== undefined && !isProcessRunning(Number(match[1]));
      if (hasEnded || Date.now() - statSync(path).mtimeMs > MAX_AGE_MS) stalePaths.push(path);
    }
  });
  return stalePaths;
}

export function removeStaleEntries(directory: string): void {
  for (const path of listStaleEntries(directory))
    ignoreDiskErrors(() => rmSync(path, { recursive: true, force: true }));
}
