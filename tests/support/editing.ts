import { expect, type Page } from '@playwright/test';

/** Returns preferences that open the studio's project with a small world, which is fast to draw. */
export const createSmallWorldPreferences = ({ project }: { project: string }) => ({
  [`world@${project}`]: { width: 48, height: 30 },
});

export const getPanel = (page: Page, id: string) => page.locator(`[data-panel="${id}"]`);

export const getEditorText = (page: Page) => getPanel(page, 'editor').locator('.view-lines');

/** Activates the palette's first result for `query`. A leading `>` restricts the results to commands. */
export async function runPaletteQuery(page: Page, query: string) {
  await page.getByRole('button', { name: /^Search / }).click();
  await page.getByRole('combobox', { name: 'Search' }).fill(query);
  await page.keyboard.press('Enter');
}

/** Opens the result of `query` in the text editor, with the cursor at the start of its id or its file. */
export async function openInTextEditor(page: Page, query: string) {
  await runPaletteQuery(page, query);
  await runPaletteQuery(page, '>Edit as Text');
  await getEditorText(page).getByText(/\S/).first().waitFor();
  await page.getByRole('textbox', { name: /^Text of/ }).focus();
}

/** Selects the next occurrence of `text` in the focused text editor. */
export async function selectText(page: Page, text: string) {
  await page.keyboard.press('ControlOrMeta+f');
  await getPanel(page, 'editor').getByRole('textbox', { name: 'Find' }).fill(text);
  await expect(getPanel(page, 'editor').locator('.matchesCount')).toContainText(/^\d+ of/);
  await page.keyboard.press('Escape');
  // Monaco detects on a timer that the find box has lost focus, and until then treats Enter as "next match".
  await page.evaluate(() => new Promise((done) => setTimeout(done)));
}

export async function saveAllChanges(page: Page) {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('contentinfo')).toContainText('All saved');
}
