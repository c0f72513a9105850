import { join } from 'node:path';
import { runHexloomJson } from '../support/cli';
import { runPaletteQuery } from '../support/editing';
import { getButton, selectOption, getEditorPanel, enterText } from '../support/forms';
import { expect, test } from '../support/studio';

const GAME = 'games/sandbox/game.json';
const BIOMES = 'worlds/earth/biomes.json';
const game = { id: 'sandbox', version: '1.0.0', worlds: [{ id: 'surface', environment: 'earth', size: '32x20' }] };

test('the export dialog proposes a rename made in the studio, offers any other id, and warns of an unchanged version', async ({
  page,
  studio,
}) => {
  studio.prepare({ files: { [GAME]: JSON.stringify(game), [BIOMES]: '[{ "id": "heath", "extends": "desert" }]' } });
  const previousPath = join(studio.directory, 'previous.zip');
  runHexloomJson('export', studio.project, '--out', previousPath);
  studio.write(BIOMES, '[]');
  await page.goto(await studio.launch());

  await runPaletteQuery(page, 'Bog');
  await runPaletteQuery(page, '>Rename');
  await enterText(page.getByRole('dialog'), 'New id', 'mire');
  await enterText(getEditorPanel(page), 'Name', 'Mire');
  await enterText(getEditorPanel(page), 'Fauna capacity', '7');
  await enterText(getEditorPanel(page), 'Priority', '7');

  await runPaletteQuery(page, '>Export');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const previousInput = dialog.getByRole('textbox', { name: 'Previous release' });
  await previousInput.fill(previousPath);
  await previousInput.blur();
  await expect(dialog).toContainText('the version is still 1.0.0');
  await expect(previousInput).toHaveValue(previousPath);
  await getButton(dialog, 'It is now mire').click();
  await expect(dialog).toContainText('renamed biome bog to mire');
  await selectOption(page, dialog.getByRole('combobox', { name: 'New id of heath' }), /^tundra/);
  await expect(dialog).toContainText('renamed biome heath to tundra');
  await getButton(dialog, 'Save and export').click();
  await expect(dialog).toContainText('Exported.');
  expect(JSON.parse(studio.read(GAME)).aliases).toEqual({ biomes: { bog: 'mire', heath: 'tundra' } });
});
