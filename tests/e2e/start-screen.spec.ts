import { getPanel, runPaletteQuery } from '../support/editing';
import { expect, test } from '../support/studio';

test('one click on a template opens a large world view, and the project is then listed as recent', async ({
  page,
  studio,
}) => {
  await studio.open({ template: null });
  await page.getByRole('button', { name: /^Sandbox/ }).click();
  await expect(getPanel(page, 'world').locator('canvas').first()).toBeVisible();
  await runPaletteQuery(page, 'savanna');
  expect((await getPanel(page, 'world').boundingBox()).width).toBeGreaterThan(600);

  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: 'Close Project' }).click();
  await expect(page.getByRole('button', { name: /Sandbox Opened just now/ })).toBeVisible();
  expect((await page.consoleMessages()).map((message) => message.text()).join()).not.toContain('svelte.dev');
});
