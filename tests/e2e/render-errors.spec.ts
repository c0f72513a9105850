import { test as plainTest } from '@playwright/test';
import { watchPageErrors } from '../support/browser';
import { createSmallWorldPreferences } from '../support/editing';
import { expect, test } from '../support/studio';
import { StudioProcess } from '../support/studio-process';
import { waitForFinalFrame, getWorldMap } from '../support/world-view';

plainTest('a shader that fails to compile is shown, and logged as an error', async ({ page }) => {
  const errors: string[] = [];
  await watchPageErrors(page, (error) => errors.push(error));
  await page.route('**/painter.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('float gridLine(', 'float renamed(') });
  });
  const studio = new StudioProcess();
  try {
    await page.goto(await studio.start({ preferences: createSmallWorldPreferences(studio) }));
    await expect(page.getByText(/^A shader failed to compile.*gridLine/s)).toBeVisible();
    await expect(getWorldMap(page)).toHaveCount(0);
    expect(errors).toContainEqual(expect.stringContaining('gridLine'));
  } finally {
    await studio.dispose();
  }
});

test('the view names its limit for a side, and draws a map that is within it', async ({ page, studio }) => {
  const formatGame = (size: string) =>
    JSON.stringify({ id: 'sandbox', worlds: [{ id: 'surface', environment: 'earth', size }] });
  await studio.open({ files: { 'games/sandbox/game.json': formatGame('20000x8') } });
  await expect(page.getByText(/20,000×8.*at most 8,192 tiles/)).toBeVisible();
  studio.write('games/sandbox/game.json', formatGame('8192x4'));
  await waitForFinalFrame(page);
});
