import { expect, test } from 'vitest';
import { createFormWorkspace } from '../../../tests/support/form-workspace';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { createBiomeForm } from '../../components/biomes/biome-forms';
import { compareCells, createBiomeTableColumns, stageCellEdits } from './table-columns';

const BIOMES = 'worlds/earth/biomes.json';

function createTable(biomes) {
  const workspace = createFormWorkspace(createTemplateProject('sandbox', { [BIOMES]: biomes }));
  const getColumn = (label) =>
    createBiomeTableColumns(workspace.environment.environment).find((column) => column.label === label);
  const getBiome = (id) => workspace.environment.biomes.find(({ value }) => value.id === id);
  return {
    workspace,
    getBiome,
    readCells: (ids, label) => ids.map((id) => getColumn(label).read(getBiome(id).value)),
    setCells(ids, label, value) {
      const forms = ids.map((id) => createBiomeForm(workspace, workspace.environment, getBiome(id), 'environment'));
      workspace.applyChecked(stageCellEdits(workspace.edit(), forms, getColumn(label), value).build('Edit'));
    },
  };
}

test('a column of game data holds and sorts values of any type', () => {
  const ids = ['desert', 'savanna', 'bog', 'tundra', 'ocean'];
  const values = ['impassable', 10, true, undefined, 2];
  const table = createTable(ids.map((id, index) => ({ id, cost: values[index] })));
  expect(
    table
      .readCells(ids, 'cost')
      .map((value) => [value])
      .sort(([a], [b]) => compareCells(a, b))
      .flat(),
  ).toEqual([undefined, 2, 10, 'impassable', true]);
});

test('a game key with the label of a built-in column has its own column', () => {
  const { workspace } = createTable([{ id: 'desert', Priority: 1 }]);
  const columns = createBiomeTableColumns(workspace.environment.environment).filter(
    ({ label }) => label === 'Priority',
  );
  expect(new Set(columns.map(({ id }) => id)).size).toBe(2);
});

test('clearing several cells edits the right entries, although it removes an earlier one', () => {
  const table = createTable([
    { id: 'desert', climate: { slope: [0.1, 1] } },
    { id: 'savanna', climate: { slope: [0.2, 0.5] } },
    { id: 'bog', climate: { slope: [0.3, 0.6] } },
  ]);
  table.setCells(['desert', 'savanna'], 'Slope from', undefined);
  const slopes = ['desert', 'savanna', 'bog'].map((id) => table.getBiome(id).value.climate.slope);
  expect(slopes).toEqual([undefined, [0, 0.5], [0.3, 0.6]]);
});

test('a bulk edit that would overwrite nested game data is rejected', () => {
  const table = createTable([
    { id: 'desert', cost: 2 },
    { id: 'savanna', cost: { foot: 1 } },
  ]);
  expect(() => table.setCells(['desert', 'savanna'], 'cost', 3)).toThrow(/other keys in Savanna/);
  expect(() => table.setCells(['desert', 'savanna'], 'cost.foot', 3)).toThrow(/value 2 in Desert/);
});
