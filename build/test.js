// `npm test`: installs, builds and runs every check. All of them run, and the summary names those that failed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildApp, exitWithError, installPackages, ROOT } from './checkout.js';
import { ensureBrowserInstalled } from './system-packages.js';

/**
 * The checks of a group run concurrently. Each check of the first group uses one core; each test suite uses every core.
 */
const GROUPS = [
  ['check:format', 'check:lint', 'check:types', 'check:imports', 'check:unused'],
  ['test:unit'],
  ['test:e2e'],
];

/** @param {string} name */
async function runCheck(name) {
  console.log(`Running ${name}…`);
  const startedAt = Date.now();
  const [status] = await once(
    spawn(`npm run --silent ${name}`, { cwd: ROOT, shell: true, stdio: ['ignore', 1, 2] }),
    'exit',
  );
  return { name, passed: status === 0, seconds: Math.round((Date.now() - startedAt) / 1000) };
}

// Importing `electron` in plain Node would otherwise start its download.
process.env.ELECTRON_OVERRIDE_DIST_PATH = '/nonexistent';

installPackages();
await ensureBrowserInstalled();
buildApp();

const results = [];
for (const group of GROUPS) results.push(...(await Promise.all(group.map(runCheck))));

console.log();
for (const { name, passed, seconds } of results) console.log(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
if (results.some(({ passed }) => !passed)) exitWithError('Some checks failed. "npm run <name>" runs one again.');
