// Helpers shared by `npm start`, `npm test` and `prepare`. They run before installation, so they import only Node's
// built-in modules.
import '../electron/cli/require-node.js';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

const SOURCE_DIRECTORIES = ['build', 'electron', 'native', 'renderer', 'shared'];
const BUILD_STAMP_FILE = join(ROOT, 'out/.built');

/** @param {string} message @returns {never} */
export function exitWithError(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Returns whether the trusted `command` exits with 0. Its output goes to stderr, which keeps `npm pack --json` valid.
 * @param {string} command
 * @param {number} [timeout]
 */
export function tryRunCommand(command, timeout) {
  // Under `npm install -g`, a nested npm would also act globally.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(prefix|location|global_prefix)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), npm_config_global: 'false' };
  return spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2], timeout }).status === 0;
}

/** @param {string} command */
function runCommand(command) {
  if (!tryRunCommand(command)) exitWithError(`"${command}" failed.`);
}

/** @param {string} file */
const getModifiedTimeMs = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} path */
const readJson = (path) => (existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : {});

function isInstalled() {
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const lockedPackages = readJson('package-lock.json').packages;
  return Object.entries(lockedPackages).every(
    ([path, { version, optional }]) => !path || optional || readJson(join(path, 'package.json')).version === version,
  );
}

export function installPackages() {
  if (isInstalled()) return;
  console.error('Installing packages…');
  // No package needs its install script, and disabling the scripts prevents them from starting downloads.
  runCommand('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

export function buildApp() {
  console.error('Building…');
  runCommand('npm run --silent build');
  writeFileSync(BUILD_STAMP_FILE, '');
}

/** @param {string[]} ignoredDirectories Source directories whose changes need no build. */
export function buildIfStale(ignoredDirectories = []) {
  const sources = SOURCE_DIRECTORIES.filter((name) => !ignoredDirectories.includes(name)).flatMap((directory) =>
    readdirSync(join(ROOT, directory), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(ROOT, directory, path),
    ),
  );
  const configs = readdirSync(ROOT).filter((name) => /\.(json|ts|js)$/.test(name));
  const builtAtMs = getModifiedTimeMs(BUILD_STAMP_FILE);
  if ([...sources, ...configs.map((name) => join(ROOT, name))].some((file) => getModifiedTimeMs(file) > builtAtMs))
    buildApp();
}
