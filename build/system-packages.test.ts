import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../tests/support/cli';
import { createScratchDirectory, writeTree } from '../tests/support/scratch';

describe.skipIf(process.platform === 'win32')('with POSIX shell scripts as mocks', () => {
  /** Runs `ensureBrowserInstalled` with only the mocks in `programs` on PATH, so that nothing is installed or downloaded. */
  function runObtainBrowser(programs: Record<string, string>) {
    const directory = createScratchDirectory();
    for (const [name, script] of Object.entries(programs))
      chmodSync(join(writeTree(directory, { [name]: `#!/bin/sh\n${script}` }), name), 0o755);
    const source = `await (await import('./build/system-packages.js')).ensureBrowserInstalled()`;
    const env = { PATH: directory, PLAYWRIGHT_BROWSERS_PATH: directory };
    return spawnSync(process.execPath, ['--input-type=module', '-e', source], { cwd: ROOT, env, encoding: 'utf8' });
  }

  test('uses a browser on PATH without installing one', () => {
    expect(runObtainBrowser({ chromium: '', npx: 'echo fetched' })).toMatchObject({ status: 0, stderr: '' });
  });

  test("falls back to Playwright's download if neither PATH nor apt has a browser", () => {
    expect(runObtainBrowser({ 'apt-get': 'exit 1', npx: 'echo "$@"' })).toMatchObject({
      status: 0,
      stderr: 'playwright install chromium\n',
    });
  });

  test('exits with installation instructions if no browser can be obtained', () => {
    expect(runObtainBrowser({ 'apt-get': 'exit 1', npx: 'exit 1' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('on PATH, or run'),
    });
  });
});
