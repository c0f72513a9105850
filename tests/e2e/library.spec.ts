import { getPanel, runPaletteQuery, saveAllChanges } from '../support/editing';
import { expect, test } from '../support/studio';

test('a collection is added from the library and opened with the keyboard alone', async ({ page, studio }) => {
  await studio.open({ template: 'empty' });
  await runPaletteQuery(page, '>library');
  await page.getByRole('radio', { name: 'Environments' }).press('ArrowRight');
  await page.getByRole('button', { name: /^arctic/i }).press('Space');
  await page.getByRole('button', { name: 'Add', exact: true }).press('Enter');
  await saveAllChanges(page);
  expect(studio.read('worlds/collections/arctic/biomes.json')).toContain('"tundra"');

  await page.keyboard.press('ControlOrMeta+Shift+e');
  await expect(page.getByRole('tree')).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  const title = getPanel(page, 'editor').getByRole('heading', { level: 2 }).first();
  const biome = JSON.parse(studio.read('worlds/collections/arctic/biomes.json')).biomes[0].name;
  await expect(title).toHaveText(biome);

  await runPaletteQuery(page, '>Undo History');
  await expect(getPanel(page, 'history')).toContainText('from the library');
});
