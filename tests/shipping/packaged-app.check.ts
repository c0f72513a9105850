import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { build, Platform } from 'electron-builder';
import { expect, test } from 'vitest';
import config from '../../electron-builder.config';
import { ROOT } from '../support/cli';
import { verifyInstallation } from '../support/installed';
import { readTree, createScratchDirectory, writeTree } from '../support/scratch';

// An empty file replaces the Electron binary, so this checks the package contents without a download. Fuses are
// disabled, because they require the real binary.
test('the packaged app contains its page, workers, WASM and content, and they run from their packaged paths', async () => {
  const directory = writeTree(createScratchDirectory(), { 'electron/electron': '' });
  const placeholder = {
    electronDist: join(directory, 'electron'),
    electronFuses: null,
    directories: { output: directory },
  };
  await build({ projectDir: ROOT, targets: Platform.LINUX.createTarget('dir'), config: { ...config, ...placeholder } });
  const resources = join(directory, `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked/resources`);

  const packed = listPackage(join(resources, 'app.asar'), { isPack: false });
  expect(packed).toEqual(
    expect.arrayContaining(['/out/main/index.js', '/out/preload/index.cjs', '/out/renderer/index.html']),
  );
  expect(
    packed.filter((path) =>
      /^\/(shared|electron|renderer|tests|node_modules\/(typebox|electron|vite))(\/|$)/.test(path),
    ),
  ).toEqual([]);
  for (const content of ['templates', 'resources'])
    expect(readTree(join(resources, content))).toEqual(readTree(join(ROOT, content)));
  expect(existsSync(join(resources, 'app.asar.unpacked/out/main/simulation-worker.js'))).toBe(true);

  // Plain Node cannot read the archive, so a page is written next to the unpacked files.
  writeTree(resources, { 'app.asar.unpacked/out/renderer/index.html': '<script>' });
  await verifyInstallation(join(resources, 'app.asar.unpacked/out/main/cli.js'));
});
