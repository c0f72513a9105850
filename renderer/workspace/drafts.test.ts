import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { openWorkspace, reopenWorkspace } from '../../tests/support/workspace';
import { getOpenToasts } from '../ui/widgets/toasts.svelte';

const SCRIPT = 'worlds/earth/systems/example.js';
const OTHER_SCRIPT = 'worlds/earth/systems/other.js';

const openScripts = () => openWorkspace({ [SCRIPT]: '// original', [OTHER_SCRIPT]: '// original' });
const readFromDisk = (workspace, path = SCRIPT) => readFileSync(join(workspace.path, path), 'utf8');
const writeToDisk = (workspace, text) => writeFileSync(join(workspace.path, SCRIPT), text);

function writeDraft(workspace, text, { path = SCRIPT, mergeKey } = {}) {
  workspace.apply(workspace.edit().write(path, text).build(text), mergeKey);
}

describe('undo history', () => {
  test('undo and redo restore texts, and a new edit clears the redo stack', async () => {
    const workspace = await openScripts();
    writeDraft(workspace, '// first');
    writeDraft(workspace, '// second');
    workspace.undo();
    workspace.undo();
    expect(workspace.unsaved).toEqual([]);
    expect(workspace.steps).toEqual({ done: [], undone: ['// first', '// second'] });
    workspace.redo();
    expect(workspace.unsaved).toEqual([{ path: SCRIPT, before: '// original', after: '// first' }]);
    writeDraft(workspace, '// third');
    expect(workspace.steps).toEqual({ done: ['// first', '// third'], undone: [] });
  });

  test('edits with one merge key are one step until the gesture ends', async () => {
    const workspace = await openScripts();
    for (const text of ['// 1', '// 2']) writeDraft(workspace, text, { mergeKey: 'drag' });
    workspace.endGesture();
    for (const text of ['// 3', '// 4']) writeDraft(workspace, text, { mergeKey: 'drag' });
    expect(workspace.steps.done).toHaveLength(2);
    workspace.undo();
    expect(workspace.files.get(SCRIPT)).toBe('// 2');
  });

  test('a cancelled gesture leaves no draft and no step', async () => {
    const workspace = await openScripts();
    for (const text of ['// 1', '// 2']) writeDraft(workspace, text, { mergeKey: 'drag' });
    workspace.cancelGesture();
    expect(workspace.unsaved).toEqual([]);
    expect(workspace.steps).toEqual({ done: [], undone: [] });
  });
});

describe('saving', () => {
  test('a save writes the drafts, and undo then makes the file unsaved again', async () => {
    const workspace = await openScripts();
    writeDraft(workspace, '// edited');
    expect(readFromDisk(workspace)).toBe('// original');
    expect(await workspace.save()).toBe(true);
    expect(readFromDisk(workspace)).toBe('// edited');
    expect(workspace.unsaved).toEqual([]);
    workspace.undo();
    expect(workspace.unsaved).toEqual([{ path: SCRIPT, before: '// edited', after: '// original' }]);
  });

  test('overlapping saves do not conflict with each other', async () => {
    const workspace = await openScripts();
    writeDraft(workspace, '// first');
    const firstSave = workspace.save();
    await Promise.resolve();
    writeDraft(workspace, '// second');
    expect(await Promise.all([firstSave, workspace.save()])).toEqual([true, true]);
    expect(readFromDisk(workspace)).toBe('// second');
  });

  test('a later window recovers unsaved drafts as one undo step', async () => {
    const firstWorkspace = await openScripts();
    writeDraft(firstWorkspace, '// first');
    writeDraft(firstWorkspace, '// second');
    await vi.waitUntil(() => firstWorkspace.unacknowledgedCount === 0);
    await firstWorkspace.host.close();

    const workspace = await reopenWorkspace(firstWorkspace.path);
    expect(workspace.files.get(SCRIPT)).toBe('// second');
    expect(workspace.conflicts).toEqual([]);
    workspace.undo();
    expect(workspace.files.get(SCRIPT)).toBe('// original');
  });
});

describe('external changes', () => {
  async function openWithConflict() {
    const workspace = await openScripts();
    writeDraft(workspace, '// local');
    writeDraft(workspace, '// local', { path: OTHER_SCRIPT });
    writeToDisk(workspace, '// external');
    expect(await workspace.save()).toBe(false);
    return workspace;
  }

  test('a file with no draft follows the disk, as an undo step', async () => {
    const workspace = await openScripts();
    workspace.applyDiskChanges([{ path: SCRIPT, text: '// external' }]);
    expect(workspace.files.get(SCRIPT)).toBe('// external');
    expect(workspace.unsaved).toEqual([]);
    workspace.undo();
    expect(workspace.unsaved).toEqual([{ path: SCRIPT, before: '// external', after: '// original' }]);
  });

  test('an external change that equals the draft is no conflict', async () => {
    const workspace = await openScripts();
    writeDraft(workspace, '// same');
    workspace.applyDiskChanges([{ path: SCRIPT, text: '// same' }]);
    expect([workspace.conflicts, workspace.unsaved]).toEqual([[], []]);
  });

  test('a conflict blocks the save of every file and keeps both texts', async () => {
    const workspace = await openWithConflict();
    expect(workspace.conflicts).toEqual([{ path: SCRIPT, text: '// external' }]);
    expect(workspace.files.get(SCRIPT)).toBe('// local');
    expect([readFromDisk(workspace), readFromDisk(workspace, OTHER_SCRIPT)]).toEqual(['// external', '// original']);
    expect(getOpenToasts()).toMatchObject([{ topic: 'save', severity: 'warning' }]);
  });

  test('keeping the draft lets the next save overwrite the disk', async () => {
    const workspace = await openWithConflict();
    workspace.keepLocalVersions(workspace.conflicts);
    expect(await workspace.save()).toBe(true);
    expect(readFromDisk(workspace)).toBe('// local');
    expect(getOpenToasts()).toEqual([]);
  });

  test('taking the external text can be undone', async () => {
    const workspace = await openWithConflict();
    workspace.acceptDiskVersions(workspace.conflicts);
    expect([workspace.files.get(SCRIPT), workspace.conflicts]).toEqual(['// external', []]);
    workspace.undo();
    expect(workspace.files.get(SCRIPT)).toBe('// local');
  });

  test('a recovered draft conflicts with a file that changed after the draft began', async () => {
    const workspace = await openScripts();
    workspace.recoverDrafts([{ path: SCRIPT, before: '// older', after: '// recovered' }]);
    expect(workspace.files.get(SCRIPT)).toBe('// recovered');
    expect(workspace.conflicts).toEqual([{ path: SCRIPT, text: '// original' }]);
  });
});
