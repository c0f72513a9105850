import {
  getEditorText,
  runPaletteQuery,
  openInTextEditor,
  getPanel,
  saveAllChanges,
  selectText,
  createSmallWorldPreferences,
} from '../support/editing';
import { getButton, getEditorPanel, enterText } from '../support/forms';
import { expect, test } from '../support/studio';

const BIOMES = 'worlds/moor/biomes.json';
const MANIFEST = 'worlds/moor/manifest.json';
const HEATH = { id: 'heath', name: 'Heath', color: '#808000', cost: 2 };
const SETUP = {
  template: 'empty',
  files: {
    [MANIFEST]: '{ "id": "moor-environment", "name": "Moorland" }',
    [BIOMES]: JSON.stringify([HEATH, { id: 'fen', name: 'Fen', extends: 'heath' }, { id: 'tor', name: 'Tor' }]),
  },
};

const getTextbox = (page, name) => getEditorPanel(page).getByRole('textbox', { name, exact: true });
const getNotifications = (page) => page.getByRole('region', { name: 'Notifications' });

test('a form is locked while its file does not parse, and its notice leads to the error', async ({ page, studio }) => {
  await studio.open(SETUP);
  await openInTextEditor(page, 'Heath');
  await selectText(page, '"#808000"');
  await page.keyboard.press('Delete');
  await getEditorPanel(page).getByRole('radio', { name: 'Form', exact: true }).click();

  await expect(getTextbox(page, 'Name')).toBeDisabled();
  await expect(getTextbox(page, 'cost')).toBeDisabled();
  await expect(getButton(getEditorPanel(page), 'is_water')).toBeDisabled();
  await expect(getEditorPanel(page)).toContainText('color has no value');
  await getButton(getEditorPanel(page), 'Show the error').click();
  await expect(page.getByRole('textbox', { name: `Text of ${BIOMES}` })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getTextbox(page, 'Name')).toBeEnabled();
});

test('an error toast closes when its cause is fixed', async ({ page, studio }) => {
  await studio.open({ ...SETUP, files: { ...SETUP.files, 'worlds/moor/species.json': '[' } });
  await openInTextEditor(page, 'Heath');
  await page.keyboard.press('F2');
  await enterText(page.getByRole('dialog'), 'New id', 'heathland');
  await expect(getNotifications(page)).toContainText('species.json');
  studio.write('worlds/moor/species.json', '[]');
  await expect(getNotifications(page)).toHaveText('');
});

test("controls return to the document's value when an edit is altered or rejected", async ({ page, studio }) => {
  await studio.open(SETUP);
  await runPaletteQuery(page, 'Heath');
  await enterText(getEditorPanel(page), 'Colour', 'olive');
  await expect.soft(getTextbox(page, 'Colour')).toHaveValue('#808000');
  await runPaletteQuery(page, 'Tor');
  await enterText(getEditorPanel(page), 'Description', ' ');
  await getTextbox(page, 'Name').click();
  await expect.soft(getTextbox(page, 'Description')).toHaveValue('');

  await runPaletteQuery(page, 'Heath');
  await getEditorPanel(page).getByRole('combobox', { name: 'Extends' }).click();
  await expect.soft(page.getByRole('option')).toHaveText(['None', 'Tor']);
  await page.keyboard.press('Escape');

  await getButton(getEditorPanel(page), 'Add value').click();
  await enterText(page.getByRole('dialog'), 'Key', 'cost.foot');
  await expect(page.getByRole('dialog')).toContainText('cost already has the value 2');
  await enterText(page.getByRole('dialog'), 'Key', 'yields.food');
  await enterText(page.getByRole('dialog'), 'Value', '.5');
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(BIOMES))[0]).toEqual({ ...HEATH, yields: { food: 0.5 } });
});

test('an edit that would add an error is rejected until the author confirms it', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'Sandbox');
  const version = await getTextbox(page, 'Version').inputValue();
  await enterText(getEditorPanel(page), 'Version', 'soon');
  await expect(getTextbox(page, 'Version')).toHaveValue(version);
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
  await getButton(getNotifications(page), 'Apply anyway').click();
  await expect(page.getByRole('contentinfo')).toContainText('1 error');
});

test('a slider stops before the value that would add an error', async ({ page, studio }) => {
  const spec = { thresholds: { damp: 0.2 }, biomes: { heath: { moisture: ['damp', 0.5] } } };
  await studio.open({ ...SETUP, files: { ...SETUP.files, 'worlds/moor/climate_spec.json': JSON.stringify(spec) } });
  await runPaletteQuery(page, 'Thresholds');
  const slider = getEditorPanel(page).getByRole('slider', { name: 'damp' });
  await slider.press('ArrowRight');
  const lastValidPosition = await slider.inputValue();
  await slider.press('End');
  await expect(getNotifications(page)).toContainText('reversed');
  await expect(slider).toHaveValue(lastValidPosition);
});

test("a biome's ranges have the units of an environment that has the biome", async ({ page, studio }) => {
  await studio.open({
    template: 'extra-solar',
    preferences: {
      ...createSmallWorldPreferences(studio),
      [`environment@${studio.project}`]: 'red-planet-environment',
    },
  });
  await runPaletteQuery(page, 'Brimstone Shelf');
  await expect(getTextbox(page, 'Temperature, from')).toHaveValue('75');
  await expect(getTextbox(page, 'Temperature, to')).toHaveValue('99');
  await enterText(getEditorPanel(page), 'Temperature, to', 'hot');
  const rejectionToast = getNotifications(page).getByText('in °C, so “hot” was not kept');
  await expect(rejectionToast).toBeVisible();
  await enterText(getEditorPanel(page), 'Temperature, to', '100');
  await expect(rejectionToast, 'a valid number closes the toast').toBeHidden({ timeout: 2000 });
  await saveAllChanges(page);
  expect(studio.read('worlds/collections/silicon/biomes.json')).toContain('"temperature": [0, 0.25]');
});

test('a half-typed manifest stays editable after a reload, saved or not', async ({ page, studio }) => {
  page.on('dialog', (dialog) => dialog.accept());
  await studio.open(SETUP);
  await openInTextEditor(page, 'Moorland');
  await selectText(page, '"Moorland"');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('contentinfo')).toContainText('1 error');
  await page.reload();
  await expect(getEditorText(page)).toContainText('moor-environment');
  await expect(getEditorPanel(page).getByRole('heading', { name: 'Moorland' })).toBeVisible();
  await saveAllChanges(page);
  await page.reload();
  await expect(getEditorText(page)).toContainText('moor-environment');
});

test('the biome table shows any value, clears cells, and edits every ticked row', async ({ page, studio }) => {
  const biomes = [HEATH, { id: 'fen', name: 'Fen', cost: 'impassable' }, { id: 'tor', name: 'Tor', cost: 3 }];
  await studio.open({ ...SETUP, files: { ...SETUP.files, [BIOMES]: JSON.stringify(biomes) } });
  await runPaletteQuery(page, 'Heath');
  await page.getByRole('tab', { name: 'Biome table' }).click();
  const table = getPanel(page, 'biome-table');
  await expect(table.getByRole('textbox', { name: 'Fen, cost' })).toHaveValue('impassable');
  await enterText(table, 'Tor, cost', '');
  await table.getByRole('checkbox', { name: 'Tick Heath' }).click();
  await table.getByRole('checkbox', { name: 'Tick Fen' }).click();
  await table.getByRole('textbox', { name: 'Filter the table' }).fill('heath');
  await enterText(table, 'Heath, cost', '02');
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(BIOMES)).map(({ cost }) => cost)).toEqual([2, 2, undefined]);
});

test('new biomes and variants hide no other biome, and a water biome is blue', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const dialog = page.getByRole('dialog', { name: 'New biome' });
  for (const name of ['Shoal', 'Sound']) {
    await runPaletteQuery(page, '>New Biome');
    await dialog.getByRole('radio', { name: 'Water' }).click();
    await enterText(dialog, 'Name', name);
    await expect(page.getByTestId('biome-share')).toBeVisible();
  }
  await runPaletteQuery(page, '>New Biome');
  await dialog.getByRole('combobox', { name: 'Variant of' }).click();
  await page.getByRole('option', { name: 'Savanna' }).click();
  await enterText(dialog, 'Name', 'Veld');
  await saveAllChanges(page);
  await expect.soft(page.getByRole('contentinfo')).toContainText('No problems');
  for (const { color } of JSON.parse(studio.read('worlds/earth/biomes.json')).biomes.slice(-3, -1))
    expect(parseInt(color.slice(5), 16)).toBeGreaterThan(parseInt(color.slice(1, 3), 16));
});
