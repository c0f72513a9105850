import { createSmallWorldPreferences, runPaletteQuery } from '../support/editing';
import { enterText, getButton, getEditorPanel } from '../support/forms';
import { expect, test } from '../support/studio';

test('a failure opens its world at its turn, and a long sweep can be cancelled', async ({ page, studio }) => {
  const goals = [{ id: 'all_land', measure: 'land_share', min: 0.99, turn: 3 }];
  await studio.open({
    files: { 'games/sandbox/goals.json': JSON.stringify(goals) },
    preferences: createSmallWorldPreferences(studio),
  });
  await runPaletteQuery(page, 'Goals');
  await enterText(getEditorPanel(page), 'Seeds', '5..9000');
  await getButton(getEditorPanel(page), 'Sweep').click();
  await expect(getEditorPanel(page)).toContainText('So far it holds on 0 of');
  await getButton(getEditorPanel(page), 'Cancel').click();
  await expect(getEditorPanel(page)).toContainText('Stopped after');
  await getButton(getEditorPanel(page), /^Seed \d+, turn 3/)
    .first()
    .click();
  await expect(page.getByRole('textbox', { name: 'Turn', exact: true })).toHaveValue('3');
});
