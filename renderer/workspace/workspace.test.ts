import { flushSync } from 'svelte';
import { describe, expect, test, vi } from 'vitest';
import { openWorkspace } from '../../tests/support/workspace';
import { showToast, getOpenToasts } from '../ui/widgets/toasts.svelte';

const MANIFEST = 'worlds/earth/manifest.json';

const buildInvalidEdit = (workspace) => workspace.edit().set(MANIFEST, ['subscribes'], ['missing']).build('Subscribe');
const buildRenameEdit = (workspace) => workspace.edit().set(MANIFEST, ['name'], 'Terra').build('Rename');

function captureError(operation) {
  try {
    operation();
  } catch (error) {
    return error;
  }
  throw new Error('`operation` did not throw.');
}

describe('validated edits', () => {
  test('a valid edit is applied', async () => {
    const workspace = await openWorkspace();
    workspace.applyChecked(buildRenameEdit(workspace));
    expect(workspace.environment.entry.name).toBe('Terra');
  });

  test('an edit that adds an error is rejected, and can be forced', async () => {
    const workspace = await openWorkspace();
    const error = captureError(() => workspace.applyChecked(buildInvalidEdit(workspace)));
    expect(error.message).toContain('adds an error');
    expect(workspace.unsaved).toEqual([]);
    error.actions[0].run();
    expect(workspace.steps.done).toEqual(['Subscribe']);
  });

  test('a rejected edit cannot be forced after its file changes', async () => {
    const workspace = await openWorkspace();
    const error = captureError(() => workspace.applyChecked(buildInvalidEdit(workspace)));
    workspace.apply(buildRenameEdit(workspace));
    expect(() => error.actions[0].run()).toThrow('its file has changed');
    expect(workspace.steps.done).toEqual(['Rename']);
  });
});

test('a mod cannot change its base pack until the base pack is activated', async () => {
  const workspace = await openWorkspace();
  const { id: baseId } = workspace.pack.game;
  const edit = buildRenameEdit(workspace);
  const mod = { version: '1.0.0', dependencies: { [baseId]: '*' } };
  workspace.apply(workspace.edit().write('games/frost/game.json', mod).build('Add mod'));
  workspace.select({ kind: 'pack', id: 'frost' });
  expect(workspace.getLock('games/frost/game.json')).toBeUndefined();

  const error = captureError(() => workspace.apply(edit));
  expect(workspace.steps.done).toEqual(['Add mod']);
  error.actions[0].run();
  expect(workspace.packId).toBe(baseId);
  workspace.apply(edit);
  expect(workspace.steps.done).toEqual(['Add mod', 'Rename']);
});

test('an error toast is dismissed when the diagnostic that it reports is resolved', async () => {
  const workspace = await openWorkspace();
  workspace.apply(buildInvalidEdit(workspace));
  const diagnostic = await vi.waitUntil(() => workspace.diagnostics.find(({ file }) => file === MANIFEST), 30_000);
  showToast('Export failed', { severity: 'error', causes: [diagnostic] });
  flushSync();
  expect(getOpenToasts()).toHaveLength(1);
  workspace.undo();
  await vi.waitUntil(() => getOpenToasts().length === 0, 30_000);
});

test('a state class has one instance per workspace', async () => {
  class ExampleState {}
  const [workspace, otherWorkspace] = [await openWorkspace(), await openWorkspace()];
  expect(workspace.use(ExampleState)).toBe(workspace.use(ExampleState));
  expect(workspace.use(ExampleState)).not.toBe(otherWorkspace.use(ExampleState));
});

test('closing a workspace calls each disposer once and dismisses its error toasts', async () => {
  const workspace = await openWorkspace();
  const disposer = vi.fn();
  workspace.addDisposers(disposer);
  showToast('Export failed', { severity: 'error' });
  workspace.dispose();
  workspace.dispose();
  expect(disposer).toHaveBeenCalledOnce();
  expect([workspace.isClosed, getOpenToasts()]).toEqual([true, []]);
});
