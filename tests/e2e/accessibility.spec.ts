import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { getPanel, runPaletteQuery } from '../support/editing';
import { expect, test } from '../support/studio';

async function listSeriousViolations(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('axe finds no serious violation in either theme', async ({ page, studio }) => {
  await studio.open({ template: null });
  const sandbox = page.getByRole('button', { name: /^Sandbox/ });
  await sandbox.waitFor();
  expect(await listSeriousViolations(page)).toEqual([]);
  await sandbox.click();
  await expect(getPanel(page, 'world').locator('canvas').first()).toBeVisible();
  await runPaletteQuery(page, 'savanna');
  expect(await listSeriousViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Add range' }).press('Enter');
  expect(await listSeriousViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Add range' })).toBeFocused();
  await runPaletteQuery(page, '>Dark and Light');
  expect(await listSeriousViolations(page)).toEqual([]);
  await runPaletteQuery(page, '>World Alone');
  await expect(page.getByRole('tree')).toBeHidden();
  expect(await listSeriousViolations(page)).toEqual([]);
  expect((await page.consoleMessages()).map((message) => message.text()).join()).not.toContain('svelte.dev');
});
