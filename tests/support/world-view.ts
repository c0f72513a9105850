import { expect, type Locator, type Page } from '@playwright/test';

export const getWorldMap = (page: Page, name = 'World map') => page.getByLabel(name, { exact: true });

export const readRenderCounter = async (map: Locator, name: 'draws' | 'bakes' | 'calls' | 'triangles') =>
  Number(await map.getAttribute(`data-${name}`));

/** Waits until the simulation has responded and the frame is drawn at full detail. */
export async function waitForFinalFrame(page: Page, map = getWorldMap(page)) {
  await expect(async () => {
    const draws = await readRenderCounter(map, 'draws');
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect(await page.locator('[data-turn]').getAttribute('aria-busy')).toBe('false');
    expect(await map.getAttribute('data-settled')).toBe('true');
    expect(await readRenderCounter(map, 'draws')).toBe(draws);
  }).toPass({ intervals: [50] });
}

/** Returns the canvas downsampled to `side` × `side` RGBA pixels. */
export const readCanvasPixels = (map: Locator, side = 64): Promise<number[][]> =>
  map.evaluate((canvas: HTMLCanvasElement, side) => {
    const context = new OffscreenCanvas(side, side).getContext('2d')!;
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, side, side);
    const { data } = context.getImageData(0, 0, side, side);
    return Array.from({ length: side * side }, (_, pixel) => [...data.subarray(4 * pixel, 4 * pixel + 4)]);
  }, side);

export const computePixelFraction = (pixels: number[][], predicate: (pixel: number[]) => boolean) =>
  pixels.filter(predicate).length / pixels.length;

export const computeChangedFraction = (before: number[][], after: number[][]) =>
  before.filter((pixel, index) =>
    pixel.some((channel, channelIndex) => Math.abs(channel - after[index][channelIndex]) > 12),
  ).length / before.length;

/** Returns the page coordinates at `xFraction` of the canvas's width and `yFraction` of its height. */
export async function getCanvasPoint(map: Locator, xFraction = 0.5, yFraction = 0.5): Promise<[number, number]> {
  const box = (await map.boundingBox())!;
  return [Math.round(box.x + xFraction * box.width), Math.round(box.y + yFraction * box.height)];
}

export const getTileStatus = (page: Page) => page.getByRole('group', { name: 'Hex', exact: true });

/** Returns the column and row that the status bar shows. */
export const readStatusCoordinate = async (page: Page) => /\d+, \d+/.exec(await getTileStatus(page).innerText())![0];
