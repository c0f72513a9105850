import { createSmallWorldPreferences, getPanel, runPaletteQuery, saveAllChanges } from '../support/editing';
import { getEditorPanel } from '../support/forms';
import { expect, test } from '../support/studio';
import { getCanvasPoint, getWorldMap, waitForFinalFrame } from '../support/world-view';
import { enterNumber, getLegend, getLensButton, SMALL_GAME_FILES } from './lens-helpers';

const PLAYTEST = 'games/sandbox/playtests/rush.json';
const SETUP = {
  files: {
    ...SMALL_GAME_FILES,
    'games/sandbox/playtests/slow.json': JSON.stringify({ size: '400x256', turns: 2000, players: [{ id: 'a' }] }),
    [PLAYTEST]: JSON.stringify({
      size: '48x30',
      turns: 70,
      players: [
        { id: 'scholar', start: [0, 0], scouts: 2, research: { irrigation: 40, meteorology: 60 } },
        { id: 'druid', scouts: 1, magic: { nature: { 1: 20 } } },
      ],
    }),
  },
};

test('the Chronicle shows what a player knew', async ({ page, studio }) => {
  await studio.open(SETUP);
  await waitForFinalFrame(page);
  await runPaletteQuery(page, '>Chronicle');
  await enterNumber(page, 'Current turn', 39);
  await expect(getLensButton(page, 'Temperature')).toBeDisabled();
  await expect(getLensButton(page, 'Canopy & Undergrowth')).toHaveAttribute(
    'data-tip',
    'Requires Horticulture or Nature tier 1',
  );
  await enterNumber(page, 'Current turn', 60);
  await getLensButton(page, 'Wind & Pressure').click();
  await expect(getLegend(page, 'Wind & Pressure')).toContainText('hPa');
  await page.getByRole('slider', { name: 'Chronicle turn' }).fill('1');
  await expect(getLegend(page, 'Wind & Pressure')).toContainText('Pressure: not recorded before turn 60');
  await expect(page.getByText('What scholar knows of turn 1')).toBeVisible();
  await waitForFinalFrame(page);
  await page.mouse.move(...(await getCanvasPoint(getWorldMap(page), 0.5, 0.5)));
  await expect(page.getByRole('tooltip').filter({ hasText: 'Unexplored' })).toBeVisible();

  await page.getByLabel('Player', { exact: true }).click();
  await page.getByRole('option', { name: 'druid' }).click();
  await getLensButton(page, 'Canopy & Undergrowth').click();
  await expect(getLegend(page, 'Canopy & Undergrowth')).toContainText('Forestry would record it');
  await enterNumber(page, 'Current turn', 1);
  await waitForFinalFrame(page);
  await page.mouse.move(...(await getCanvasPoint(getWorldMap(page), 0.5, 0.5)));
  await expect(page.getByRole('tooltip').filter({ hasText: 'Last seen' }), 'the camera frames the home').toBeVisible();
  await page.getByRole('button', { name: 'Close the Chronicle' }).click();
  await expect(getLensButton(page, 'Temperature')).toBeEnabled();
});

test('a playtest follows its timeline and routes', async ({ page, studio }) => {
  await studio.open(SETUP);
  await waitForFinalFrame(page);
  await runPaletteQuery(page, 'rush');
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await page.getByRole('slider', { name: 'Meteorology, on the timeline' }).fill('11');
  await expect(
    page.getByRole('img', { name: 'Wind & Pressure, scholar: 60 turns of history, unlocked on turn 11' }),
  ).toBeAttached();
  await page.getByRole('button', { name: 'Draw a route' }).first().click();
  for (const xFraction of [0.4, 0.6])
    await page.mouse.click(...(await getCanvasPoint(getWorldMap(page), xFraction, 0.5)));
  await page.keyboard.press('Escape');
  await saveAllChanges(page);
  const [from, to] = JSON.parse(studio.read(PLAYTEST)).players[0].routes[0].waypoints;
  expect(to[0]).toBeGreaterThan(from[0]);

  const strategies = getPanel(page, 'strategies');
  await strategies.getByLabel('Playtest', { exact: true }).click();
  await page.getByRole('option', { name: 'slow' }).click();
  await expect(strategies.getByRole('progressbar')).toBeVisible();
  await strategies.getByRole('button', { name: 'Cancel' }).click();
  await expect(strategies.getByRole('button', { name: 'Play again' })).toBeVisible();
});

test('a playtest shows a research turn that a dependent tech overrides', async ({ page, studio }) => {
  const players = [{ id: 'ada', coverage: 1, research: { meteorology: 60, astronomy: 2 } }];
  const files = { 'games/sandbox/playtests/rush.json': JSON.stringify({ size: '64x20', turns: 3, players }) };
  await studio.open({ files, preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'rush');
  await expect(getEditorPanel(page)).toContainText('known from turn 2, not 60');
});
