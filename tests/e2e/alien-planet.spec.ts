import { runHexloomJson } from '../support/cli';
import { runPaletteQuery, saveAllChanges, createSmallWorldPreferences } from '../support/editing';
import { getBiomeRow, getButton, selectOption, getEditorPanel, enterText } from '../support/forms';
import { expect, test } from '../support/studio';
import { computeChangedFraction, readCanvasPixels, waitForFinalFrame, getWorldMap } from '../support/world-view';

const BIOMES = [
  { name: 'Quicksilver Sea', covers: 'Water', color: '#7d88a8', prop: 'Wisp' },
  { name: 'Glass Plain', covers: 'Land', color: '#b89ad0', prop: 'Crystal' },
  { name: 'Spore Forest', covers: 'Land', color: '#c8647a', prop: 'Mushroom' },
  { name: 'Needle Peaks', covers: 'Land', color: '#4a3f5c', prop: 'Spire' },
];

test('a planet with no built-in biome is created from an empty project, using only forms', async ({ page, studio }) => {
  await studio.open({ template: 'empty', preferences: createSmallWorldPreferences(studio) });
  const dialog = page.getByRole('dialog');
  const capturePixels = () => waitForFinalFrame(page).then(() => readCanvasPixels(getWorldMap(page), 96));

  await runPaletteQuery(page, '>New Environment');
  await enterText(dialog, 'Name', 'Vitrea');
  await getButton(page, 'New collection').click();
  await enterText(dialog, 'Name', 'Vitreous');

  for (const { name, covers, color } of BIOMES) {
    await runPaletteQuery(page, 'Vitreous');
    await getButton(getEditorPanel(page), 'New biome').click();
    await dialog.getByRole('radio', { name: covers }).click();
    await dialog.getByRole('textbox', { name: 'Colour', exact: true }).fill(color);
    await enterText(dialog, 'Name', name);
    await expect(page.getByTestId('biome-share')).toBeVisible();
  }
  for (const field of ['temperature', 'moisture']) await getButton(page, `Allow any ${field}`).click();
  await getButton(page, 'Add range').click();
  await page.getByPlaceholder('Search…').fill('elevation');
  await page.getByRole('option', { name: /^Elevation/ }).click();
  await enterText(getEditorPanel(page), 'Elevation, from', '1500');

  await page.getByRole('treeitem', { name: 'Vitrea', exact: true }).click();
  for (const { name } of BIOMES) await expect(getBiomeRow(page, name)).toContainText(/\d%/);

  for (const { name, prop } of BIOMES) {
    await runPaletteQuery(page, name);
    const bare = await capturePixels();
    await getButton(page, 'Add prop').click();
    await selectOption(page, getEditorPanel(page).getByLabel('Shape', { exact: true }), prop);
    await expect
      .poll(async () => computeChangedFraction(bare, await capturePixels()), { message: `${name} is dressed` })
      .toBeGreaterThan(0);
  }

  await saveAllChanges(page);
  expect(runHexloomJson('validate', studio.project).diagnostics).toEqual([]);
  const { biomes } = runHexloomJson('resolve', studio.project);
  expect(biomes.map(({ name, color, dressing }) => [name, color, dressing.props[0].shape])).toEqual(
    BIOMES.map(({ name, color, prop }) => [name, color, prop.toLowerCase()]),
  );
  const tiles = Object.values<number>(runHexloomJson('simulate', studio.project).biomes);
  expect(tiles.filter((count) => count > 0)).toHaveLength(BIOMES.length);
});
