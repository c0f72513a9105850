import { expect, type Locator, type Page } from '@playwright/test';
import { getPanel } from './editing';

export const getEditorPanel = (page: Page) => getPanel(page, 'editor');

export const getButton = (container: Page | Locator, name: string | RegExp) =>
  container.getByRole('button', { name, exact: true });

export async function enterText(container: Page | Locator, name: string, text: string) {
  const box = container.getByRole('textbox', { name, exact: true });
  await box.fill(text);
  await box.press('Enter');
}

export async function selectOption(page: Page, select: Locator, option: string | RegExp) {
  await select.click();
  await page.getByRole('option', { name: option }).first().click();
}

/**
 * Returns the row of the biome `name` in the environment or collection editor. The row's text ends with the biome's
 * percentage.
 */
export const getBiomeRow = (page: Page, name: string) =>
  getEditorPanel(page)
    .getByRole('list', { name: /biomes$/ })
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) });

export async function readBiomePercent(page: Page) {
  await expect(page.getByTestId('biome-share')).toContainText('%');
  return Number(/[\d.]+/.exec(await page.getByTestId('biome-share').innerText())![0]);
}

/** Presses the centre of `handle`, and moves the pointer by `deltaX` and `deltaY` pixels without releasing it. */
export async function startDrag(page: Page, handle: Locator, deltaX: number, deltaY = 0) {
  await handle.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await handle.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + deltaX, y + height / 2 + deltaY, { steps: 3 });
}

export async function dragHandle(page: Page, handle: Locator, deltaX: number, deltaY = 0) {
  // Waits for animations to end, because the bounding box of a moving row would be outdated.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ effect, playState }) => playState !== 'running' || effect.getTiming().iterations === Infinity),
  );
  await handle.hover();
  await startDrag(page, handle, deltaX, deltaY);
  await page.mouse.up();
}
