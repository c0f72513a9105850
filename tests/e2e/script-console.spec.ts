import { runPaletteQuery, getPanel, selectText, createSmallWorldPreferences } from '../support/editing';
import { expect, test } from '../support/studio';

test('script messages appear as text in the console, and an endless built-in is a problem', async ({
  page,
  studio,
}) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, '>New System Script');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('fog');
  await page.keyboard.press('Enter');
  const editor = page.getByRole('textbox', { name: 'Text of worlds/earth/systems/fog.js' });
  await editor.focus();
  await selectText(page, 'params.fields.weather.moisture');
  await page.keyboard.insertText(`console.warn('<b>tiles</b>', [1, 2]) ?? [].indexOf.call({ length: 2 ** 50 }, 1)`);

  await page.getByRole('button', { name: '1 script message' }).click();
  await expect(getPanel(page, 'console').getByRole('listitem')).toHaveText([
    /Turn 0\s+<b>tiles<\/b> \[1, 2\]\s+fog\.js/,
  ]);
  await page.keyboard.press('ControlOrMeta+Shift+m');
  await expect(getPanel(page, 'problems')).toContainText(/fog\.js:7 · script-timeout/);

  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('button', { name: 'Add the system fog', exact: true }).click();
  await expect(getPanel(page, 'problems')).toContainText('No problems');
  await expect(page.getByRole('button', { name: '1 script message' })).toBeHidden();
});
