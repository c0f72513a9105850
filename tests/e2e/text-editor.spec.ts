import {
  getEditorText,
  runPaletteQuery,
  openInTextEditor,
  getPanel,
  saveAllChanges,
  selectText,
  createSmallWorldPreferences,
} from '../support/editing';
import { expect, test } from '../support/studio';

const LENSES = 'resources/lenses/climate.json';
const LOCAL = 'worlds/earth/biomes.json';

test('a lens is edited with completion, hover help, cross-file markers and a quick fix', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const original = studio.read(LENSES);
  await openInTextEditor(page, 'temperature lens');
  const suggestions = page.locator('.suggest-widget .monaco-list-row');

  await getEditorText(page).getByText('"blend_strength"').first().hover();
  await expect(page.locator('.monaco-hover:not(.hidden)').first()).toContainText('From 0 to 1');
  await page.mouse.move(0, 0);

  await selectText(page, '"mix"');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+Space');
  await suggestions.filter({ hasText: 'multiply' }).click();

  await selectText(page, 'thermal');
  await page.keyboard.type('therm');
  await expect(suggestions.first()).toContainText('thermal');
  await page.keyboard.press('Escape');
  await page.keyboard.type('el');
  await page.keyboard.press('Escape');
  await expect(getPanel(page, 'editor').locator('.squiggly-error')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText('1 error');
  await expect(page.getByRole('treeitem', { name: 'Temperature', exact: true })).toHaveAccessibleDescription(/error/);

  // A fix is ignored if validation has not yet caught up with the last keystroke.
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+.');
    await expect(page.locator('.action-widget').first()).toContainText('Change to "thermal"');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('contentinfo')).toContainText('No problems', { timeout: 10_000 });
  }).toPass({ timeout: 60_000 });

  await saveAllChanges(page);
  expect(studio.read(LENSES)).toBe(original.replace('"mix"', '"multiply"'));
});

test('form and text share one history, and a file keeps its BOM, line endings and comments', async ({
  page,
  studio,
}) => {
  const original =
    '\uFEFF[\r\n  // Reeds\r\n  { "id": "fen", "name": "Fen", "extends": "bog", "priority": 9 }\r\n]\r\n';
  await studio.open({ preferences: createSmallWorldPreferences(studio), files: { [LOCAL]: original } });
  await openInTextEditor(page, 'fen');
  await selectText(page, 'Reeds');
  await page.keyboard.type('Sedge\n// and reeds');
  await runPaletteQuery(page, 'fen');
  await runPaletteQuery(page, '>Edit as Form and Text');
  const name = getPanel(page, 'editor').getByRole('textbox', { name: 'Name', exact: true });
  await name.fill('Fenland');
  await saveAllChanges(page);
  await expect(getEditorText(page)).toContainText('Fenland');
  expect(studio.read(LOCAL)).toBe(original.replace('Reeds', 'Sedge\r\n  // and reeds').replace('"Fen"', '"Fenland"'));

  await page.getByRole('textbox', { name: /^Text of/ }).focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(name).toHaveValue('Fen');
  await expect(page).toHaveTitle(/^•/);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(page).not.toHaveTitle(/^•/);

  await page.keyboard.press('ControlOrMeta+Shift+h');
  await getPanel(page, 'history').getByRole('button', { name: 'Opened' }).click();
  await saveAllChanges(page);
  expect(studio.read(LOCAL)).toBe(original);
});

test('incomplete text keeps the last valid world, marked stale, and the diagnostic links to its location', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio), files: { [LOCAL]: '[]' } });
  await openInTextEditor(page, 'biomes.json worlds earth');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('{"id":"fen","extends":"bog","priority":');
  await expect(page.getByRole('contentinfo')).toContainText('1 error');
  await expect(getPanel(page, 'world')).toContainText(/stale|last good/i);
  await expect(getPanel(page, 'world').locator('canvas').first()).toBeVisible();

  await runPaletteQuery(page, 'savanna');
  await page.keyboard.press('ControlOrMeta+Shift+m');
  await getPanel(page, 'problems').getByText(`${LOCAL}:1`).click();
  await expect(page.getByRole('textbox', { name: `Text of ${LOCAL}` })).toBeFocused();
  // The link selects the key that lacks a value, and the colon follows it.
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('9');
  await expect(getPanel(page, 'world')).not.toContainText(/stale|last good/i);
  await saveAllChanges(page);
  expect(studio.read(LOCAL)).toBe('[{"id":"fen","extends":"bog","priority":9}]');
});

test('a tech is followed to its definition, renamed across files, and deleted with its uses redirected', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const original = studio.read(LENSES);
  await openInTextEditor(page, 'temperature lens');
  await selectText(page, 'irrigation');
  await page.keyboard.press('F12');
  await expect(getPanel(page, 'editor').getByRole('heading', { level: 2 }).first()).toHaveText('Irrigation');

  await page.keyboard.press('Shift+F12');
  await expect(page.getByRole('dialog')).toContainText(LENSES);
  await page.keyboard.press('Escape');

  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: 'New id' }).fill('sailing');
  await expect(page.getByRole('dialog')).toContainText('There is already a tech sailing');
  await page.getByRole('textbox', { name: 'New id' }).fill('canals');
  await page.keyboard.press('Enter');
  await saveAllChanges(page);
  expect(studio.read(LENSES)).toBe(original.replaceAll('"irrigation"', '"canals"'));

  await page.getByRole('treeitem', { name: 'Irrigation' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete…' }).click();
  await expect(page.getByRole('dialog')).toContainText('temperature: tech');
  await page.getByRole('dialog').getByLabel('These uses', { exact: true }).click();
  await page.getByRole('option', { name: 'Point them at surveying' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await saveAllChanges(page);
  expect(studio.read(LENSES)).toBe(original.replaceAll('"irrigation"', '"surveying"'));

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await saveAllChanges(page);
  expect(studio.read(LENSES)).toBe(original);
});

test('a new script opens as text with completion, and what it throws while running is a problem at its line', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, '>New System Script');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('fog');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Text of worlds/earth/systems/fog.js' }).focus();
  await selectText(page, 'params.fields.weather.moisture');
  await page.keyboard.type('params.fields.weather.');
  await expect(page.getByRole('listbox', { name: 'Suggest' })).toContainText('cloud');
  await page.keyboard.press('Escape');
  await selectText(page, 'params.fields.weather.');
  await page.keyboard.insertText('nothing.here');
  await page.keyboard.press('ControlOrMeta+Shift+m');
  await expect(getPanel(page, 'problems')).toContainText(/nothing.*fog\.js:7/s);
  await expect(getPanel(page, 'editor').locator('.squiggly-error')).toBeVisible();

  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('button', { name: 'Add the system fog', exact: true }).click();
  await expect(getPanel(page, 'problems')).toContainText('No problems');
});
