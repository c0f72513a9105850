import { describe, expect, test, vi } from 'vitest';
import { openWorkspace } from '../../tests/support/workspace';

const BIOMES = 'worlds/collections/example/biomes.json';
const BIOMES_TEXT = `{ "name": "Example", "biomes": [
  { "id": "first", "name": "First" },
  { "id": "second", "name": "Second" }
] }`;
const COLLECTION = { kind: 'collection', id: 'example' };
const [FIRST, SECOND] = ['first', 'second'].map((id) => ({ kind: 'biome', id, collection: 'example' }));

const openExample = () =>
  openWorkspace({
    [BIOMES]: BIOMES_TEXT,
    'worlds/moon/manifest.json': '{ "id": "moon", "name": "Moon", "subscribes": ["example"] }',
  });

describe('selection', () => {
  test('selecting an entity shows the editor and targets its definition', async () => {
    const workspace = await openExample();
    workspace.dock = { show: vi.fn(), dispose: vi.fn() };
    workspace.select(SECOND);
    expect(workspace.selectionDescriptor.name).toBe('Second');
    expect(workspace.navigation.textTarget).toMatchObject({ location: { file: BIOMES, line: 3 }, exact: false });
    expect(workspace.dock.show).toHaveBeenCalledExactlyOnceWith('editor');
  });

  test('selecting a biome of an environment activates that environment', async () => {
    const workspace = await openExample();
    expect(workspace.environmentId).not.toBe('moon');
    workspace.select({ kind: 'biome', id: 'first', environment: 'moon' });
    expect(workspace.environmentId).toBe('moon');
  });

  test('a deleted environment falls back to the default, and undo restores it', async () => {
    const workspace = await openExample();
    const defaultId = workspace.environmentId;
    workspace.select({ kind: 'environment', id: 'moon' });
    workspace.apply(workspace.edit().delete('worlds/moon/manifest.json').build('Delete'));
    expect([workspace.environmentId, workspace.selectionDescriptor]).toEqual([defaultId, undefined]);
    workspace.undo();
    expect([workspace.environmentId, workspace.selectionDescriptor.name]).toEqual(['moon', 'Moon']);
  });
});

describe('history', () => {
  test('back and forward visit each distinct selection, and stop at the ends', async () => {
    const workspace = await openExample();
    for (const selection of [COLLECTION, FIRST, FIRST, SECOND]) workspace.select(selection);
    const visitedIds = ['back', 'back', 'back', 'forward', 'forward', 'forward'].map((direction) => {
      workspace.navigation.navigateHistory(direction);
      return workspace.selection.id;
    });
    expect(visitedIds).toEqual(['first', 'example', 'example', 'first', 'second', 'second']);
  });

  test('a new selection clears the forward stack', async () => {
    const workspace = await openExample();
    const { navigation } = workspace;
    for (const selection of [COLLECTION, FIRST]) workspace.select(selection);
    navigation.navigateHistory('back');
    expect([navigation.canNavigate('back'), navigation.canNavigate('forward')]).toEqual([false, true]);
    workspace.select(SECOND);
    expect([navigation.canNavigate('back'), navigation.canNavigate('forward')]).toEqual([true, false]);
  });
});

describe('text view', () => {
  test('revealing a location selects its entity, opens the text view and adds a history entry', async () => {
    const workspace = await openExample();
    const { navigation } = workspace;
    navigation.editorView.value = 'form';
    workspace.select(FIRST);
    workspace.reveal({ file: BIOMES, line: 3, column: 7 });
    expect(workspace.selection).toEqual(SECOND);
    expect(navigation.editorView.value).toBe('both');
    expect(navigation.textTarget).toEqual({
      location: { file: BIOMES, line: 3, column: 7, endLine: 3, endColumn: 7 },
      exact: true,
    });
    navigation.navigateHistory('back');
    expect(workspace.selection).toEqual(FIRST);
  });

  test('the cursor changes the selection, but neither the text target nor the history', async () => {
    const workspace = await openExample();
    const { navigation } = workspace;
    workspace.select(FIRST);
    navigation.followCursor({ file: BIOMES, line: 3, column: 7 });
    expect(workspace.selection).toEqual(SECOND);
    expect(navigation.textTarget.location.line).toBe(2);
    expect(navigation.canNavigate('back')).toBe(false);
  });

  test('the cursor does not replace a file selection', async () => {
    const workspace = await openExample();
    workspace.select({ kind: 'file', id: BIOMES, file: BIOMES });
    workspace.navigation.followCursor({ file: BIOMES, line: 3, column: 7 });
    expect(workspace.selection.kind).toBe('file');
  });
});
