import { getPanel, saveAllChanges } from '../support/editing';
import { expect, test } from '../support/studio';

test('a warning is accepted with a reason while others still show', async ({ page, studio }) => {
  const files = { 'worlds/collections/moor/biomes.json': '[{ "id": "heath", "tags": ["is_watr", "is_dri"] }]' };
  await studio.open({ template: 'empty', files });
  await page.getByRole('button', { name: '2 warnings' }).click();
  await expect(page.getByRole('tab', { name: 'Problems 2' })).toBeVisible();
  await page.getByRole('button', { name: 'Accept this warning…' }).first().click();
  await page.getByRole('dialog').getByRole('textbox').fill('Our own tag');
  await page.keyboard.press('Enter');
  await expect(getPanel(page, 'problems').getByRole('listitem')).toHaveText([/is_dri/]);
  await getPanel(page, 'problems').getByRole('button', { name: 'Fix' }).click();
  await saveAllChanges(page);
  expect(studio.read('hexloom.json')).toContain('Our own tag');
  expect(studio.read('worlds/collections/moor/biomes.json')).toContain('["is_watr", "is_dry"]');
});
