// Edits to one value that other values depend on.
import { runPaletteQuery, saveAllChanges, createSmallWorldPreferences } from '../support/editing';
import { getButton, selectOption, getEditorPanel, enterText } from '../support/forms';
import { expect, test } from '../support/studio';

const MAP = 'games/sandbox/maps/map-1.json';
const LENSES = 'games/sandbox/lenses.json';
const TECHS = 'games/sandbox/data/techs.json';

test("changing a map's size moves its pins", async ({ page, studio }) => {
  const files = { [MAP]: JSON.stringify({ size: '48x30', pins: { desert: ['10,20'] } }) };
  await studio.open({ files, preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'map-1');
  await enterText(getEditorPanel(page), 'Size', '96x30');
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(MAP))).toEqual({ size: '96x30', pins: { desert: ['20,20', '21,20'] } });
});

test("changing a source's field resets the range and alert that were in its units", async ({ page, studio }) => {
  const lens = {
    id: 'dowsing',
    name: 'Dowsing',
    rendering: { data_sources: [{ field: 'moisture', range: [0.3, 0.8] }] },
    gameplay: { alerts: [{ above: 0.8, message: 'Very high' }] },
  };
  await studio.open({ files: { [LENSES]: JSON.stringify([lens]) }, preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'Dowsing');
  await getEditorPanel(page).getByLabel('Field', { exact: true }).first().click();
  await page.keyboard.type('pressure');
  await page
    .getByRole('option', { name: /^pressure/i })
    .first()
    .click();
  await saveAllChanges(page);
  const [{ rendering, gameplay }] = JSON.parse(studio.read(LENSES));
  expect([rendering.data_sources, gameplay.alerts]).toEqual([[{ field: 'pressure' }], [{ message: 'Very high' }]]);
});

test('deleting a tech says which lenses it would unlock, and keeps the other gate of the rest', async ({
  page,
  studio,
}) => {
  const lenses = [
    { id: 'dowsing', name: 'Dowsing', unlock: { tech: 'divination' }, unlock_alt: { tech: 'surveying' } },
    { id: 'omens', name: 'Omens', unlock: { tech: 'divination' } },
  ];
  await studio.open({ files: { [LENSES]: JSON.stringify(lenses) }, preferences: createSmallWorldPreferences(studio) });
  const techs = JSON.parse(studio.read(TECHS));
  studio.write(TECHS, JSON.stringify({ ...techs, techs: [...techs.techs, { id: 'divination', name: 'Divination' }] }));
  await page.reload();
  await runPaletteQuery(page, 'Divination');
  await runPaletteQuery(page, '>Delete');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Omens will be unlocked from the start');
  await selectOption(page, dialog.getByRole('combobox'), 'Point them at surveying');
  await expect(dialog).not.toContainText('from the start');
  await selectOption(page, dialog.getByRole('combobox'), 'Remove them');
  await getButton(dialog, 'Delete').click();
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(LENSES))[0]).toEqual({ id: 'dowsing', name: 'Dowsing', unlock: { tech: 'surveying' } });
});
