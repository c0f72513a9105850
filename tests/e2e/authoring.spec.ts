import { runHexloomJson } from '../support/cli';
import {
  createSmallWorldPreferences,
  getEditorText,
  getPanel,
  runPaletteQuery,
  saveAllChanges,
} from '../support/editing';
import {
  dragHandle,
  enterText,
  getBiomeRow,
  getButton,
  getEditorPanel,
  readBiomePercent,
  startDrag,
} from '../support/forms';
import { expect, test } from '../support/studio';
import { computePixelFraction, getWorldMap, readCanvasPixels } from '../support/world-view';

const readJson = (studio, path: string) => JSON.parse(studio.read(path));

test('an environment is composed in forms, and the world follows with no save', async ({ page, studio }) => {
  const rival = { name: 'Rival', biomes: [{ id: 'savanna', name: 'Veld', tags: ['is_grassland'] }] };
  await studio.open({
    files: { 'worlds/collections/rival/biomes.json': JSON.stringify(rival) },
    preferences: createSmallWorldPreferences(studio),
  });
  const toggleCheckbox = (name: string) => getEditorPanel(page).getByRole('checkbox', { name, exact: true }).click();
  await runPaletteQuery(page, '>New Environment');
  await enterText(page.getByRole('dialog'), 'Name', 'New Terra');
  await expect(getBiomeRow(page, 'Desert')).toContainText('%');

  await toggleCheckbox('Wetland');
  await expect(getBiomeRow(page, 'Bog')).toHaveCount(0);
  await toggleCheckbox('Rival');
  await expect(getEditorPanel(page)).toContainText('Veld: rival wins over tropical');
  await dragHandle(page, getButton(page, 'Move rival'), 0, -90);
  await expect(getEditorPanel(page)).toContainText('Savanna: tropical wins over rival');
  await page.keyboard.press('ArrowUp');

  const savannaBefore = await getBiomeRow(page, 'Savanna').innerText();
  await toggleCheckbox('Include Desert');
  await expect(getBiomeRow(page, 'Desert')).not.toContainText('%');
  await expect(getBiomeRow(page, 'Savanna')).not.toHaveText(savannaBefore, { useInnerText: true });

  await getButton(page, 'Local biome').click();
  await enterText(page.getByRole('dialog'), 'Name', 'Glass Heath');
  await expect.poll(() => readBiomePercent(page)).toBeGreaterThan(0);

  const getTextbox = (name: string) => getEditorPanel(page).getByRole('textbox', { name, exact: true });
  await enterText(getEditorPanel(page), 'Temperature, from', '45 °C');
  await expect(getTextbox('Temperature, to'), 'an end typed past the other takes it along').toHaveValue('45');
  await enterText(getEditorPanel(page), 'Temperature, to', '900');
  const notifications = page.getByRole('region', { name: 'Notifications' });
  await expect(notifications).toContainText('at most 50 °C');
  await enterText(getEditorPanel(page), 'Temperature, from', 'warm');
  await expect(notifications).toContainText('“warm” was not kept');
  await enterText(getEditorPanel(page), 'Temperature, from', '0');

  await saveAllChanges(page);
  const { subscribes, excludes } = readJson(studio, 'worlds/new-terra/manifest.json');
  expect(subscribes).toEqual(['aquatic', 'arctic', 'rival', 'temperate', 'tropical', 'elevated', 'special']);
  expect(excludes).toEqual(['desert']);
  expect(
    runHexloomJson('simulate', studio.project, '--env', 'new-terra', '--size', '48x30').biomes.glass_heath,
  ).toBeGreaterThan(0);
});

test('a field is overridden locally, shows what it overrides, and resets', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const shared = studio.read('worlds/collections/tropical/biomes.json');
  await runPaletteQuery(page, 'Savanna');
  await expect(getButton(page, 'Fauna capacity: from collection tropical')).toBeVisible();
  await enterText(getEditorPanel(page), 'Fauna capacity', '12');
  await getButton(page, 'is_dry').click();
  await getButton(page, 'is_grassland').click();
  const origins = page.getByRole('list', { name: 'Where Fauna capacity comes from' }).getByRole('listitem');
  await expect(origins).toHaveText([/12%.*environment earth/, /\d+%.*collection tropical/]);

  // A whole drag is one step to undo.
  await dragHandle(page, getEditorPanel(page).getByRole('slider', { name: 'Canopy' }), 30);
  await expect(getButton(page, 'Canopy: from environment earth')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getButton(page, 'Canopy: from collection tropical')).toBeVisible();

  await startDrag(page, getEditorPanel(page).getByRole('slider', { name: 'Canopy' }), 30);
  await expect(getButton(page, 'Canopy: from environment earth')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(getButton(page, 'Canopy: from collection tropical')).toBeVisible();

  await saveAllChanges(page);
  expect(readJson(studio, 'worlds/earth/biomes.json').biomes).toEqual([
    { id: 'savanna', fauna_capacity: 0.12, tags_add: ['is_dry'], tags_remove: ['is_grassland'] },
  ]);
  expect(studio.read('worlds/collections/tropical/biomes.json')).toBe(shared);

  await getButton(page, 'is_dry').click();
  await getButton(page, 'is_grassland').click();
  await getButton(page, 'Reset Fauna capacity').click();
  await page.getByRole('radio', { name: 'Tropical' }).click();
  await expect(getEditorPanel(page)).toContainText('shared collection Tropical, which is used by Earth');
  await enterText(getEditorPanel(page), 'Priority', '0.5');
  await saveAllChanges(page);
  expect(readJson(studio, 'worlds/earth/biomes.json').biomes).toEqual([]);
  const lines = studio.read('worlds/collections/tropical/biomes.json').split('\n');
  expect(lines.filter((line, index) => line !== shared.split('\n')[index])).toEqual(['      "priority": 0.5,']);

  await getButton(page, 'Priority: from collection tropical').click();
  await page.getByRole('list', { name: 'Where Priority comes from' }).getByRole('button').click();
  await expect(getEditorText(page)).toContainText('"priority": 0.5');
});

test('an overridden colour is the same after reopening in the form, the legend, the map and the bundle', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'Deep Ocean');
  await enterText(getEditorPanel(page), 'Colour', '#ff00ff');
  await saveAllChanges(page);
  await studio.kill();
  await page.goto(await studio.launch());

  await runPaletteQuery(page, 'Deep Ocean');
  await expect(getEditorPanel(page).getByRole('textbox', { name: 'Colour', exact: true })).toHaveValue('#ff00ff');
  await page.getByRole('tab', { name: 'Inspector' }).click();
  const swatch = getPanel(page, 'inspector')
    .getByRole('button', { name: /^Deep Ocean/ })
    .locator('span')
    .first();
  await expect(swatch).toHaveCSS('background-color', 'rgb(255, 0, 255)');
  const isMagenta = ([red, green, blue]: number[]) => Math.min(red, blue) > green + 60;
  await expect
    .poll(async () => computePixelFraction(await readCanvasPixels(getWorldMap(page)), isMagenta))
    .toBeGreaterThan(0.05);
  const bundle = `${studio.directory}/game.zip`;
  runHexloomJson('export', studio.project, '--out', bundle);
  expect(runHexloomJson('resolve', bundle).biomes.find(({ id }) => id === 'deep_ocean').color).toBe('#ff00ff');
});

test('a biome that never appears says why, and the suggested change makes it appear', async ({ page, studio }) => {
  const biomes = [{ id: 'scald', name: 'Scald', tags: [], priority: 20, climate: { temperature: [0.97, 1] } }];
  await studio.open({
    files: { 'worlds/earth/biomes.json': JSON.stringify(biomes) },
    preferences: createSmallWorldPreferences(studio),
  });
  await runPaletteQuery(page, 'Scald');
  await expect(getEditorPanel(page)).toContainText(/outside this world's climate.*°C too low/);
  await getButton(page, 'Apply').click();
  await expect.poll(() => readBiomePercent(page)).toBeGreaterThan(0);
});
