import { expect, test, vi } from 'vitest';
import { openWorkspace } from '../../../tests/support/workspace';
import { ExplorerState } from './explorer-state.svelte';

const TROPICAL = 'worlds/collections/tropical/biomes.json';
const SAVANNA = { kind: 'biome', id: 'savanna', collection: 'tropical' };

async function openExplorer() {
  const workspace = await openWorkspace();
  const explorer = workspace.use(ExplorerState);
  const findRow = (name) => explorer.rows.find(({ node }) => node.descriptor.name === name);
  return { workspace, explorer, findRow };
}

test('expanding a group lists its children, and collapsing it hides them', async () => {
  const { workspace, explorer, findRow } = await openExplorer();
  const { key } = findRow('Collections');
  const countChildren = () => explorer.rows.filter(({ parentKey }) => parentKey === key).length;
  expect(countChildren()).toBe(0);
  explorer.setOpen([key], true);
  expect(countChildren()).toBe(workspace.project.collections.length);
  explorer.setOpen([key], false);
  expect(countChildren()).toBe(0);
});

test('a filter lists the matches and their ancestors, even in collapsed groups', async () => {
  const { explorer } = await openExplorer();
  explorer.filter = ' SAVANNA ';
  const parentKeys = new Set(explorer.rows.map(({ parentKey }) => parentKey));
  const leaves = explorer.rows.filter(({ key }) => !parentKeys.has(key)).map(({ node }) => node.selection);
  expect(leaves).toContainEqual(SAVANNA);
  expect(leaves.filter(({ id }) => !id.includes('savanna'))).toEqual([]);
  explorer.filter = 'no such name';
  expect(explorer.rows).toEqual([]);
});

test('revealing the selection expands its ancestors', async () => {
  const { workspace, explorer } = await openExplorer();
  workspace.select(SAVANNA);
  const key = explorer.expandToSelection();
  expect(explorer.rows.find((row) => row.key === key).node.selection).toEqual(SAVANNA);
});

test('an unsaved entity marks its row and a collapsed ancestor, but no sibling', async () => {
  const { workspace, explorer, findRow } = await openExplorer();
  workspace.apply(workspace.edit().setField(TROPICAL, 'savanna', ['priority'], 7).build('Set priority'));
  await vi.waitUntil(() => explorer.hasMark('unsaved', findRow('Collections')), 30_000);
  expect(explorer.hasMark('unsaved', findRow('Lenses'))).toBe(false);

  workspace.select(SAVANNA);
  explorer.expandToSelection();
  const biomeRows = explorer.rows.filter(({ node }) => node.selection?.collection === 'tropical');
  expect(biomeRows.length).toBeGreaterThan(1);
  expect(biomeRows.filter((row) => explorer.hasMark('unsaved', row)).map(({ node }) => node.selection)).toEqual([
    SAVANNA,
  ]);
});
