import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import {
  runPaletteQuery,
  openInTextEditor,
  getPanel,
  saveAllChanges,
  selectText,
  createSmallWorldPreferences,
} from '../support/editing';
import { expect, test } from '../support/studio';
import {
  computeChangedFraction,
  readRenderCounter,
  readStatusCoordinate,
  getTileStatus,
  readCanvasPixels,
  waitForFinalFrame,
  computePixelFraction,
  getCanvasPoint,
  getWorldMap,
} from '../support/world-view';

const isSea = ([red, green, blue, alpha]) => alpha === 255 && blue > red + 40 && blue > green;
const isLand = ([, green, blue]) => green > blue + 25;
const isMagenta = ([red, green, blue]) => red > 150 && blue > 150 && green < 90;

test('draws land and sea, draws nothing while idle, and recovers from a lost context', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  await waitForFinalFrame(page);
  const pixels = await readCanvasPixels(map);
  expect(computePixelFraction(pixels, isSea)).toBeGreaterThan(0.1);
  expect(computePixelFraction(pixels, isLand)).toBeGreaterThan(0.05);

  const draws = await readRenderCounter(map, 'draws');
  await page.mouse.move(...(await getCanvasPoint(map)));
  await expect(page.getByRole('tooltip')).toContainText(/(Elevation|Depth).*Temperature.*°C/s);
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.waitForTimeout(500);
  expect(await readRenderCounter(map, 'draws')).toBe(draws);

  // Loses the WebGL context in the middle of the next frame.
  const renderWorker = page.workers().find((worker) => worker.url().includes('painter'))!;
  await renderWorker.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = function (this: WebGL2RenderingContext) {
      this.getExtension('WEBGL_lose_context')?.loseContext();
    };
  });
  const workerClosed = renderWorker.waitForEvent('close');
  await runPaletteQuery(page, '>Next Turn');
  await workerClosed;
  await waitForFinalFrame(page);
  expect(computeChangedFraction(pixels, await readCanvasPixels(map))).toBeGreaterThan(0);
  await runPaletteQuery(page, '>Back to the Start');
  await waitForFinalFrame(page);
  expect(computeChangedFraction(pixels, await readCanvasPixels(map))).toBe(0);
});

test('picks the hex that is drawn under the pointer, from any angle, by keyboard and across the seam', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  await waitForFinalFrame(page);
  const point = await getCanvasPoint(map, 0.42, 0.45);
  await page.mouse.move(...point);
  await page.mouse.wheel(0, -600);
  await map.focus();
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowDown']) await page.keyboard.press(key);
  await waitForFinalFrame(page);
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeVisible();

  await page.mouse.click(...point);
  const outline = (await page.locator('path.selection').boundingBox())!;
  expect(outline.width).toBeLessThan(90);
  expect(Math.abs(outline.x + outline.width / 2 - point[0])).toBeLessThanOrEqual(outline.width / 2);
  expect(Math.abs(outline.y + outline.height / 2 - point[1])).toBeLessThanOrEqual(outline.height / 2);

  await page.mouse.move(0, 0);
  const [column, row] = (await readStatusCoordinate(page)).split(', ').map(Number);
  await map.focus();
  await page.keyboard.press('Alt+ArrowRight');
  await expect(getTileStatus(page)).toContainText(`${column + 1}, ${row} `);

  // The map wraps at the seam, and fills the view on both sides.
  for (let step = 0; step < 6; step++) await page.keyboard.press('+');
  for (let step = 0; step <= column; step++) await page.keyboard.press('Alt+ArrowLeft');
  await waitForFinalFrame(page);
  const columns = [];
  for (const xFraction of [0.1, 0.9]) {
    await page.mouse.move(...(await getCanvasPoint(map, xFraction)));
    columns.push(parseInt(await readStatusCoordinate(page)));
  }
  expect([columns[0] > 40, columns[1] < 8]).toEqual([true, true]);
  expect(computePixelFraction(await readCanvasPixels(map), (pixel) => pixel[3] === 255)).toBe(1);
  await page.keyboard.press('f');
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeHidden();
});

test('applies a typed colour without rebuilding the terrain, and stays visible, marked stale, while the text is invalid', async ({
  page,
  studio,
}) => {
  const biomes = { biomes: [{ id: 'deep_ocean', color: '#24527c' }] };
  await studio.open({
    files: { 'worlds/earth/biomes.json': JSON.stringify(biomes) },
    preferences: createSmallWorldPreferences(studio),
  });
  const map = getWorldMap(page);
  await openInTextEditor(page, 'worlds/earth/biomes.json');
  await selectText(page, '24527c');
  await waitForFinalFrame(page);
  const bakes = await readRenderCounter(map, 'bakes');
  const lastValidPixels = await readCanvasPixels(map);
  expect(computePixelFraction(lastValidPixels, isMagenta)).toBe(0);
  const draws = await readRenderCounter(map, 'draws');

  await page.keyboard.type('ff');
  await expect(page.getByText('Stale', { exact: true })).toBeVisible();
  await waitForFinalFrame(page);
  expect(computeChangedFraction(lastValidPixels, await readCanvasPixels(map))).toBe(0);
  expect(await readRenderCounter(map, 'draws')).toBe(draws);
  await page.keyboard.type('00ff');
  await expect(page.getByText('Stale', { exact: true })).toBeHidden();
  await expect.poll(async () => computePixelFraction(await readCanvasPixels(map), isMagenta)).toBeGreaterThan(0.05);

  const baseline = await readCanvasPixels(map);
  await map.focus();
  await page.keyboard.press('l');
  await page.keyboard.press('l');
  await expect.poll(async () => computeChangedFraction(baseline, await readCanvasPixels(map))).toBeGreaterThan(0.05);
  expect(await readRenderCounter(map, 'bakes')).toBe(bakes);
});

test('plays, steps and scrubs back to an identical image', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  const timeline = page.getByRole('group', { name: 'Timeline' });
  await waitForFinalFrame(page);
  const january = await readCanvasPixels(map);

  await timeline.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => Number(await page.locator('[data-turn]').getAttribute('data-turn'))).toBeGreaterThan(1);
  await timeline.getByRole('button', { name: 'Pause' }).click();
  await timeline.getByRole('slider').fill('17');
  await timeline.getByRole('button', { name: 'Next Turn' }).click();
  await expect(timeline).toContainText('July, year 2');
  await waitForFinalFrame(page);
  expect(computeChangedFraction(january, await readCanvasPixels(map))).toBeGreaterThan(0.05);

  await timeline.getByRole('button', { name: 'Back to the Start' }).click();
  await waitForFinalFrame(page);
  expect(computeChangedFraction(january, await readCanvasPixels(map))).toBe(0);

  const download = page.waitForEvent('download');
  await runPaletteQuery(page, '>Save a Picture');
  expect(decode(readFileSync(await (await download).path())).width).toBe(
    2 * Math.round((await map.boundingBox())!.width),
  );
});

test('saves the same bytes whatever the lens, camera, turn and things hidden', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  const readProjectFiles = () =>
    readdirSync(studio.project, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  const paintAndSave = async () => {
    await waitForFinalFrame(page);
    for (const key of ['r', 'Enter', 'b']) await map.press(key);
    await expect(page.getByRole('contentinfo')).toContainText('1 unsaved file');
    await saveAllChanges(page);
    return readProjectFiles();
  };
  await waitForFinalFrame(page);
  await map.press('Enter');
  const opened = readProjectFiles();
  const baseline = await paintAndSave();
  expect(baseline).not.toEqual(opened);
  await page.keyboard.press('ControlOrMeta+z');
  await saveAllChanges(page);

  for (const key of ['l', 'l', 'y', '.', '+', 'Shift+ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  await runPaletteQuery(page, '>Snow');
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '13');
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
  expect(await paintAndSave()).toEqual(baseline);
});

test('changes seed and size, cancels long work, and keeps a million hexes within the drawing budget', async ({
  page,
  studio,
}) => {
  test.slow();
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  await waitForFinalFrame(page);
  const first = await readCanvasPixels(map);
  await page.getByLabel('Seed', { exact: true }).fill('5');
  await page.keyboard.press('Enter');
  await expect.poll(async () => computeChangedFraction(first, await readCanvasPixels(map))).toBeGreaterThan(0.2);

  const world = getPanel(page, 'world');
  const goToTurn = async (turn: string) => {
    await page.getByRole('textbox', { name: 'Turn' }).fill(turn);
    await page.keyboard.press('Enter');
  };
  await goToTurn('100000');
  await expect(world.getByRole('progressbar', { name: /^Turn \d+ of 100000/ })).toBeVisible();
  await world.getByRole('button', { name: 'Cancel' }).click();
  await expect(world).toContainText('The simulation was cancelled');
  await waitForFinalFrame(page);
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '0');
  await goToTurn('0');

  await page.getByRole('button', { name: '48 × 30' }).click();
  await page.getByRole('button', { name: /A million hexes/ }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('contentinfo')).toContainText('1,024,000 hexes', { timeout: 60_000 });
  for (const wheel of [0, -2600]) {
    await page.mouse.move(...(await getCanvasPoint(map)));
    await page.mouse.wheel(0, wheel);
    await waitForFinalFrame(page);
    expect(await readRenderCounter(map, 'calls')).toBeLessThanOrEqual(100);
    expect(await readRenderCounter(map, 'triangles')).toBeLessThanOrEqual(1_500_000);
    expect(computePixelFraction(await readCanvasPixels(map), (pixel) => isSea(pixel) || isLand(pixel))).toBeGreaterThan(
      0.2,
    );
  }
});

test('shows two environments side by side, with one camera, and inspects the one that is clicked', async ({
  page,
  studio,
}) => {
  await studio.open({ template: 'age-of-dwarves', preferences: createSmallWorldPreferences(studio) });
  await page.getByRole('button', { name: 'Show another environment beside it' }).click();
  await page
    .getByRole('menu')
    .getByText(/cave|underground/i)
    .click();
  const [surface, cave] = [getWorldMap(page), getWorldMap(page, 'Second world map')];
  await waitForFinalFrame(page, cave);
  await waitForFinalFrame(page, surface);
  expect(computeChangedFraction(await readCanvasPixels(surface), await readCanvasPixels(cave))).toBeGreaterThan(0.3);

  await page.mouse.click(...(await getCanvasPoint(cave)));
  const inspector = getPanel(page, 'inspector');
  const tooltip = page.getByRole('tooltip');
  await page.mouse.move(...(await getCanvasPoint(cave)));
  await expect(inspector.getByRole('heading', { level: 2 })).toContainText(await tooltip.locator('strong').innerText());
  const temperature = await inspector.getByRole('definition').filter({ hasText: '°C' }).innerText();
  await expect(getTileStatus(page)).toContainText(` ${temperature} `);
  const getOutlineWidths = () =>
    page.locator('path.selection').evaluateAll((paths: SVGPathElement[]) => paths.map((path) => path.getBBox().width));
  const far = await getOutlineWidths();
  expect(Math.min(...far)).toBeGreaterThan(0);
  await page.mouse.wheel(0, -700);
  await expect.poll(async () => (await getOutlineWidths())[0]).toBeGreaterThan(1.5 * far[0]);
});
