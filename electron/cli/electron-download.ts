import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ignoreDiskErrors } from '../services/error-handling';
import { isProcessRunning } from '../services/temporary-entries';

/** The installer exits after this time, so a stalled download does not block later ones. */
const MAX_DOWNLOAD_MS = 3_600_000;
const EXIT_TIMER = `data:text/javascript,setTimeout(() => process.exit(1), ${MAX_DOWNLOAD_MS}).unref()`;

/** Returns the path of the file in `packageDirectory` that stores the installer's process id. */
const getPidFile = (packageDirectory: string): string => join(packageDirectory, 'download.pid');

/** Returns whether the installer that an earlier launch started in `packageDirectory` is still running. */
export function isElectronDownloadRunning(packageDirectory: string): boolean {
  const pidFile = getPidFile(packageDirectory);
  const startedAtMs = statSync(pidFile, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - startedAtMs < MAX_DOWNLOAD_MS && isProcessRunning(parseInt(readFileSync(pidFile, 'utf8')));
}

/**
 * Runs the installer in `packageDirectory`, and returns whether it exited within `timeoutMs`. The installer cannot
 * resume a download, so after the timeout it continues as a detached process.
 */
export async function runElectronInstaller(
  packageDirectory: string,
  env: NodeJS.ProcessEnv,
  timeoutMs: number,
): Promise<boolean> {
  const args = ['--import', EXIT_TIMER, join(packageDirectory, 'install.js')];
  const installer = spawn(process.execPath, args, { env, stdio: 'ignore', detached: true, windowsHide: true });
  const pidFile = getPidFile(packageDirectory);
  ignoreDiskErrors(() => writeFileSync(pidFile, String(installer.pid)));
  const exit = once(installer, 'exit').then(() => {
    ignoreDiskErrors(() => rmSync(pidFile, { force: true }));
    return true;
  });
  const hasExited = await Promise.race([exit, delay(timeoutMs, false, { ref: false })]);
  installer.unref();
  return hasExited;
}
