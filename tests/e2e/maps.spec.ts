import { encode } from 'fast-png';
import { decodeRelief, encodeRelief } from '../../shared/project/recipes/relief-text';
import { runPaletteQuery, getPanel, saveAllChanges, createSmallWorldPreferences } from '../support/editing';
import { expect, test } from '../support/studio';
import {
  computeChangedFraction,
  readStatusCoordinate,
  getTileStatus,
  readCanvasPixels,
  waitForFinalFrame,
  getCanvasPoint,
  getWorldMap,
} from '../support/world-view';

const MAP = 'games/sandbox/maps/map-1.json';

test('strokes raise, lower and smooth a map that the world follows live, and each is one undo', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  await page.getByRole('button', { name: 'Paint the Map' }).click();
  await waitForFinalFrame(page);
  await page.keyboard.press('f');
  await waitForFinalFrame(page);
  const before = await readCanvasPixels(map);

  await page.mouse.move(...(await getCanvasPoint(map, 0.3, 0.5)));
  await page.mouse.down();
  for (const xFraction of [0.7, 0.3, 0.7]) await page.mouse.move(...(await getCanvasPoint(map, xFraction, 0.5)));
  await expect.poll(async () => computeChangedFraction(before, await readCanvasPixels(map))).toBeGreaterThan(0.015);
  await page.mouse.up();
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(MAP))).toMatchObject({ size: '48x30', environment: 'earth-environment' });

  const applyBrush = async (brush: string) => {
    await map.press(brush);
    await page.mouse.click(...(await getCanvasPoint(map)));
    await waitForFinalFrame(page);
    await saveAllChanges(page);
    return decodeRelief(JSON.parse(studio.read(MAP)).relief).heightM;
  };
  const raised = decodeRelief(JSON.parse(studio.read(MAP)).relief).heightM;
  const [lowered, smoothed] = [await applyBrush('d'), await applyBrush('s')];
  const sunk = lowered.map((metres, tile) => raised[tile] - metres);
  expect([Math.min(...sunk), sunk.filter(Boolean).length]).toEqual([0, 19]);
  const measureRoughness = (heights: Float32Array) =>
    heights.reduce(
      (sum, metres, tile) => sum + (metres - heights.at(tile - 1)!) ** 2 + (metres - heights.at(tile - 48)!) ** 2,
      0,
    );
  expect(measureRoughness(smoothed)).toBeLessThan(measureRoughness(lowered));

  for (let stroke = 0; stroke < 3; stroke++) await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
  await waitForFinalFrame(page);
  expect(computeChangedFraction(before, await readCanvasPixels(map))).toBeLessThan(0.005);
});

test('pins a biome, cancels a stroke on Escape, and ships the map', async ({ page, studio }) => {
  const relief = encodeRelief({
    width: 48,
    height: 30,
    heightM: Float32Array.from({ length: 1440 }, (_, tile) => (tile % 48 < 4 ? -900 : 60 + (tile % 48) * 4)),
  });
  await studio.open({
    files: { [MAP]: JSON.stringify({ size: '48x30', relief }) },
    preferences: createSmallWorldPreferences(studio),
  });
  const map = getWorldMap(page);
  await runPaletteQuery(page, 'map-1');
  await getPanel(page, 'editor').getByRole('switch', { name: 'Ship as surface' }).click();
  await runPaletteQuery(page, '>Brush: Pin a Biome');
  await page.getByLabel('Biome to pin').click();
  await page.getByRole('option', { name: 'Glacial' }).click();
  await waitForFinalFrame(page);

  await page.mouse.click(...(await getCanvasPoint(map)));
  await expect(getTileStatus(page)).toContainText('Glacial');
  const coordinate = (await readStatusCoordinate(page)).replace(' ', '');
  await page.mouse.move(...(await getCanvasPoint(map, 0.6, 0.6)));
  await page.mouse.down();
  await expect(getTileStatus(page)).toContainText('Glacial');
  await page.keyboard.press('Escape');
  await page.mouse.up();

  await saveAllChanges(page);
  expect(JSON.parse(studio.read(MAP))).toMatchObject({ pins: { glacial: [coordinate] }, relief });
  expect(JSON.parse(studio.read('games/sandbox/game.json')).worlds[0].map).toBe('map-1');
});

test('imports a heightmap, and a copied recipe brings its world back', async ({ page, studio }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const map = getWorldMap(page);
  await waitForFinalFrame(page);
  await runPaletteQuery(page, '>Import a Heightmap');
  const dialog = page.getByRole('dialog');
  const selectFile = (name: string, bytes: Uint8Array) =>
    dialog.locator('[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer: Buffer.from(bytes) });
  await selectFile('notes.png', new TextEncoder().encode('not a picture'));
  await expect(dialog).toContainText('notes.png is not a PNG');
  const data = Uint16Array.from({ length: 96 * 60 }, (_, pixel) =>
    pixel % 96 < 72 ? 34_000 + 20 * (pixel % 96) : 10_000,
  );
  await selectFile('wide isle.png', encode({ width: 96, height: 60, data, depth: 16, channels: 1 }));
  await expect(dialog).toContainText('75% lies above the sea');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('contentinfo')).toContainText(/7\d% land/);

  await runPaletteQuery(page, '>Fit the Map');
  await runPaletteQuery(page, '>Next Year');
  await waitForFinalFrame(page);
  const island = await readCanvasPixels(map);
  await runPaletteQuery(page, '>Copy Recipe');
  await expect(page.getByText('Copied the recipe')).toBeVisible();
  await page.getByRole('button', { name: 'Maps and recipes' }).click();
  await page.getByText('Generated from the seed').click();
  await runPaletteQuery(page, '>New Seed');
  await runPaletteQuery(page, '>Back to the Start');
  await expect.poll(async () => computeChangedFraction(island, await readCanvasPixels(map))).toBeGreaterThan(0.1);

  await runPaletteQuery(page, '>Paste Recipe');
  await dialog.getByLabel('Recipe').fill(await page.evaluate(() => navigator.clipboard.readText()));
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '12');
  await waitForFinalFrame(page);
  expect(computeChangedFraction(island, await readCanvasPixels(map))).toBeLessThan(0.005);
});
