import { runHexloomJson } from '../support/cli';
import { createSmallWorldPreferences, saveAllChanges } from '../support/editing';
import { enterText, getButton, getEditorPanel, selectOption } from '../support/forms';
import { expect, test } from '../support/studio';

const readJson = (studio, path: string) => JSON.parse(studio.read(path));

test("each of an environment's files has a form", async ({ page, studio }) => {
  const goals = [{ id: 'herds', measure: 'population', species: 'reindeer', min: 1 }];
  await studio.open({
    files: { 'games/sandbox/goals.json': JSON.stringify(goals) },
    preferences: createSmallWorldPreferences(studio),
  });
  const openTreeItem = (name: string) => page.getByRole('treeitem', { name, exact: true }).click();
  const addEntry = async (buttonName: string, name: string) => {
    await getButton(getEditorPanel(page), buttonName).click();
    await enterText(page.getByRole('dialog'), 'Name', name);
  };

  await openTreeItem('Terrain');
  await enterText(getEditorPanel(page), 'Land', '60');
  await expect(getEditorPanel(page)).toContainText(/Asked for 60%; this world has (59|6[01])/);
  await openTreeItem('Climate');
  await page.getByRole('radio', { name: 'Pack' }).click();
  await enterText(getEditorPanel(page), 'Axial tilt', '30');
  await openTreeItem('Thresholds');
  await addEntry('Add threshold', 'frost');
  await openTreeItem('Placement rules');
  await addEntry('New rule', 'Wonders');
  await selectOption(page, getEditorPanel(page).getByRole('combobox', { name: 'Biome', exact: true }), 'Volcanic');
  await enterText(getEditorPanel(page), 'Count', '3');
  await expect(getEditorPanel(page)).toContainText('Asked for 3 sites; this world has 3 sites');
  for (const [section, noun] of [
    ['Substrates', 'substrate'],
    ['Covers', 'cover'],
    ['Species', 'species'],
  ]) {
    await openTreeItem(section);
    await addEntry(`New ${noun}`, `My ${noun}`);
    await expect(
      getEditorPanel(page)
        .getByRole('group', { name: `My ${noun}` })
        .getByRole('textbox', { name: 'Name' }),
    ).toBeVisible();
  }
  await getButton(page, 'Actions for Reindeer').click();
  await page.getByRole('menuitem', { name: 'Rename Id…' }).click();
  await enterText(page.getByRole('dialog'), 'New id', 'caribou');
  await openTreeItem('Earth');
  await getEditorPanel(page).getByRole('checkbox', { name: 'Mana' }).click();
  await getButton(page, 'Add coupling').click();

  await saveAllChanges(page);
  const earth = runHexloomJson('resolve', studio.project);
  expect(earth).toMatchObject({
    terrain_fractions: { land: 0.6 },
    climate: { axial_tilt_deg: 30 },
    systems: ['mana'],
  });
  expect([earth.substrates, earth.runtime_biomes, earth.species].map((list) => list.at(-1).id)).toEqual([
    'my_substrate',
    'my_cover',
    'my_species',
  ]);
  expect(earth.couplings).toHaveLength(1);
  expect(readJson(studio, 'games/sandbox/data/climate_params.json').environments).toEqual({
    'earth-environment': { axial_tilt_deg: 30 },
  });
  expect(readJson(studio, 'worlds/earth/climate_spec.json').thresholds.frost).toBe(0.5);
  expect(readJson(studio, 'games/sandbox/goals.json')[0].species).toBe('caribou');
  expect(runHexloomJson('simulate', studio.project, '--size', '32x20', '--turns', '1').turn).toBe(1);
});
