import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runHexloomJson } from '../support/cli';
import { runPaletteQuery, getPanel } from '../support/editing';
import { getButton } from '../support/forms';
import { createAndExportProject } from '../support/play-through';
import { expect, test } from '../support/studio';
import { waitForFinalFrame, getWorldMap } from '../support/world-view';

const SMALL_GAME = JSON.stringify(
  { id: 'sandbox', version: '1.0.0', worlds: [{ id: 'surface', environment: 'earth', size: '48x30' }] },
  null,
  2,
);
const LOCAL = 'worlds/earth/biomes.json';

test('a new user exports a bundle that gives the project’s world', async ({ page, studio }) => {
  await studio.open({ template: null });
  const project = join(studio.directory, 'projects/Sandbox');
  await createAndExportProject(page, project);
  const { hash } = runHexloomJson('simulate', join(project, 'exports/sandbox-1.0.0.zip'), '--turns', '3');
  await expect(page.getByRole('dialog')).toContainText(hash);
  expect(runHexloomJson('simulate', project, '--turns', '3').hash).toBe(hash);
});

test('a renamed id stops a release until it is recorded, the export saves first, and only a baked map holds the preview', async ({
  page,
  studio,
}) => {
  await studio.start({
    files: { 'games/sandbox/game.json': SMALL_GAME, [LOCAL]: '[{ "id": "heath", "extends": "bog" }]' },
  });
  const previous = join(studio.directory, 'previous.zip');
  runHexloomJson('export', studio.project, '--out', previous);
  studio.write(LOCAL, '[{ "id": "moor", "extends": "bog" }]');
  await page.goto(studio.url);
  await runPaletteQuery(page, '>Show Next Lens');
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await waitForFinalFrame(page);
  await getWorldMap(page).click();
  await getButton(getPanel(page, 'inspector'), 'Force an event here').click();
  await page.getByRole('menuitem', { name: 'Eruption' }).click();
  await runPaletteQuery(page, '>Next Turn');
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '2');
  await getButton(page, 'Back to the whole world').click();
  await expect(page.getByTestId('world-hash')).toHaveText(/[\da-f]{32}/);
  const hash = await page.getByTestId('world-hash').innerText();
  await runPaletteQuery(page, '>Export');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('packages/earth-environment/biomes.json');
  await dialog.getByRole('textbox', { name: 'Previous release' }).fill(previous);
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(dialog.getByRole('alert')).toContainText('Nothing was exported');

  await dialog.getByRole('button', { name: 'It is now moor' }).click();
  await expect(dialog).toContainText('renamed biome heath to moor');
  await dialog.getByRole('button', { name: 'Save and export' }).click();
  await expect(dialog).toContainText('Exported.');
  expect(JSON.parse(studio.read('games/sandbox/game.json')).aliases).toEqual({ biomes: { heath: 'moor' } });
  const { out: clean } = runHexloomJson('export', studio.project, '--out', join(studio.directory, 'clean.zip'));
  expect(readFileSync(join(studio.project, 'exports/sandbox-1.0.0.zip')).equals(readFileSync(clean))).toBe(true);

  await dialog.getByRole('button', { name: 'Tiled map' }).click();
  studio.write('exports/earth-environment-1.tmj', 'in the way');
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('button', { name: 'Replace' }).click();
  await expect(dialog).toContainText('earth-environment-1.tileset.png');
  await expect(page.getByRole('textbox', { name: 'Turn', includeHidden: true })).toHaveValue('2');
  expect(hash).not.toBe(runHexloomJson('simulate', studio.project, '--turns', '2').hash);
  expect(JSON.parse(studio.read('exports/earth-environment-1.tmj'))).toMatchObject({
    ...{ width: 48, height: 30 },
    properties: expect.arrayContaining([{ name: 'hash', type: 'string', value: hash }]),
  });

  await dialog.getByRole('button', { name: 'Heightmap' }).click();
  studio.write(LOCAL, '[{ "id": ');
  await expect(dialog.getByRole('button', { name: 'Show problems' })).toBeVisible();
  await expect(dialog.getByRole('button', { name: 'Export', exact: true })).toBeDisabled();
  expect(existsSync(join(studio.project, 'exports/earth-environment-1.png'))).toBe(false);
});
