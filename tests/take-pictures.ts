// Regenerates the manual's screenshots from the built studio: `npm run pictures`, optionally with names to select.
import { join } from 'node:path';
import { ROOT } from './support/cli';
import { driveStudio } from './support/drive-studio';
import { runPaletteQuery } from './support/editing';
import { getCanvasPoint, getWorldMap } from './support/world-view';

const ENVIRONMENTS = {
  sandbox: { earth: 'Earth' },
  'real-earth': { 'real-earth': '' },
  'full-magic': { 'magical-earth': 'Magical Earth', cave: 'Caves', ether: 'Ether' },
  'extra-solar': { silicon: 'Silicon world', 'red-planet': 'Red planet', 'gas-giant': 'Gas giant' },
};

const isRequested = (name) => process.argv.length <= 2 || process.argv.includes(name);
const getScreenshotOptions = (name) => ({ path: join(ROOT, `docs/pictures/${name}.jpg`), quality: 88 });

async function waitForRender(page) {
  // Waits long enough for a pending world request to have started.
  await page.waitForTimeout(4000);
  await getWorldMap(page).and(page.locator('[data-settled=true]')).waitFor({ timeout: 120_000 });
}

if (isRequested('studio')) {
  await driveStudio({ width: 1920, height: 1080, template: 'sandbox' }, async (page) => {
    await waitForRender(page);
    await runPaletteQuery(page, 'savanna');
    await page.mouse.click(...(await getCanvasPoint(getWorldMap(page), 0.4, 0.53)));
    await page.mouse.move(0, 0);
    await getWorldMap(page).blur();
    await waitForRender(page);
    await page.screenshot(getScreenshotOptions('studio'));
  });
}

for (const [template, environments] of Object.entries(ENVIRONMENTS)) {
  const requested = Object.entries(environments).filter(([name]) => isRequested(name));
  if (requested.length === 0) continue;
  await driveStudio({ width: 1640, height: 840, template }, async (page) => {
    for (const [name, title] of requested) {
      await waitForRender(page);
      if (title) await runPaletteQuery(page, title);
      await page.mouse.move(0, 0);
      await waitForRender(page);
      await getWorldMap(page).screenshot(getScreenshotOptions(name));
    }
  });
}
