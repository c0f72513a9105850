import * as fc from 'fast-check';
import {
  runPaletteQuery,
  openInTextEditor,
  getPanel,
  saveAllChanges,
  createSmallWorldPreferences,
} from '../support/editing';
import { getEditorPanel } from '../support/forms';
import { expect, test } from '../support/studio';
import { readTree } from '../support/scratch';

const ARROWS = ['ArrowUp', 'ArrowDown', 'Shift+ArrowUp', 'Shift+ArrowDown'];
const sampleChoices = (choices: string[], count: number, seed: number) =>
  fc.sample(fc.constantFrom(...choices), { seed, numRuns: count });

test('undoing 200 random edits in forms, text, the chart and the tech tree restores every byte', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  const start = readTree(studio.project);
  const pressKeys = async (keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  for (const [seed, biome] of (await sampleChoices(['Desert', 'Savanna', 'Temperate Forest'], 2, 1)).entries()) {
    await runPaletteQuery(page, `${biome} biome`);
    for (const name of ['Priority', 'Moisture, to', 'Canopy']) {
      await getEditorPanel(page).getByRole('textbox', { name, exact: true }).focus();
      await pressKeys(await sampleChoices(ARROWS, 12, seed + name.length));
    }
    await page.getByRole('tab', { name: 'Climate chart' }).click();
    await page.getByRole('slider', { name: /least temperature/ }).focus();
    await pressKeys(await sampleChoices(ARROWS, 12, seed));
  }

  await runPaletteQuery(page, '>Tech Tree');
  const getTechCard = (id: string) => page.locator(`.svelte-flow__node[data-id="${id}"]`);
  await getTechCard('surveying').locator('.source').dragTo(getTechCard('herbalism').locator('.target'), { steps: 4 });
  await getTechCard('husbandry').dragTo(getTechCard('herbalism'), { steps: 4 });

  await openInTextEditor(page, 'temperature lens');
  await pressKeys(['End', ...(await sampleChoices(['Space', 'Enter', 'Enter', 'Tab'], 102, 2))]);

  await saveAllChanges(page);
  const changed = Object.entries(readTree(studio.project)).filter(([path, text]) => start[path] !== text);
  expect(changed.map(([path]) => path).sort()).toEqual([
    'games/sandbox/data/techs.json',
    'resources/lenses/climate.json',
    'worlds/earth/biomes.json',
  ]);

  await page.getByRole('tab', { name: 'History' }).click();
  await getPanel(page, 'history').getByRole('button', { name: 'Opened' }).click();
  await saveAllChanges(page);
  expect(readTree(studio.project)).toEqual(start);
});
