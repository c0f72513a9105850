import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { saveAllChanges, getPanel, createSmallWorldPreferences } from '../support/editing';
import { getButton } from '../support/forms';
import { expect, test } from '../support/studio';
import { waitForFinalFrame, getCanvasPoint, getWorldMap } from '../support/world-view';

test('Make it … changes as many hexes as it says, in the file that Edit in selects', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await waitForFinalFrame(page);
  await page.mouse.click(...(await getCanvasPoint(getWorldMap(page))));
  const inspector = getPanel(page, 'inspector');
  const [, changedHexes] = /That changes (\d+ hex)/.exec(await inspector.getByText(/That changes/).innerText());

  await inspector.getByRole('radio', { name: 'Pack' }).click();
  await getButton(inspector, /^Make it /).click();
  await page.getByRole('tab', { name: 'Consequences' }).click();
  await expect(getPanel(page, 'consequences').getByText(/changed$/)).toHaveText(new RegExp(`^\\s*${changedHexes}`));
  await saveAllChanges(page);
  expect(JSON.parse(studio.read('games/sandbox/data/biomes.json')).biomes[0]).toHaveProperty('id');
  expect(existsSync(join(studio.project, 'worlds/earth/biomes.json'))).toBe(false);
});
