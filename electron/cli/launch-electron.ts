import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ignoreMissingFile } from '../services/error-handling';
import { WINDOW_READY } from '../services/window-ready';
import { isElectronDownloadRunning, runElectronInstaller } from './electron-download';
import { printToStderr } from './terminal';

export interface LaunchOptions {
  /** The directory that contains Hexloom's package.json. */
  root: string;
  project: string | null;
  env: NodeJS.ProcessEnv;
  downloadTimeoutMs: number;
  startTimeoutMs: number;
}

/** Returns the binary's path if it exists. Importing `electron` would start a download that cannot be cancelled. */
function findBinary(electronPackage: string, env: NodeJS.ProcessEnv): string | undefined {
  const name = ignoreMissingFile(() => readFileSync(join(electronPackage, 'path.txt'), 'utf8'));
  // The installer writes path.txt last, so `dist` is incomplete without it.
  if (!name && !env.ELECTRON_OVERRIDE_DIST_PATH) return undefined;
  const binary = join(env.ELECTRON_OVERRIDE_DIST_PATH ?? join(electronPackage, 'dist'), name ?? 'electron');
  return existsSync(binary) ? binary : undefined;
}

async function obtainBinary({
  root,
  env,
  downloadTimeoutMs,
}: LaunchOptions): Promise<{ binary: string } | { failureReason: string }> {
  const electronPackage = join(root, 'node_modules/electron');
  const found = findBinary(electronPackage, env);
  if (found) return { binary: found };
  if (env.ELECTRON_OVERRIDE_DIST_PATH)
    return { failureReason: `Electron is not in ${env.ELECTRON_OVERRIDE_DIST_PATH}` };
  if (!existsSync(electronPackage)) return { failureReason: 'This package comes without Electron' };

  const pending = { failureReason: 'Electron is still downloading in the background' };
  if (isElectronDownloadRunning(electronPackage)) return pending;
  printToStderr(`Fetching Electron, and waiting at most ${Math.round(downloadTimeoutMs / 1000)} s…`);
  if (!(await runElectronInstaller(electronPackage, env, downloadTimeoutMs))) return pending;
  const binary = findBinary(electronPackage, env);
  return binary
    ? { binary }
    : { failureReason: 'Electron could not be downloaded ("npx install-electron" tries again)' };
}

function openWindow(
  binary: string,
  { root, project, env, startTimeoutMs }: LaunchOptions,
): Promise<string | undefined> {
  const child = spawn(binary, project ? [root, project] : [root], {
    // Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, which would start the binary as plain
    // Node.
    env: { ...env, ELECTRON_RUN_AS_NODE: undefined, [WINDOW_READY]: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  return new Promise((resolve) => {
    let stderrTail = '';
    const timer = setTimeout(() => {
      child.kill('SIGKILL');
      resolve(`Electron showed no window in ${Math.round(startTimeoutMs / 1000)} s`);
    }, startTimeoutMs);
    function finishLaunch(failureReason?: string): void {
      clearTimeout(timer);
      resolve(failureReason);
    }
    child.stderr.on('data', (text) => (stderrTail = (stderrTail + String(text)).slice(-2000)));
    child.stdout.on('data', (text) => String(text).includes(WINDOW_READY) && finishLaunch());
    child.on('error', (error) => finishLaunch(`Electron failed to launch (${error.message})`));
    child.on('close', (code, signal) => {
      const cause = stderrTail.trim().split('\n').at(-1) || signal || `exit ${code}`;
      // Exit code 0 means that the project was forwarded to an already running instance.
      finishLaunch(code === 0 ? undefined : `Electron failed to launch (${cause})`);
    });
  });
}

/** Opens the desktop window. Returns `undefined` on success, and otherwise the reason for the failure. */
export async function launchElectron(options: LaunchOptions): Promise<string | undefined> {
  if (!hasDisplay(options.env)) return 'There is no display for a window';
  const result = await obtainBinary(options);
  return 'binary' in result ? openWindow(result.binary, options) : result.failureReason;
}

export const hasDisplay = (env: NodeJS.ProcessEnv): boolean =>
  ['darwin', 'win32'].includes(process.platform) || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
