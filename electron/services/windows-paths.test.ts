import fs from 'node:fs';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportBundle } from '@shared/authoring/bundles/export-bundle';
import { browseDirectory, listRecentProjects } from '@shared/api/rpc/app-calls';
import { previewExport } from '@shared/api/rpc/export-calls';
import * as calls from '@shared/api/rpc/project-calls';
import { waitForNotification, openWindow } from '../../tests/support/window';
import { mountVolumes, VOLUME_ROOTS } from '../../tests/support/windows-file-system';
import { addRecentProject } from './project/recents';
import { listOutputPaths } from './export/output-paths';
import { assertSafeOutputPath, writeOutput } from './export/write-output';
import { getDataDirectory, getProjectsDirectory, toUnpackedPath } from './directories';
import { servePageFile } from './page-files';
import { importBundle } from './project/import-bundle';
import { getRecordPaths } from './project/project-records';
import { loadProject } from './project/read-project';
import { isInsideDirectory } from './project/read-directory';
import { writeStoredJson } from './stored-json';

vi.mock('node:path', () => {
  const { win32 } = process.getBuiltinModule('node:path');
  return { ...win32, default: win32 };
});
vi.mock('node:fs', async () => (await import('../../tests/support/windows-file-system')).createWindowsFs());
vi.mock('chokidar', async (importOriginal) => {
  const { createWindowsWatch } = await import('../../tests/support/windows-file-system');
  return { watch: createWindowsWatch((await importOriginal()).watch) };
});

const ROOT = 'Q:\\Games\\Sandbox';
const MANIFEST = 'worlds/a/manifest.json';

function createProject(root = ROOT) {
  fs.mkdirSync(`${root}\\worlds\\a`, { recursive: true });
  fs.writeFileSync(`${root}\\hexloom.json`, '{"format":1}');
  fs.writeFileSync(`${root}\\${MANIFEST}`, '{}');
}

async function openProject(path = ROOT) {
  const window = openWindow();
  return { window, project: await window.call(calls.openProject, { path }) };
}

beforeEach(() => {
  const nativeFs = process.getBuiltinModule('node:fs');
  const prefix = process.getBuiltinModule('node:path').join(process.getBuiltinModule('node:os').tmpdir(), 'hexloom-');
  const directory = nativeFs.realpathSync.native(nativeFs.mkdtempSync(prefix));
  onTestFinished(() => nativeFs.rmSync(directory, { recursive: true, force: true }));
  mountVolumes(directory);
  vi.stubEnv('HEXLOOM_DATA', 'Q:\\Data');
  vi.stubEnv('HEXLOOM_PROJECTS', 'Q:\\Projects');
  createProject();
});

describe('a project', () => {
  test.each(['R:\\Sandbox', 'R:\\', '\\\\server\\share\\Sandbox'])('at %s reloads external edits', async (root) => {
    createProject(root);
    const { window } = await openProject(root);
    // The first edit may precede the end of the initial scan, so only the second proves that the watch is active.
    for (const text of ['{"n":1}', '{"n":2}']) {
      const listener = vi.fn();
      void waitForNotification(window, calls.diskChanged).then(listener);
      fs.writeFileSync(`${root}\\${MANIFEST}`, text);
      await vi.waitFor(() => expect(listener).toHaveBeenCalled(), { timeout: 15_000 });
      expect(listener.mock.calls[0][0].changes).toEqual([{ path: MANIFEST, text }]);
    }
  });

  test.each(['q:\\games\\sandbox', 'Q:/Games/Sandbox/', 'Q:\\GAMES\\Sandbox\\hexloom.json'])(
    'typed as %s has the same drafts and one recent entry',
    async (typedPath) => {
      const { window } = await openProject();
      await window.call(calls.mirrorDrafts, { changes: [{ path: MANIFEST, text: '{"n":1}' }] });
      await window.call(calls.closeProject, { discardDrafts: false });
      const project = await window.call(calls.openProject, { path: typedPath });
      expect(project.path).toBe(ROOT);
      expect(project.recovered).toEqual([{ path: MANIFEST, before: '{}', after: '{"n":1}' }]);
      expect(await window.call(listRecentProjects, {})).toMatchObject([{ path: ROOT }]);
    },
  );

  test('recovers the drafts and history that 0.1.0 stored under the typed case', async () => {
    const typedPath = 'q:\\games\\sandbox';
    const draft = { path: MANIFEST, before: '{}', after: '{"n":1}' };
    writeStoredJson(`${getRecordPaths(typedPath).drafts}\\0-a.json`, [draft]);
    writeStoredJson(`${getRecordPaths(typedPath).history}\\1000.json`, [{ path: MANIFEST, text: '[]' }]);
    addRecentProject(typedPath, 'Sandbox');
    const { window, project } = await openProject();
    expect(project.recovered).toEqual([draft]);
    expect(await window.call(calls.listHistory, {})).toMatchObject([{ id: '1000' }]);
    expect(await window.call(listRecentProjects, {})).toMatchObject([{ path: ROOT }]);
  });

  test.each([ROOT, 'R:\\'])('at %s saves, creates and deletes files', async (root) => {
    createProject(root);
    const { window } = await openProject(root);
    const changes = [
      { path: 'hexloom.json', before: '{"format":1}', after: '{"format":1,"name":"A"}' },
      { path: MANIFEST, before: '{}', after: null },
      { path: 'worlds/b/manifest.json', before: null, after: '{}' },
    ];
    expect(await window.call(calls.saveProject, { changes })).toEqual({ conflicts: [] });
    expect(fs.readdirSync(`${root}\\worlds`)).toEqual(['b']);
    expect(fs.readFileSync(`${root}\\hexloom.json`, 'utf8')).toBe(changes[0].after);
  });

  test('is created from a template, and saved to another volume', async () => {
    const window = openWindow();
    const created = await window.call(calls.createProject, { template: 'sandbox', name: 'A: B' });
    expect(created.path).toBe('Q:\\Projects\\A  B');
    expect([...created.files.keys()].filter((path) => path.includes('\\'))).toEqual([]);
    const copy = await window.call(calls.saveProjectAs, { folder: 'R:\\' });
    expect(copy).toMatchObject({ path: 'R:\\', files: created.files });
  });

  test('ships its assets and lists its omitted files with forward slashes', async () => {
    const window = openWindow();
    const { path } = await window.call(calls.createProject, { template: 'sandbox', folder: 'R:\\New' });
    await window.call(calls.closeProject, { discardDrafts: true });
    for (const name of ['units.csv', '.hidden']) fs.writeFileSync(`${path}\\games\\sandbox\\data\\${name}`, 'a,b');
    await window.call(calls.openProject, { path });
    const { contents, omitted } = await window.call(previewExport, { format: 'bundle' });
    expect(contents.map((file) => file.path)).toContain('games/sandbox/data/units.csv');
    expect(omitted.map((file) => file.path)).toContain('games/sandbox/data/.hidden');
  });

  test('is imported from a bundle on a network share', async () => {
    const { path } = await openWindow().call(calls.createProject, { template: 'sandbox' });
    const bundleFile = writeOutput('\\\\server\\share\\pack.zip', exportBundle(loadProject(path))).path;
    importBundle(bundleFile, 'R:\\Imported');
    expect(loadProject('R:\\Imported').files.has('games/sandbox/game.json')).toBe(true);
  });

  test('is named when one of its directories is opened', async () => {
    await expect(openProject(`${ROOT}\\worlds\\a`)).rejects.toThrow(`the project ${ROOT}.`);
  });
});

describe('an output file', () => {
  test.each(VOLUME_ROOTS)('is written to the root of %s', (root) => {
    assertSafeOutputPath(`${root}pack.zip`, [ROOT]);
    expect(writeOutput(`${root}pack.zip`, 'zip')).toEqual({ path: `${root}pack.zip`, bytes: 3 });
  });

  test.each(['q:\\games\\SANDBOX\\Worlds\\pack.zip', 'Q:/Games/Sandbox/hexloom.json'])('is rejected at %s', (path) => {
    expect(() => assertSafeOutputPath(path, [ROOT])).toThrow('source files');
  });

  test('of a Tiled map has its tileset beside it', () => {
    expect(listOutputPaths('tiled', 'R:\\map.tmj')).toEqual(['R:\\map.tmj', 'R:\\map.tileset.png']);
  });

  test('is rejected if it would replace its input, in any letter case', () => {
    fs.writeFileSync('R:\\Base.zip', 'zip');
    expect(() => assertSafeOutputPath('r:\\base.zip', ['R:\\Base.zip'])).toThrow('is what is being read');
  });
});

test('the directory browser tells files from directories, and stops at the root', async () => {
  fs.writeFileSync('Q:\\Games\\pack.zip', '');
  fs.writeFileSync('Q:\\Games\\notes.txt', '');
  const window = openWindow();
  expect(await window.call(browseDirectory, { path: 'Q:/Games', extensions: ['zip'] })).toMatchObject({
    parent: 'Q:\\',
    entries: [
      { path: ROOT, kind: 'project' },
      { path: 'Q:\\Games\\pack.zip', kind: 'file' },
    ],
  });
  expect(await window.call(browseDirectory, { path: 'Q:\\' })).toMatchObject({ parent: null });
});

test.each([
  ['q:\\games\\sandbox\\worlds', true],
  ['Q:\\Games\\Sandbox 2', false],
  ['R:\\Games\\Sandbox', false],
  ['\\\\server\\share\\Games\\Sandbox', false],
])('%s is inside the project: %s', (path, expected) => {
  expect(isInsideDirectory(ROOT, path)).toBe(expected);
});

test('relative HEXLOOM_DATA and HEXLOOM_PROJECTS are resolved against the working directory', () => {
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue('Q:\\Work');
  onTestFinished(() => cwd.mockRestore());
  vi.stubEnv('HEXLOOM_DATA', 'data');
  vi.stubEnv('HEXLOOM_PROJECTS', '..\\projects');
  expect([getDataDirectory(), getProjectsDirectory()]).toEqual(['Q:\\Work\\data', 'Q:\\projects']);
});

test('workers load from outside the archive', () => {
  expect(toUnpackedPath('Q:\\App\\app.asar\\out\\main\\a.js')).toBe('Q:\\App\\app.asar.unpacked\\out\\main\\a.js');
});

test('a page URL cannot leave the page directory through a backslash', async () => {
  expect(await servePageFile('/..\\..\\package.json')).toMatchObject({ status: 404 });
});
