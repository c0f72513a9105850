import { runHexloomJson } from '../support/cli';
import { createSmallWorldPreferences, saveAllChanges } from '../support/editing';
import { enterText, getButton, getEditorPanel } from '../support/forms';
import { expect, test } from '../support/studio';

test("a pack's form edits its manifest", async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await page.getByRole('treeitem', { name: 'Sandbox', exact: true }).click();
  await getButton(getEditorPanel(page), 'Add plane').click();
  await enterText(page.getByRole('dialog'), 'Name', 'Dream');
  await getEditorPanel(page).getByRole('checkbox', { name: 'Ecology' }).click();
  await getButton(page, 'Remove world 1').click();
  await expect(page.getByRole('dialog')).toContainText('dream: overlays');
  await getButton(page, 'Cancel').click();
  await getButton(page, 'Rename…').click();
  await enterText(page.getByRole('dialog'), 'New id', 'ashfall');

  await saveAllChanges(page);
  const game = JSON.parse(studio.read('games/sandbox/game.json'));
  expect(game.planes).toMatchObject([{ id: 'dream', overlays: 'surface' }]);
  expect(game.resources.lenses).not.toContain('ecology');
  expect(runHexloomJson('simulate', studio.project, '--pack', 'ashfall', '--size', '32x20', '--turns', '1').turn).toBe(
    1,
  );
});
