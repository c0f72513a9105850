import { runHexloom } from '../support/cli';
import { createSmallWorldPreferences, getPanel, runPaletteQuery, saveAllChanges } from '../support/editing';
import { dragHandle, enterText, getButton, getEditorPanel } from '../support/forms';
import { expect, test } from '../support/studio';

test('a goal pinned from the climate chart is swept against the saved revision', async ({ page, studio }) => {
  await studio.open({ preferences: createSmallWorldPreferences(studio) });
  await runPaletteQuery(page, 'Tundra');
  await page.getByRole('tab', { name: 'Climate chart' }).click();
  const chart = getPanel(page, 'climate-chart');
  // The sweep compares this unsaved edit with the saved revision.
  await dragHandle(page, chart.getByRole('slider', { name: 'Tundra, greatest warmest month' }), 0, 14);
  await expect(page.getByRole('contentinfo')).toContainText('unsaved');

  await getButton(chart, 'Pin this share as a goal').click();
  await enterText(getEditorPanel(page), 'Seeds', '1..50');
  await getEditorPanel(page).getByRole('checkbox', { name: 'Compare with the saved revision' }).click();
  await getButton(getEditorPanel(page), 'Sweep').click();
  await expect(getEditorPanel(page)).toContainText(/Swept 50 worlds at 48×30\.\s+[1-9]\d differ/);
  const passingSeedCount = Number(
    /holds on (\d+) of 50/.exec(
      await getEditorPanel(page)
        .getByRole('group', { name: /^Result: Tundra is/ })
        .innerText(),
    )![1],
  );
  await expect(getEditorPanel(page).getByRole('list', { name: 'Worlds' }).getByRole('listitem')).toHaveCount(50);
  await getButton(getEditorPanel(page), 'Largest first').click();
  await expect(getButton(getEditorPanel(page), /^Open seed/).first()).toHaveAccessibleName(/^Open seed 50/);
  await getButton(getEditorPanel(page), /^Open seed 37/).click();
  await expect(page.getByRole('textbox', { name: 'Seed', exact: true })).toHaveValue('37');

  await saveAllChanges(page);
  const { goals } = JSON.parse(runHexloom('sweep', studio.project, '--size', '48x30', '--json').stdout);
  expect(goals.find(({ id }) => id === 'tundra_share').met_on_seeds).toBe(passingSeedCount / 50);
});
