import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createScratchDirectory, writeTree } from '../../tests/support/scratch';
import { launchElectron } from './launch-electron';

/**
 * Creates a checkout with a mock `electron` package, which never touches the network. Given `main`, Node stands in for
 * the binary, and runs that script as the checkout's entry module.
 */
function createCheckout({ installer = '', main }: { installer?: string; main?: string }) {
  const root = writeTree(createScratchDirectory(), { 'node_modules/electron/install.js': installer });
  const env = { ...process.env, DISPLAY: 'mock', ELECTRON_RUN_AS_NODE: '1', ELECTRON_OVERRIDE_DIST_PATH: undefined };
  if (main !== undefined) {
    writeTree(root, { 'index.js': main, 'node_modules/electron/path.txt': basename(process.execPath) });
    env.ELECTRON_OVERRIDE_DIST_PATH = dirname(process.execPath);
  }
  return { root, project: '/my project', env, downloadTimeoutMs: 60_000, startTimeoutMs: 60_000 };
}

test('opens the window on the project', async () => {
  const launch = createCheckout({
    main: `require('fs').writeFileSync(__dirname + '/seen', String([process.argv[2], process.env.ELECTRON_RUN_AS_NODE]));
      console.log('HEXLOOM_WINDOW_READY');
      process.exitCode = 1;`,
  });
  expect(await launchElectron(launch)).toBeUndefined();
  expect(readFileSync(join(launch.root, 'seen'), 'utf8')).toBe('/my project,');
});

test('treats exit code 0 as a handover to a running instance', async () => {
  expect(await launchElectron(createCheckout({ main: '' }))).toBeUndefined();
});

test('reports a download that fails, and retries it at the next launch', async () => {
  const launch = createCheckout({
    installer: `require('fs').appendFileSync(__dirname + '/runs', 'x'); process.exit(1)`,
  });
  for (let count = 0; count < 2; count++) expect(await launchElectron(launch)).toContain('could not be downloaded');
  expect(readFileSync(join(launch.root, 'node_modules/electron/runs'), 'utf8')).toBe('xx');
});

test('lets a slow download finish in the background, without restarting it or using its partial files', async () => {
  const installer = `const fs = require('fs');
    process.chdir(__dirname);
    fs.mkdirSync('dist', { recursive: true });
    fs.writeFileSync('dist/electron', 'partial');
    fs.appendFileSync('runs', 'x');
    setInterval(() => {
      if (!fs.existsSync('runs')) process.exit(1);
      if (!fs.existsSync('finish')) return;
      process.chdir('/');
      fs.writeFileSync(__dirname + '/path.txt', 'electron');
      process.exit();
    }, 20);`;
  const launch = { ...createCheckout({ installer }), downloadTimeoutMs: 500 };
  const packageDirectory = join(launch.root, 'node_modules/electron');
  const waitForFile = (name: string) =>
    vi.waitFor(() => expect(existsSync(join(packageDirectory, name))).toBe(true), { timeout: 20_000 });

  expect(await launchElectron(launch)).toContain('still downloading');
  await waitForFile('runs');
  expect(await launchElectron(launch)).toContain('still downloading');
  writeTree(packageDirectory, { finish: '' });
  await waitForFile('path.txt');
  expect(readFileSync(join(packageDirectory, 'runs'), 'utf8')).toBe('x');
});

test('reports why Electron failed to launch', async () => {
  const launch = createCheckout({ main: 'console.error("libnss3.so is missing"); process.exitCode = 127' });
  expect(await launchElectron(launch)).toBe('Electron failed to launch (libnss3.so is missing)');
});

test('times out if no window appears', async () => {
  const launch = { ...createCheckout({ main: 'setTimeout(() => {}, 60_000)' }), startTimeoutMs: 1000 };
  expect(await launchElectron(launch)).toBe('Electron showed no window in 1 s');
});
