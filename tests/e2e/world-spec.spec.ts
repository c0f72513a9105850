import type { Page } from '@playwright/test';
import { runHexloomJson } from '../support/cli';
import { runPaletteQuery, getPanel, saveAllChanges, createSmallWorldPreferences } from '../support/editing';
import { getButton, selectOption, getEditorPanel, enterText } from '../support/forms';
import { createMapFile } from '../support/maps';
import { expect, test } from '../support/studio';
import {
  readStatusCoordinate,
  getTileStatus,
  waitForFinalFrame,
  getCanvasPoint,
  getWorldMap,
} from '../support/world-view';

const createMapFiles = (pack = 'sandbox') => ({ [`games/${pack}/maps/isle.json`]: JSON.stringify(createMapFile()) });
const getMapLabel = (page: Page) => page.locator('[data-tip="The hand-made map on show"]');
const getSeedInput = (page: Page) => getPanel(page, 'world').getByRole('textbox', { name: 'Seed', exact: true });
const showEnvironment = (page: Page, name: string) =>
  selectOption(page, page.getByLabel('Environment on show'), new RegExp(`^${name}`));

async function selectMap(page: Page, name: string) {
  await getButton(page, 'Maps and recipes').click();
  await page.getByRole('menu').getByText(name, { exact: true }).click();
}

/** Compares the hash of the preview's simulation with that of `hexloom simulate`. */
async function expectCliHash(page: Page, project: string, options: string) {
  const { hash } = runHexloomJson('simulate', project, ...options.split(' '));
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await expect(page.getByTestId('world-hash')).toHaveText(hash);
}

test('a swept seed opens the swept world, and shipping a map outdates the sweep', async ({ page, studio }) => {
  await studio.open({ files: createMapFiles(), preferences: createSmallWorldPreferences(studio) });
  await selectMap(page, 'isle');
  await runPaletteQuery(page, 'Goals');
  await enterText(getEditorPanel(page), 'Seeds', '3..4');
  await getButton(getEditorPanel(page), 'Sweep').click();
  await getButton(getEditorPanel(page), /^Open seed 4/).click();
  await expect.soft(getMapLabel(page)).toBeHidden({ timeout: 5000 });

  await runPaletteQuery(page, 'isle');
  await getEditorPanel(page).getByRole('switch', { name: 'Ship as surface' }).click();
  await page.getByRole('tab', { name: 'Consequences' }).click();
  await expect.soft(getPanel(page, 'consequences')).toContainText(/Earth/, { timeout: 5000 });
  await runPaletteQuery(page, 'Goals');
  await expect.soft(getEditorPanel(page)).toContainText('The project has changed since this sweep', { timeout: 5000 });

  await getButton(getEditorPanel(page), /^Open seed 4/).click();
  await expectCliHash(page, studio.project, '--seed 4 --size 48x30');
});

test('a playtest made on a map is played on it', async ({ page, studio }) => {
  await studio.open({ files: createMapFiles(), preferences: createSmallWorldPreferences(studio) });
  await selectMap(page, 'isle');
  await runPaletteQuery(page, '>New Playtest');
  await getButton(page.getByRole('dialog'), 'Create').click();
  await saveAllChanges(page);
  expect(JSON.parse(studio.read('games/sandbox/playtests/early-or-late.json'))).toMatchObject({ map: 'isle', seed: 9 });

  await selectMap(page, 'Generated from the seed');
  await getButton(getEditorPanel(page), 'Show this one').click();
  await expectCliHash(page, studio.project, '--map isle');
});

test('each environment keeps its own map and forced events', async ({ page, studio }) => {
  await studio.open({ template: 'age-of-dwarves', preferences: createSmallWorldPreferences(studio) });
  const paintTile = async () => {
    await waitForFinalFrame(page);
    await page.mouse.click(...(await getCanvasPoint(getWorldMap(page))));
    await expect(getMapLabel(page)).toHaveText('map-1');
  };
  await showEnvironment(page, 'Caves');
  await getButton(page, 'Paint the Map').click();
  await paintTile();
  await page.keyboard.press('ControlOrMeta+z');
  await showEnvironment(page, 'Earth');
  await paintTile();
  await getButton(page, 'Paint the Map').click();
  await page.mouse.click(...(await getCanvasPoint(getWorldMap(page))));
  await getButton(page, 'Force an event here').click();
  await page.getByRole('menuitem', { name: 'Eruption' }).click();
  await page.getByRole('tab', { name: 'Events' }).click();
  const forcedEvent = getButton(page, 'Take back this forced event');
  await expect(forcedEvent).toBeVisible();

  await showEnvironment(page, 'Caves');
  await expect(forcedEvent).toBeHidden();
  await expect.soft(getMapLabel(page)).toBeHidden({ timeout: 5000 });
  await showEnvironment(page, 'Earth');
  await expect.soft(forcedEvent).toBeVisible({ timeout: 5000 });
});

test('a reload with a map selected keeps the seed and size', async ({ page, studio }) => {
  const preferences = {
    [`world@${studio.project}`]: { seed: 21, width: 32, height: 20, maps: { 'earth-environment': 'isle' } },
    [`selection@${studio.project}`]: { kind: 'map', id: 'isle', file: 'games/sandbox/maps/isle.json' },
  };
  await studio.open({ files: createMapFiles(), preferences });
  await expect(getEditorPanel(page).getByRole('switch', { name: 'Ship as surface' })).toBeVisible();
  await expect(getSeedInput(page)).toHaveValue('21', { timeout: 5000 });
  await expectCliHash(page, studio.project, '--map isle --seed 21 --size 32x20');
});

test('a Chronicle of another size leaves the selection alone', async ({ page, studio }) => {
  const players = [{ id: 'ada', coverage: 1 }];
  const files = { 'games/sandbox/playtests/rush.json': JSON.stringify({ size: '64x20', turns: 3, players }) };
  await studio.open({ files, preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'rush');
  await waitForFinalFrame(page);
  await page.mouse.click(...(await getCanvasPoint(getWorldMap(page))));
  await page.mouse.move(0, 0);
  const selectedHex = await readStatusCoordinate(page);

  await runPaletteQuery(page, '>Chronicle');
  await expect(page.getByText('What ada knows')).toBeVisible();
  await expect(getTileStatus(page)).toBeHidden({ timeout: 5000 });
  await runPaletteQuery(page, '>Chronicle');
  await expect(getTileStatus(page)).toContainText(selectedHex);
});
