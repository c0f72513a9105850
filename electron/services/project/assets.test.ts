import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { invertEdit } from '@shared/base/text-edits/edit';
import { Project } from '@shared/project/project';
import { deleteEntity } from '@shared/authoring/refactoring/delete';
import { renameEntity } from '@shared/authoring/refactoring/rename';
import * as calls from '@shared/api/rpc/project-calls';
import { runHexloomJson } from '../../../tests/support/cli';
import { createProjectOnDisk } from '../../../tests/support/cli-project';
import { readTree, writeTree } from '../../../tests/support/scratch';
import { waitForNotification, openWindow } from '../../../tests/support/window';
import { getRecordPaths } from './project-records';
import { pruneRetainedAssets } from './retained-assets';

const ICON = 'worlds/collections/arctic/assets/icon.png';
const MOVED_ICON = 'worlds/collections/polar/assets/icon.png';
const BINARY = Buffer.from(Array.from({ length: 100_000 }, (_, index) => index % 256));

async function openInWindow(root) {
  const window = openWindow();
  const opened = await window.call(calls.openProject, { path: root });
  const mirrorEdit = ({ changes }) =>
    window.call(calls.mirrorDrafts, { changes: changes.map(({ path, after }) => ({ path, text: after })) });
  const saveEdit = async (edit) => {
    await mirrorEdit(edit);
    expect(await window.call(calls.saveProject, { changes: edit.changes })).toEqual({ conflicts: [] });
  };
  const project = new Project({ files: opened.files });
  const rename = renameEntity(project, { kind: 'collection', id: 'arctic' }, 'polar');
  return { window, opened, project, rename, mirrorEdit, saveEdit };
}

async function openProjectWithAssets() {
  const { project: root, resolvePath } = createProjectOnDisk();
  writeTree(root, { [ICON]: BINARY, 'worlds/collections/arctic/notes.txt': 'notes', 'README.md': 'readme' });
  return { root, resolvePath, ...(await openInWindow(root)) };
}

const hasBinaryContent = (...segments) => fs.readFileSync(join(...segments)).equals(BINARY);

test('renaming a collection moves every file of its directory, by reference, and undo moves them back', async () => {
  const { root, opened, rename, saveEdit } = await openProjectWithAssets();
  const original = readTree(root);
  expect(opened.files.get(ICON).length).toBeLessThan(100);
  await saveEdit(rename);
  expect(hasBinaryContent(root, MOVED_ICON)).toBe(true);
  expect(fs.existsSync(join(root, 'worlds/collections/arctic'))).toBe(false);
  await saveEdit(invertEdit(rename));
  expect(readTree(root)).toEqual(original);
  expect(hasBinaryContent(root, ICON)).toBe(true);
});

test('an asset that a save deleted comes back from the history in a later window', async () => {
  const { root, window, project, saveEdit } = await openProjectWithAssets();
  await saveEdit(deleteEntity(project, { kind: 'collection', id: 'arctic' }));
  expect(fs.existsSync(join(root, ICON))).toBe(false);
  await window.close();

  const later = openWindow();
  const { files } = await later.call(calls.openProject, { path: root });
  const [{ id }] = await later.call(calls.listHistory, {});
  const texts = await later.call(calls.readHistory, { id });
  const changes = texts.map(({ path, text }) => ({ path, before: files.get(path) ?? null, after: text }));
  await later.call(calls.saveProject, { changes });
  expect(hasBinaryContent(root, ICON)).toBe(true);
});

test('an unsaved rename keeps its asset through a restart, even if another program deletes the original', async () => {
  const { root, window, rename, mirrorEdit } = await openProjectWithAssets();
  await mirrorEdit(rename);
  await window.close();
  fs.rmSync(join(root, ICON));
  const later = await openInWindow(root);
  await later.saveEdit({ changes: later.opened.recovered });
  expect(hasBinaryContent(root, MOVED_ICON)).toBe(true);
});

test('retained copies past the limit are removed, except those that drafts need', async () => {
  const { root, rename, mirrorEdit } = await openProjectWithAssets();
  await mirrorEdit(rename);
  const iconChanges = rename.changes.filter(({ path }) => path === MOVED_ICON);
  expect(fs.readdirSync(getRecordPaths(root).assets)).toHaveLength(2);
  pruneRetainedAssets(root, iconChanges, 0);
  const [name, ...others] = fs.readdirSync(getRecordPaths(root).assets);
  expect([hasBinaryContent(getRecordPaths(root).assets, name), others]).toEqual([true, []]);
});

test('a save that needs a missing asset writes nothing, and names the file', async () => {
  const { root, rename, saveEdit } = await openProjectWithAssets();
  const original = readTree(root);
  const unknownAsset = { path: 'games/sandbox/data/a.png', before: null, after: `sha256:${'0'.repeat(64)}:1` };
  await expect(saveEdit({ changes: [...rename.changes, unknownAsset] })).rejects.toThrow('games/sandbox/data/a.png');
  await expect(saveEdit({ changes: [{ ...unknownAsset, after: 'text' }] })).rejects.toThrow('is an asset');
  expect(readTree(root)).toEqual(original);
});

test.each([ICON, 'README.md'])('an outside change to %s is reported', async (path) => {
  const { root, window } = await openProjectWithAssets();
  const notification = waitForNotification(window, calls.diskChanged);
  writeTree(root, { [path]: 'new' });
  expect((await notification).changes).toEqual([{ path, text: expect.stringMatching(/:3$/) }]);
});

test('Save As copies assets where the drafts have them, and lists what it leaves', async () => {
  const { root, resolvePath, window, rename, mirrorEdit } = await openProjectWithAssets();
  writeTree(root, { 'engine/main.rs': '', '.git/HEAD': '' });
  await mirrorEdit(rename);
  const { omittedPaths } = await window.call(calls.saveProjectAs, { folder: resolvePath('copy') });
  expect(hasBinaryContent(resolvePath('copy'), MOVED_ICON)).toBe(true);
  expect(readTree(resolvePath('copy'))).toMatchObject({
    'README.md': 'readme',
    'worlds/collections/polar/notes.txt': 'notes',
  });
  expect(omittedPaths).toEqual(['engine']);
});

test('Save As leaves out a file that is in the way of a drafted directory', async () => {
  const { project: root, resolvePath } = createProjectOnDisk();
  writeTree(root, { 'worlds/mars': 'a file' });
  const { window, mirrorEdit } = await openInWindow(root);
  await mirrorEdit({ changes: [{ path: 'worlds/mars/manifest.json', after: '{}' }] });
  expect((await window.call(calls.saveProjectAs, { folder: resolvePath('copy') })).omittedPaths).toEqual([
    'worlds/mars',
  ]);
  expect(readTree(resolvePath('copy'))['worlds/mars/manifest.json']).toBe('{}');
});

test('Save As copies the assets of an opened bundle', async () => {
  const { root, resolvePath } = await openProjectWithAssets();
  runHexloomJson('export', root, '--out', resolvePath('pack.zip'));
  const { window } = await openInWindow(resolvePath('pack.zip'));
  expect((await window.call(calls.saveProjectAs, { folder: resolvePath('copy') })).omittedPaths).toEqual([]);
  expect(hasBinaryContent(resolvePath('copy'), ICON)).toBe(true);
});
