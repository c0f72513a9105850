import { runPaletteQuery, saveAllChanges } from '../support/editing';
import { expect, test } from '../support/studio';
import { SMALL_GAME_FILES } from './lens-helpers';

const TECHS = 'games/sandbox/data/techs.json';

test('the tech tree links, unlinks and moves techs, and rejects a cycle', async ({ page, studio }) => {
  await studio.open({ files: SMALL_GAME_FILES });
  await runPaletteQuery(page, '>Tech Tree');
  const getTechCard = (id: string) => page.locator(`.svelte-flow__node[data-id="${id}"]`);
  const linkTechs = (from: string, to: string) =>
    getTechCard(from).locator('.source').dragTo(getTechCard(to).locator('.target'), { steps: 4 });
  const saveAndReadTech = async (id: string) => (
    await saveAllChanges(page),
    JSON.parse(studio.read(TECHS)).techs.find((tech) => tech.id === id)
  );
  await expect(getTechCard('sailing')).toContainText('Fish stock, Reef health');

  await linkTechs('herbalism', 'scholarship');
  await expect(page.getByText('That would make a cycle')).toBeVisible();
  await linkTechs('surveying', 'herbalism');
  expect((await saveAndReadTech('herbalism')).requires).toEqual(['scholarship', 'surveying']);
  await page.locator('.svelte-flow__edge[data-id="scholarship to herbalism"]').press('Enter');
  await page.keyboard.press('Delete');
  await expect(page.locator('.svelte-flow__edge[data-id="scholarship to herbalism"]')).toHaveCount(0);
  expect((await saveAndReadTech('herbalism')).requires).toEqual(['surveying']);
  await linkTechs('scholarship', 'herbalism');
  await page.locator('.svelte-flow__edge[data-id="scholarship to herbalism"]').press('Enter');
  await page.getByRole('radio', { name: 'One of a choice' }).click();
  expect(await saveAndReadTech('herbalism')).toMatchObject({ requires: ['surveying'], requires_any: ['scholarship'] });
  await getTechCard('husbandry').dragTo(getTechCard('herbalism'), { steps: 4 });
  expect((await saveAndReadTech('husbandry')).era).toBe(2);
});
