import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { isProcessRunning } from '../temporary-entries';

/** The interval at which a process updates the modification time of a file that it has locked. */
export const LOCK_RENEWAL_MS = 20_000;

/** Returns whether another running process has locked `file`, whose name contains `<pid>-`. */
export function isLockedByOtherProcess(file: string): boolean {
  const pid = Number(/(\d+)-/.exec(basename(file))?.[1]);
  // Process ids are reused, so a lock also expires when it is no longer renewed.
  const renewedMs = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (!pid || pid === process.pid || renewedMs < Date.now() - 3 * LOCK_RENEWAL_MS) return false;
  return isProcessRunning(pid);
}
