// Drives the real Electron app: `npm run test:electron` for this checkout, or with the path of a packaged executable.
// It connects through Chromium's debugging port, which unlike Playwright's Electron launcher works with the fuses set.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect } from '@playwright/test';
import { watchPageErrors } from '../support/browser';
import { ROOT, createTemporaryDirectory } from '../support/cli';
import { createAndExportProject } from '../support/play-through';

function getInstalledElectronCommand(): string[] {
  const pathFile = join(ROOT, 'node_modules/electron/path.txt');
  if (existsSync(pathFile)) return [join(ROOT, 'node_modules/electron/dist', readFileSync(pathFile, 'utf8')), ROOT];
  console.error('Electron is not installed. Run "npx install-electron", or name a packaged executable.');
  process.exit(1);
}

const [executable, ...args] = process.argv.length > 2 ? process.argv.slice(2) : getInstalledElectronCommand();
const directory = createTemporaryDirectory();
const env = {
  ...process.env,
  ELECTRON_RUN_AS_NODE: undefined,
  HEXLOOM_DATA: join(directory, 'data'),
  HEXLOOM_PROJECTS: directory,
};
const app = spawn(executable, [...args, '--remote-debugging-port=0', '--enable-unsafe-swiftshader'], {
  env,
  stdio: ['ignore', 'inherit', 'pipe'],
});

const address = new Promise<string>((resolve, reject) => {
  createInterface(app.stderr).on('line', (line) => {
    console.error(line);
    const [, url] = /DevTools listening on (\S+)/.exec(line) ?? [];
    if (url) resolve(url);
  });
  app.on('error', reject).on('exit', (code) => reject(new Error(`The app ended with exit ${code}.`)));
  setTimeout(() => reject(new Error('The app did not start in a minute.')), 60_000).unref();
});

try {
  const [context] = (await chromium.connectOverCDP(await address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const errors: string[] = [];
  await watchPageErrors(page, (error) => errors.push(error));
  await createAndExportProject(page, join(directory, 'Sandbox'));
  expect(page.url()).toBe('hexloom://studio/');
  expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);
  expect(errors).toEqual([]);
  console.log('The Electron app made a project, drew its world and exported it.');
} finally {
  app.kill('SIGKILL');
  rmSync(directory, { recursive: true, force: true, maxRetries: 10 });
}
