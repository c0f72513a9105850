import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { browseDirectory, connectionChanged, reportTyping } from '../../shared/api/rpc/app-calls';
import { cancelExport } from '../../shared/api/rpc/export-calls';
import { stopPlaytest } from '../../shared/api/rpc/playtest-calls';
import { cancelWorld, closeWorld, explainBiome, showWorld, worldProgress } from '../../shared/api/rpc/world-calls';
import { runHexloomJson } from '../support/cli';
import { type DesktopApp, expect, test } from '../support/desktop';
import { runPaletteQuery, getPanel } from '../support/editing';
import { getButton, getEditorPanel, enterText } from '../support/forms';
import { listDeclaredRpcNames } from '../support/rpc-traffic';
import { waitForFinalFrame, getWorldMap } from '../support/world-view';

const BIOMES = 'worlds/earth/biomes.json';
const formatBiomes = (name: string) => JSON.stringify([{ id: 'heath', name, extends: 'bog' }]);
const SETUP = {
  files: {
    [BIOMES]: formatBiomes('Heath'),
    'games/sandbox/game.json': JSON.stringify({
      id: 'sandbox',
      version: '1.0.0',
      worlds: [{ id: 'surface', environment: 'earth', size: '48x30' }],
    }),
    'games/sandbox/goals.json': JSON.stringify([{ id: 'some_land', measure: 'land_share', min: 0.1 }]),
    'games/sandbox/playtests/quick.json': JSON.stringify({ size: '48x30', turns: 10, players: [{ id: 'scholar' }] }),
    'games/sandbox/playtests/slow.json': JSON.stringify({ size: '400x256', turns: 2000, players: [{ id: 'a' }] }),
  },
};

const getStatusBar = (page: Page) => page.getByRole('contentinfo');

async function openProject(page: Page, desktop: DesktopApp) {
  await desktop.launch(SETUP, desktop.files.project);
  await expect(getWorldMap(page)).toHaveAttribute('data-triangles', /^[1-9]/);
}

// The last test checks the traffic of all the others.
test.describe.configure({ mode: 'serial' });
const completedNames = new Set<string>();
test.afterEach(({ desktop }) => desktop.traffic.completedNames.forEach((name) => completedNames.add(name)));

test('a project is created, closed, opened from a dialog and opened by the system', async ({ page, desktop }) => {
  await desktop.launch({ template: 'empty' });
  await page.getByRole('button', { name: /^Empty/ }).click();
  await expect(page).toHaveTitle(/^Empty/);
  await desktop.clickMenuItem('library.add');
  await expect(page.getByRole('dialog')).toContainText('Earth');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await desktop.clickMenuItem('project.close');
  await getButton(page, 'Remove Empty from this list').click();

  desktop.state.selectedPaths.push(desktop.files.project);
  await getButton(page, 'Open…').click();
  await expect(page).toHaveTitle(/^project/);
  const copy = join(desktop.files.directory, 'copy');
  desktop.state.selectedPaths.push(copy);
  await desktop.clickMenuItem('project.saveAs');
  await expect.poll(() => desktop.state.recentDocuments).toContain(copy);
  expect(existsSync(join(copy, 'hexloom.json'))).toBe(true);

  await desktop.clickMenuItem('project.close');
  await expect(page).toHaveTitle('Hexloom');
  await expect.poll(() => desktop.window.representedFilename).toBe('');
  desktop.electron.app.emit('second-instance', {}, [], '/', { project: desktop.files.project });
  await expect(page).toHaveTitle(/^project/);
  await page.reload();
  await expect(page).toHaveTitle(/^project/);
  // The desktop app uses native dialogs, so its page never lists a directory.
  expect(await desktop.call(browseDirectory, { path: copy })).toMatchObject({ isProject: true });
});

test('an edit is undone, saved, changed externally and restored', async ({ page, desktop }) => {
  await openProject(page, desktop);
  await runPaletteQuery(page, 'heath');
  const nameBox = getEditorPanel(page).getByRole('textbox', { name: 'Name', exact: true });

  // The project's history is empty, so the menu's Undo applies to the focused text box.
  await nameBox.selectText();
  await page.keyboard.insertText('Heather');
  await desktop.clickMenuItem('edit.undo');
  await expect(nameBox).toHaveValue('Heath');
  await desktop.clickMenuItem('edit.redo');
  await expect(nameBox).toHaveValue('Heather');
  await nameBox.click({ button: 'right' });
  await expect.poll(() => desktop.state.popupMenus.flat()).toContainEqual({ role: 'paste', enabled: true });
  await nameBox.press('Enter');

  await enterText(getEditorPanel(page), 'Priority', '90');
  await expect.poll(() => desktop.window.isEdited).toBe(true);
  await desktop.clickMenuItem('project.save');
  await expect(getStatusBar(page)).toContainText('All saved');
  expect(JSON.parse(desktop.files.read(BIOMES))).toMatchObject([{ name: 'Heather', priority: 90 }]);

  desktop.files.write(BIOMES, formatBiomes('Moor'));
  await expect(nameBox).toHaveValue('Moor');
  await desktop.clickMenuItem('edit.undo');
  await expect(nameBox).toHaveValue('Heather');
  await desktop.clickMenuItem('project.versions');
  await getButton(page, 'Restore this file').click();
  await expect(nameBox).toHaveValue('Heath');
});

test('a world is inspected, explained, saved as a picture and cancelled', async ({ page, desktop }) => {
  await openProject(page, desktop);
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await enterText(page, 'Turn', '3');
  await waitForFinalFrame(page);
  const { hash } = runHexloomJson('simulate', desktop.files.project, '--turns', '3');
  await expect(page.getByTestId('world-hash')).toContainText(hash);
  await getWorldMap(page).click();
  await expect(getPanel(page, 'inspector').getByRole('img', { name: 'Temperature by turn' })).toBeVisible();
  await expect(getButton(getPanel(page, 'inspector'), /^Make it /)).toBeVisible();
  expect(await desktop.call(explainBiome, { view: 'main', biome: 0 })).toHaveProperty('kind');

  await desktop.clickMenuItem('world.savePicture');
  await expect
    .poll(() => desktop.state.fileDialogs)
    .toMatchObject([{ title: expect.stringMatching(/^Save .+\.png$/) }]);

  const request = { view: 'test', seed: 1, width: 96, height: 60, turn: 1_000_000, fields: [] };
  const response = desktop.call(showWorld, request);
  await desktop.waitForMessage(worldProgress);
  await desktop.call(cancelWorld, { view: 'test' });
  expect(await response).toBeNull();
  await desktop.call(closeWorld, { view: 'test' });
});

test('a script’s messages reach the page', async ({ page, desktop }) => {
  const script = `export default { init: () => console.log('started'), step() {} };`;
  await desktop.launch({ files: { ...SETUP.files, 'worlds/earth/systems/mod.js': script } }, desktop.files.project);
  await expect(getStatusBar(page)).toContainText('1 script message');
});

test('a playtest fills the Chronicle and Strategies, and a long one is cancelled', async ({ page, desktop }) => {
  await openProject(page, desktop);
  await desktop.clickMenuItem('playtest.compare');
  const strategies = getPanel(page, 'strategies');
  await expect(strategies).toContainText('scholar');
  await desktop.clickMenuItem('chronicle.toggle');
  await expect(page.getByText(/^What scholar knows of turn/)).toBeVisible();

  await desktop.clickMenuItem('playtest.compare');
  await strategies.getByLabel('Playtest', { exact: true }).click();
  await page.getByRole('option', { name: 'slow' }).click();
  await getButton(strategies, 'Cancel').click();
  await expect(getButton(strategies, 'Play again')).toBeVisible();
  await desktop.waitForMessage(stopPlaytest);
});

test('seeds are swept, and the exported bundle gives the project’s world', async ({ page, desktop }) => {
  await openProject(page, desktop);
  await runPaletteQuery(page, 'Goals');
  await enterText(getEditorPanel(page), 'Seeds', '1..3');
  await getButton(getEditorPanel(page), 'Sweep').click();
  await expect(getEditorPanel(page)).toContainText('holds on 3 of 3');
  await enterText(getEditorPanel(page), 'Seeds', '1..9000');
  await getButton(getEditorPanel(page), 'Sweep').click();
  await getButton(getEditorPanel(page), 'Cancel').click();
  await expect(getEditorPanel(page)).toContainText('Stopped after');

  await desktop.clickMenuItem('project.export');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('packages/earth-environment/biomes.json');
  await getButton(dialog, /^(Save and export|Export)$/).click();
  await getButton(dialog, 'Show in folder').click();
  const bundle = join(desktop.files.project, 'exports/sandbox-1.0.0.zip');
  await expect.poll(() => desktop.state.revealedPaths).toEqual([bundle]);
  await expect(dialog).toContainText(runHexloomJson('simulate', bundle, '--turns', '3').hash);
  // An export of this size ends before its Cancel button can be clicked.
  await desktop.call(cancelExport, {});
});

test('closing the window asks about unsaved work, including a value being typed', async ({ page, desktop }) => {
  await openProject(page, desktop);
  await runPaletteQuery(page, 'heath');
  const nameBox = getEditorPanel(page).getByRole('textbox', { name: 'Name', exact: true });
  // A file where the drafts' directory belongs makes their backup fail.
  rmSync(join(desktop.files.directory, 'data/projects'), { recursive: true, force: true });
  desktop.files.write('../data/projects', '');
  await nameBox.fill('Typed');
  await desktop.waitForMessage(reportTyping);
  desktop.window.close();
  expect(await desktop.clickMessageBoxButton('Cancel')).toMatch(/^Save the changes/);
  await expect(page.getByText('Unsaved work is not being backed up')).toBeVisible();
  expect(desktop.files.read(BIOMES)).toBe(formatBiomes('Heath'));

  rmSync(join(desktop.files.directory, 'data/projects'));
  desktop.electron.app.quit();
  await desktop.clickMessageBoxButton('Save');
  await expect.poll(() => desktop.state.hasQuit).toBe(true);
  expect(JSON.parse(desktop.files.read(BIOMES))).toMatchObject([{ name: 'Typed' }]);
});

test('every declared call and notification has crossed the port', async () => {
  // The browser host's page raises `connectionChanged` itself, so it crosses no transport.
  const declaredNames = (await listDeclaredRpcNames()).filter((name) => name !== connectionChanged.name);
  expect([...completedNames].sort()).toEqual(declaredNames.sort());
});
