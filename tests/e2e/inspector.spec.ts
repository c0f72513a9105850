import type { Page } from '@playwright/test';
import { getEditorText, getPanel, saveAllChanges } from '../support/editing';
import { expect, test } from '../support/studio';

const game = { id: 'sandbox', worlds: [{ id: 'surface', environment: 'earth', size: '48x30', seed: 3 }] };
const files = { 'games/sandbox/game.json': JSON.stringify(game) };

test.use({ viewport: { width: 1600, height: 900 } });

/** Simulates to turn 24 and selects the tile of the latest wildfire, which has vegetation. */
async function selectWildfireTile(page: Page) {
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await expect(getPanel(page, 'inspector')).toContainText('achieved / asked');
  await page.getByRole('textbox', { name: 'Turn' }).fill('24');
  await page.keyboard.press('Enter');
  await page.getByRole('tab', { name: 'Events' }).click();
  await page
    .getByRole('button', { name: /^Turn \d+ Wildfire/ })
    .first()
    .click();
}

test('a hex says why it has its biome, and the suggested change flips it', async ({ page, studio }) => {
  await studio.open({ template: 'sandbox', files });
  await selectWildfireTile(page);
  const inspector = getPanel(page, 'inspector');
  await expect(inspector.getByRole('img', { name: 'Temperature by turn' })).toBeVisible();
  await expect(inspector.getByRole('list', { name: 'Causes of its climate' })).toContainText('sea level averages');

  const suggestion = inspector.getByRole('button', { name: /^Make it / });
  const runnerUp = (await suggestion.innerText()).replace('Make it ', '').trim();
  const editCount = (await inspector.getByText(/That changes/).innerText()).match(/Set /g).length;
  await suggestion.click();
  const winner = inspector.getByRole('group', { name: `Winner: ${runnerUp}` });
  await expect(inspector.getByRole('heading', { level: 2 })).toContainText(runnerUp);
  await saveAllChanges(page);
  expect(JSON.parse(studio.read('worlds/earth/biomes.json')).biomes).toHaveLength(editCount);
  await winner.getByRole('button', { name: /^biomes\.json:\d+/ }).click();
  await expect(getEditorText(page)).toContainText(runnerUp);
});

test('a forced event happens on the hex, is charted, and can be taken back', async ({ page, studio }) => {
  await studio.open({ template: 'sandbox', files });
  await selectWildfireTile(page);
  const inspector = getPanel(page, 'inspector');
  const eruption = inspector.getByRole('button', { name: /^Eruption/ });
  await expect(eruption).toContainText(/\b0%/);

  await inspector.getByRole('button', { name: 'Force an event here' }).click();
  await page.getByRole('menuitem', { name: 'Eruption' }).click();
  await expect(eruption).toContainText('90%');
  await eruption.click();
  await expect(inspector.getByRole('img', { name: 'Eruption by turn' })).toBeVisible();

  await page.getByRole('button', { name: 'Take back this forced event' }).click();
  await expect(eruption).toContainText(/\b0%/);
});
