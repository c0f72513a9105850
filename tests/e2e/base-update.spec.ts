import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { runHexloomJson, writeFiles } from '../support/cli';
import { runPaletteQuery, getPanel, saveAllChanges, createSmallWorldPreferences } from '../support/editing';
import { getButton, getEditorPanel, enterText } from '../support/forms';
import { readTree } from '../support/scratch';
import { expect, test } from '../support/studio';

/** Exports version 1.1.0 of the sandbox, in which `desert` is renamed to `dunes`, into the studio's project. */
function addNewerBase(studio) {
  const directory = join(studio.directory, 'base');
  runHexloomJson('new', directory);
  const files = Object.fromEntries(
    Object.entries(readTree(directory))
      .filter(([path]) => /^(worlds|games)\//.test(path))
      .map(([path, text]) => [path, text.replaceAll('"desert"', '"dunes"')]),
  );
  const game = JSON.parse(files['games/sandbox/game.json']);
  game.worlds[0].size = '32x20';
  files['games/sandbox/game.json'] = JSON.stringify({
    ...game,
    version: '1.1.0',
    aliases: { biomes: { desert: 'dunes' } },
  });
  writeFiles(directory, files);
  const { out } = runHexloomJson('export', directory, '--out', join(studio.directory, 'base.zip'));
  copyFileSync(out, join(studio.project, 'dependencies/sandbox-1.1.0.zip'));
}

test('a mod with two versions of its base shows the one in use, and follows a rename with one entry', async ({
  page,
  studio,
}) => {
  studio.prepare({ template: 'mod', preferences: createSmallWorldPreferences(studio) });
  const [modGamePath] = Object.keys(readTree(studio.project)).filter((path) => path.endsWith('/game.json'));
  const biomesPath = 'worlds/earth/biomes.json';
  studio.write(biomesPath, '[{ "id": "desert", "color": "#111111" }]');
  addNewerBase(studio);
  await page.goto(await studio.launch());

  const baseRow = page.getByRole('treeitem', { name: 'Sandbox', exact: true });
  await expect(baseRow).toHaveCount(1);
  await expect(baseRow).toContainText('1.1.0');

  await runPaletteQuery(page, 'dunes');
  await enterText(getEditorPanel(page), 'Fauna capacity', '7');
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(biomesPath))).toEqual([{ id: 'desert', color: '#111111', fauna_capacity: 0.07 }]);

  await page.getByRole('tab', { name: /^Problems/ }).click();
  await getButton(getPanel(page, 'problems'), 'Fix').click();
  await expect(getPanel(page, 'problems')).toContainText('No problems');
  await saveAllChanges(page);
  expect(JSON.parse(studio.read(biomesPath))).toEqual([{ id: 'dunes', color: '#111111', fauna_capacity: 0.07 }]);
  expect(JSON.parse(studio.read(modGamePath)).dependencies).toEqual({ sandbox: '^1.1.0' });

  await runPaletteQuery(page, 'Sandbox');
  await expect(getEditorPanel(page).getByRole('textbox', { name: 'Version' })).toHaveValue('1.1.0');
});
