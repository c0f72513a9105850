import { getPanel, openInTextEditor, runPaletteQuery, saveAllChanges, selectText } from '../support/editing';
import { selectOption } from '../support/forms';
import { expect, test } from '../support/studio';
import {
  computeChangedFraction,
  getCanvasPoint,
  getWorldMap,
  readCanvasPixels,
  waitForFinalFrame,
} from '../support/world-view';
import { enterNumber, getLegend, getLensButton, SMALL_GAME_FILES } from './lens-helpers';

const TECHS = 'games/sandbox/data/techs.json';

test('stacked lenses show their legends and follow the layer mask', async ({ page, studio }) => {
  await studio.open({ files: SMALL_GAME_FILES });
  await waitForFinalFrame(page);
  await page.getByRole('tab', { name: 'Lenses' }).click();
  await getLensButton(page, 'Ley Lines').click();
  await expect(getLegend(page, 'Ley Lines')).toContainText('does not simulate');
  await getLensButton(page, 'Change Over Time').click();
  await expect(getLegend(page, 'Change Over Time')).toContainText('looks ahead to turn 1');
  await runPaletteQuery(page, '>Next Turn');
  await expect(getLegend(page, 'Change Over Time')).toContainText('+10 °C');

  await getLensButton(page, 'Temperature').click();
  await page.getByRole('checkbox', { name: 'Stack Wind & Pressure' }).click();
  await expect(getLegend(page, 'Temperature')).toContainText('-40 °C');
  await page.mouse.move(...(await getCanvasPoint(getWorldMap(page))));
  await expect(page.getByRole('tooltip').filter({ hasText: 'hPa' })).toContainText('°C');

  await expect(page.getByLabel('Layer mask')).toHaveValue('0x0000004a');
  await getLegend(page, 'Wind & Pressure').getByRole('checkbox', { name: 'Pressure' }).click();
  await expect(page.getByLabel('Layer mask')).toHaveValue('0x0000000a');
  await expect(getLegend(page, 'Wind & Pressure')).not.toContainText('hPa');
  await enterNumber(page, 'Layer mask', 0x40);
  await expect(getLegend(page, 'Wind & Pressure')).toContainText('Every 4 hPa');
  await expect(getLegend(page, 'Temperature')).toHaveCount(0);

  await page.getByRole('button', { name: 'Hide all lenses' }).click();
  await runPaletteQuery(page, 'Goals');
  await page.getByRole('tab', { name: 'Lenses' }).click();
  await expect(page.getByLabel('Layer mask'), 'they stay hidden beyond the editor').toHaveValue('0x00000000');
});

test('a lens recolours the world as its text is typed', async ({ page, studio }) => {
  await studio.open({ files: SMALL_GAME_FILES });
  await waitForFinalFrame(page);
  await runPaletteQuery(page, '>Next Turn');
  await openInTextEditor(page, 'Change Over Time');
  await waitForFinalFrame(page);
  const before = await readCanvasPixels(getWorldMap(page));
  await selectText(page, 'diverging');
  await page.keyboard.insertText('stress');
  await expect
    .poll(async () => computeChangedFraction(before, await readCanvasPixels(getWorldMap(page))))
    .toBeGreaterThan(0.2);
});

test('a mod beside its base keeps its changes to lenses, ramps and techs to itself', async ({ page, studio }) => {
  await studio.open({ files: SMALL_GAME_FILES });
  const readBase = () =>
    [TECHS, 'resources/ramps.json', 'resources/lenses/climate.json'].map((path) => studio.read(path));
  const before = readBase();
  await runPaletteQuery(page, '>New Mod');
  await page.getByRole('dialog').getByRole('textbox').fill('Dusk');
  await page.keyboard.press('Enter');
  await runPaletteQuery(page, 'Change Over Time');
  await enterNumber(page, 'Era', 5);
  await page.getByRole('slider', { name: 'Stop 2' }).press('ArrowRight');
  await runPaletteQuery(page, 'Herbalism');
  await enterNumber(page, 'Era', 3);
  await selectOption(page, page.getByRole('combobox', { name: 'Pillar' }), 'Agriculture');
  await runPaletteQuery(page, 'Tech tree');
  await page.getByRole('group', { name: 'Death', exact: true }).getByRole('button', { name: 'Override' }).click();
  await enterNumber(page, 'Tiers', 5);
  await runPaletteQuery(page, '>New Lens');
  await page.getByRole('dialog').getByRole('combobox', { name: 'Field' }).click();
  await page.getByRole('option', { name: /^Humidity/ }).click();
  await page.getByRole('button', { name: 'Create' }).click();
  await saveAllChanges(page);

  const readModEntries = (name: string) => Object.values(JSON.parse(studio.read(`games/dusk/${name}.json`)))[0];
  const [override, added] = readModEntries('lenses');
  expect(override).toEqual({ id: 'change_over_time', era: 5 });
  expect([added.id, added.observation], 'humidity keeps the gate that it has').toEqual(['humidity', undefined]);
  expect(readModEntries('ramps').map(({ id }) => id)).toEqual(['diverging', 'humidity']);
  expect(JSON.parse(studio.read('games/dusk/data/techs.json'))).toEqual({
    techs: [{ id: 'herbalism', era: 3, pillar: 'agriculture' }],
    schools: [expect.objectContaining({ id: 'death', tiers: 5 })],
  });
  expect(readBase()).toEqual(before);
  await expect(page.getByRole('contentinfo')).toContainText('No problems');
});

test('an author creates a lens without code, and fixes a layer bit conflict', async ({ page, studio }) => {
  await studio.open({ files: SMALL_GAME_FILES });
  await runPaletteQuery(page, '>New Lens');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('Rainfall');
  await expect(page.getByRole('dialog')).toContainText('layer bit 7');
  await page.getByRole('button', { name: 'Create' }).click();

  const editor = getPanel(page, 'editor');
  await expect(editor.getByRole('img', { name: 'Rainfall, Tritanopia' })).toBeVisible();
  await editor.getByRole('slider', { name: 'Stop 2' }).press('Shift+ArrowRight');
  await expect(editor).toContainText('Stop 2 of 4, at 270 mm/month');
  await editor.getByRole('button', { name: 'Add a stop' }).click();
  await editor.getByRole('button', { name: 'Bit 7, free' }).click();
  await editor.getByRole('button', { name: 'Bit 1, used by Temperature' }).click();
  await page.getByRole('button', { name: 'Apply anyway' }).click();
  await expect(page.getByRole('contentinfo')).not.toContainText('No problems');
  await editor.getByRole('button', { name: /^Use free bit/ }).click();
  await expect(page.getByRole('contentinfo')).toContainText('No problems');
  await editor.getByLabel('Unlocked by', { exact: true }).click();
  await page.getByRole('option', { name: 'Nature tier 1' }).click();
  await saveAllChanges(page);
  expect(
    JSON.parse(studio.read('resources/ramps.json'))
      .ramps.at(-1)
      .stops.map(({ at }) => at),
  ).toEqual([0, 0.45, 0.5, 0.7, 1]);
  expect(JSON.parse(studio.read('resources/lenses/atmosphere.json')).lenses.at(-1)).toMatchObject({
    id: 'rainfall',
    rendering: { layer_bits: [7] },
    unlock: { magic: { school: 'nature', tier: 1 } },
  });
});
