import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runPaletteQuery, getPanel, saveAllChanges } from '../support/editing';
import { expect, test } from '../support/studio';

const SMALL_GAME = JSON.stringify({ id: 'sandbox', worlds: [{ id: 'surface', environment: 'earth', size: '32x20' }] });
const FILES = {
  'games/sandbox/game.json': SMALL_GAME,
  'games/sandbox/notes.txt': 'private',
  'worlds/collections/arctic/assets/pine.glb': 'first',
};

test("an asset follows its collection's rename and an outside edit, and the export lists it", async ({
  page,
  studio,
}) => {
  await studio.open({ files: FILES });
  await runPaletteQuery(page, 'Arctic collection');
  await runPaletteQuery(page, '>Rename');
  await page.getByRole('dialog').getByRole('textbox').fill('polar');
  await page.keyboard.press('Enter');
  await saveAllChanges(page);
  expect(studio.read('worlds/collections/polar/assets/pine.glb')).toBe('first');
  expect(existsSync(join(studio.project, 'worlds/collections/arctic'))).toBe(false);

  await runPaletteQuery(page, '>Export');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('worlds/collections/polar/assets/pine.glb');
  await expect(dialog.getByRole('group', { name: /^Not in the pack/ })).toContainText('games/sandbox/notes.txt');
  await page.keyboard.press('Escape');

  await runPaletteQuery(page, '>Undo');
  await saveAllChanges(page);
  expect(studio.read('worlds/collections/arctic/assets/pine.glb')).toBe('first');

  await runPaletteQuery(page, 'pine.glb');
  await expect(getPanel(page, 'editor')).toContainText('pine.glb, 5 B');
  studio.write('worlds/collections/arctic/assets/pine.glb', 'second');
  await expect(getPanel(page, 'editor')).toContainText('pine.glb, 6 B');
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
});
