import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cancelExport, exportProgress, runExport } from '@shared/api/rpc/export-calls';
import { mirrorDrafts, openProject } from '@shared/api/rpc/project-calls';
import { CLI } from '../../../tests/support/cli';
import { createProjectOnDisk } from '../../../tests/support/cli-project';
import { readTree, writeTree } from '../../../tests/support/scratch';
import { waitForNotification, openWindow } from '../../../tests/support/window';

const WORLD = { seed: 1, width: 32, height: 20, turns: 0 };

test('a cancelled export writes nothing, and the next one contains only saved content', async () => {
  const { project, resolvePath } = createProjectOnDisk();
  const window = openWindow();
  await window.call(openProject, { path: project });
  const request = { format: 'tiles' as const, out: resolvePath('tiles.json') };
  const endless = window.call(runExport, { ...request, world: { ...WORLD, turns: 1_000_000 } });
  await waitForNotification(window, exportProgress);
  await window.call(cancelExport, {});
  expect([await endless, fs.existsSync(request.out)]).toEqual([null, false]);

  await window.call(mirrorDrafts, { changes: [{ path: 'worlds/earth/biomes.json', text: '[{ "id": "unsaved" }]' }] });
  await window.call(runExport, { ...request, world: WORLD });
  expect(fs.readFileSync(request.out, 'utf8')).toMatch(/^(?!.*"unsaved").*"desert"/);
});

test.skipIf(process.platform === 'win32')('a partial write leaves the previous export unchanged', () => {
  const { project, resolvePath } = createProjectOnDisk();
  const directory = writeTree(resolvePath('releases'), { 'pack.zip': 'last release' });
  const command = [process.execPath, CLI, 'export', project, '--out', `${directory}/pack.zip`];
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], { encoding: 'utf8' });
  expect(stderr).toContain('pack.zip is larger than this disk lets a file be');
  expect(readTree(directory)).toEqual({ 'pack.zip': 'last release' });
});
