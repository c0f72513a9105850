import { createSmallWorldPreferences, getPanel, runPaletteQuery, saveAllChanges } from '../support/editing';
import { enterText } from '../support/forms';
import { expect, test } from '../support/studio';

test('the biome table edits every row that matches its filter', async ({ page, studio }) => {
  await studio.open({ files: { 'worlds/earth/biomes.json': '[]' }, preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'Savanna');
  await page.getByRole('tab', { name: 'Biome table' }).click();
  const table = getPanel(page, 'biome-table');
  await table.getByRole('textbox', { name: 'Filter the table' }).fill('is_wetland');
  await table.getByRole('checkbox', { name: 'Tick all' }).click();
  await enterText(table, 'Bog, fauna', '5');
  await saveAllChanges(page);
  const changed = JSON.parse(studio.read('worlds/earth/biomes.json')).filter((biome) => biome.fauna_capacity === 0.05);
  expect(changed.map(({ id }) => id)).toEqual(expect.arrayContaining(['bog', 'swamp']));
});
