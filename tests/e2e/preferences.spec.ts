import { getPanel, runPaletteQuery } from '../support/editing';
import { expect, test } from '../support/studio';

test('layout, selection and shortcuts persist across a reload', async ({ page, studio }) => {
  const files = { 'worlds/collections/moor/biomes.json': '[{ "id": "heath", "name": "Heath" }]' };
  await studio.open({ template: 'empty', files });
  await runPaletteQuery(page, 'Heath');
  const title = getPanel(page, 'editor').getByRole('heading', { level: 2 }).first();
  await expect(title).toHaveText('Heath');

  await page.keyboard.press('ControlOrMeta+,');
  await page.getByRole('button', { name: 'Undo History' }).press('Enter');
  await page.keyboard.press('F8');
  await page.getByRole('button', { name: 'Done' }).press('Enter');
  await page.keyboard.press('F8');
  await expect(getPanel(page, 'history')).toBeVisible();

  await expect.poll(() => studio.read('../data/preferences.json')).toContain('"activeView":"history"');
  await page.reload();
  await expect(getPanel(page, 'history')).toBeVisible();
  await expect(title).toHaveText('Heath');
  await page.keyboard.press('ControlOrMeta+Shift+e');
  await expect(getPanel(page, 'history')).toBeHidden();
  await page.keyboard.press('F8');
  await expect(getPanel(page, 'history')).toBeVisible();
});
