import { runHexloomJson } from '../support/cli';
import { createSmallWorldPreferences, runPaletteQuery, saveAllChanges } from '../support/editing';
import { enterText, getButton, getEditorPanel, readBiomePercent, selectOption } from '../support/forms';
import { expect, test } from '../support/studio';

test('a mod beside its base changes only its own files', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, '>New Game Pack');
  await enterText(page.getByRole('dialog'), 'Name', 'Extras');
  await selectOption(page, getButton(page, 'Add dependency'), 'Sandbox');
  await runPaletteQuery(page, 'Tundra');
  await enterText(getEditorPanel(page), 'Fauna capacity', '7');
  await runPaletteQuery(page, '>New Biome');
  await enterText(page.getByRole('dialog'), 'Name', 'Cinders');
  await expect.poll(() => readBiomePercent(page)).toBeGreaterThan(0);
  await runPaletteQuery(page, 'Savanna');
  await runPaletteQuery(page, '>Rename');
  await enterText(page.getByRole('dialog'), 'New id', 'veld');
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('would change Sandbox itself');
  await getButton(page, 'Dismiss').click();
  await page.getByRole('treeitem', { name: 'Terrain', exact: true }).click();
  await expect(getEditorPanel(page).getByRole('textbox', { name: 'Land', exact: true })).toBeDisabled();
  await getButton(getEditorPanel(page), 'Switch to Sandbox').click();
  await enterText(getEditorPanel(page), 'Land', '55');

  await saveAllChanges(page);
  expect(studio.read('worlds/collections/tropical/biomes.json')).not.toContain('"veld"');
  expect(runHexloomJson('resolve', studio.project, '--pack', 'sandbox').terrain_fractions.land).toBe(0.55);
  expect(JSON.parse(studio.read('games/extras/data/biomes.json')).biomes).toMatchObject([
    { id: 'tundra', fauna_capacity: 0.07 },
    { id: 'cinders', environments: ['earth-environment'] },
  ]);
});

test('a mod overrides its base in its own files, and the load order resolves a conflict', async ({ page, studio }) => {
  const createModFiles = (id: string, color: string) => ({
    [`games/${id}/game.json`]: JSON.stringify({ id, name: id, version: '1.0.0', dependencies: { sandbox: '*' } }),
    [`games/${id}/data/biomes.json`]: JSON.stringify([{ id: 'desert', color }]),
  });
  const settings = JSON.stringify({ format: 1, load_order: ['reds', 'blues'] });
  await studio.open({
    template: 'mod',
    files: { ...createModFiles('reds', '#ff0000'), ...createModFiles('blues', '#0000ff'), 'hexloom.json': settings },
    preferences: createSmallWorldPreferences(studio),
  });
  await page.getByRole('treeitem', { name: 'blues', exact: true }).click();
  await expect(getEditorPanel(page)).toContainText('biome desert: blues wins over reds');
  await getButton(page, 'Move blues').press('ArrowUp');
  await expect(getEditorPanel(page)).toContainText('biome desert: reds wins over blues');

  await page.getByRole('treeitem', { name: 'Sandbox', exact: true }).click();
  await runPaletteQuery(page, 'Tundra');
  const capacity = getEditorPanel(page).getByRole('textbox', { name: 'Fauna capacity' });
  await expect(capacity, 'the base alone would not show the change').toBeDisabled();
  await getButton(page, /^Switch to/).click();
  await enterText(getEditorPanel(page), 'Fauna capacity', '7');
  await expect(getButton(page, /^Fauna capacity: from mod/)).toBeVisible();
  await saveAllChanges(page);
  expect(runHexloomJson('resolve', studio.project).biomes.find(({ id }) => id === 'tundra').fauna_capacity).toBe(0.07);
});
