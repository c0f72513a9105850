import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { getEditorText, runPaletteQuery, openInTextEditor, saveAllChanges, selectText } from '../support/editing';
import { expect, type Studio, test } from '../support/studio';

const FILE = 'worlds/collections/moor/biomes.json';
const formatBiomes = (name: string) => `[{ "id": "heath", "name": "${name}" }]\n`;
const SETUP = { template: 'empty', files: { [FILE]: formatBiomes('Original') } };

async function replaceText(page: Page, from: string, to: string) {
  await openInTextEditor(page, 'heath');
  await selectText(page, from);
  await page.keyboard.insertText(to);
}

const readBackups = ({ directory }: Studio) =>
  readdirSync(join(directory, 'data'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith('.json'))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join();

test('a change on disk reloads a clean file undoably, and never overwrites unsaved work', async ({ page, studio }) => {
  await studio.open(SETUP);
  await openInTextEditor(page, 'heath');
  studio.write(FILE, formatBiomes('Outside'));
  await expect(getEditorText(page)).toContainText('Outside');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getEditorText(page)).toContainText('Original');

  studio.write(FILE, formatBiomes('Theirs'));
  await page.getByRole('alert').getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('dialog').locator('.editor.original')).toContainText('Theirs');
  await expect(page.getByRole('dialog').locator('.editor.modified')).toContainText('Original');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('Nothing was saved')).toBeVisible();
  expect(studio.read(FILE)).toBe(formatBiomes('Theirs'));

  await page.getByRole('button', { name: 'Keep mine' }).click();
  await saveAllChanges(page);
  expect(studio.read(FILE)).toBe(formatBiomes('Original'));

  await runPaletteQuery(page, '>Earlier Versions');
  await page.getByRole('button', { name: 'Restore this file' }).click();
  await expect(getEditorText(page)).toContainText('Theirs');

  studio.write(FILE, formatBiomes('Final'));
  await page.getByRole('button', { name: 'Take theirs' }).waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getEditorText(page)).toContainText('Original');
  await expect(page.getByRole('contentinfo')).toContainText('1 unsaved file');
  await page.getByRole('button', { name: 'Take theirs' }).click();
  await expect(getEditorText(page)).toContainText('Final');
  await expect(page.getByRole('contentinfo')).toContainText('All saved');

  await page.keyboard.press('ControlOrMeta+z');
  studio.write(FILE, formatBiomes('Last'));
  await page.getByRole('button', { name: 'Take theirs' }).waitFor();
  await page.getByRole('button', { name: '1 unsaved file' }).click();
  await page.getByRole('button', { name: 'Revert everything' }).click();
  await expect(getEditorText(page)).toContainText('Last');
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
});

test('work from before and after a crash returns, with a conflict if the disk moved on, but not to a new project', async ({
  page,
  studio,
}) => {
  await studio.open(SETUP);
  await replaceText(page, 'Original', 'Draft');
  await expect.poll(() => readBackups(studio)).toContain('Draft');
  await studio.kill();
  await expect(page.getByText('Reconnecting to Hexloom')).toBeVisible();
  await page.keyboard.insertText(' and more');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');

  studio.write(FILE, formatBiomes('Theirs'));
  await page.goto(await studio.launch());
  await expect(page.getByText('Recovered unsaved work in 1 file')).toBeVisible();
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await expect(getEditorText(page)).toContainText('Draft and more');
  await page.keyboard.press('ControlOrMeta+z');
  await saveAllChanges(page);
  expect(studio.read(FILE)).toBe(formatBiomes('Draft'));
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await page.keyboard.press('ControlOrMeta+z');
  await studio.kill();
  await expect(page.getByText('Your edits are kept in this browser')).toBeVisible();
  await page.goto('about:blank');
  rmSync(studio.project, { recursive: true });
  await page.goto(await studio.start({ template: 'empty' }));
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
});

test('work that only the browser kept, an undo included, is still a conflict after a reload', async ({
  page,
  studio,
}) => {
  const [other, otherText] = ['worlds/collections/marsh/biomes.json', '[{ "id": "fen", "name": "Kept" }]'];
  await studio.open({ ...SETUP, files: { ...SETUP.files, [other]: otherText } });
  await openInTextEditor(page, 'fen');
  await selectText(page, 'Kept');
  await page.keyboard.insertText('Regretted');
  await expect.poll(() => readBackups(studio)).toContain('Regretted');
  await openInTextEditor(page, 'heath');
  await selectText(page, 'Original');
  await page.waitForLoadState('networkidle');
  await studio.kill();
  await expect(page.getByText('Reconnecting to Hexloom')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.insertText('Draft');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');

  studio.write(FILE, formatBiomes('Theirs'));
  await page.goto(await studio.launch());
  await expect.poll(() => readBackups(studio)).toContain('Draft');
  await page.reload();
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await page.reload();
  // The host may have been killed before it received the selection.
  await openInTextEditor(page, 'heath');
  await expect(getEditorText(page)).toContainText('Draft');
  await saveAllChanges(page);
  expect([studio.read(FILE), studio.read(other)]).toEqual([formatBiomes('Draft'), otherText]);
});

test('a project that was opening when its tab crashed is not reopened automatically', async ({ page, studio }) => {
  // A crashed page runs no timers and receives no unload events. One that is only busy may miss `pagehide`.
  await page.addInitScript(() => {
    if (!location.search) return;
    window.setTimeout = () => 0;
    for (const eventName of location.search.slice(1).split(','))
      addEventListener(eventName, (event) => event.stopImmediatePropagation());
  });
  await page.goto(`${await studio.start(SETUP)}?pagehide`);
  await expect(page).toHaveTitle(/^project/);
  await page.goto(`${studio.url}?beforeunload,pagehide`);
  await expect(page).toHaveTitle(/^project/);
  await page.goto(studio.url);
  await expect(page.getByText('so it was not opened again')).toBeVisible();
  await expect(page).toHaveTitle('Hexloom');
  await page.reload();
  await expect(page).toHaveTitle(/^project/);
});

test('a failed save is reported, keeps the project open, and Save As still works', async ({ page, studio }) => {
  await studio.open(SETUP);
  await replaceText(page, 'Original', 'Draft');
  await runPaletteQuery(page, '>library');
  await page
    .getByRole('button', { name: /^Earth/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  studio.write('worlds/earth', 'A file where a folder must go.');

  await runPaletteQuery(page, '>Close Project');
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Your changes are not saved')).toBeVisible();
  await expect(page).toHaveTitle(/^•/);
  expect(studio.read(FILE)).toBe(formatBiomes('Original'));

  await page.getByRole('button', { name: 'Save As…' }).click();
  await page.getByRole('textbox', { name: 'Path' }).fill(join(studio.directory, 'rescued'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
  expect(studio.read(`../rescued/${FILE}`)).toBe(formatBiomes('Draft'));
  expect(studio.read('../rescued/worlds/earth/manifest.json')).toContain('earth-environment');
});
