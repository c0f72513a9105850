import { getPanel, runPaletteQuery, saveAllChanges } from '../support/editing';
import { expect, test } from '../support/studio';

test('a path that does not exist leaves the open project and its undo history unchanged', async ({ page, studio }) => {
  const files = { 'worlds/collections/moor/biomes.json': '[{ "id": "heath", "tags": ["is_watr", "is_dri"] }]' };
  await studio.open({ template: 'empty', files });
  await page.getByRole('button', { name: '2 warnings' }).click();
  await page.getByRole('button', { name: 'Accept this warning…' }).first().click();
  await page.getByRole('dialog').getByRole('textbox').fill('Our own tag');
  await page.keyboard.press('Enter');
  await expect(getPanel(page, 'problems').getByRole('listitem')).toHaveText([/is_dri/]);
  await getPanel(page, 'problems').getByRole('button', { name: 'Fix' }).click();
  await saveAllChanges(page);
  // The undo leaves an unsaved change.
  await page.keyboard.press('ControlOrMeta+z');
  await runPaletteQuery(page, '>Open Project');
  await page.getByRole('textbox', { name: 'Path' }).fill(`${studio.directory}/nowhere`);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: "Don't save" }).click();
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('nowhere');
  await expect(getPanel(page, 'problems').getByRole('listitem')).toHaveText([/is_dri/]);
  await expect(page.getByRole('button', { name: 'Undo “Accept a warning”' })).toBeEnabled();
});
