import { runHexloomJson } from '../support/cli';
import { createSmallWorldPreferences, getPanel } from '../support/editing';
import { dragHandle, startDrag } from '../support/forms';
import { expect, test } from '../support/studio';

const [WIDTH, HEIGHT] = [48, 30];
const SIZE = ['--size', `${WIDTH}x${HEIGHT}`];

/** Moves the selection to `tile` with the keyboard. */
async function selectTile(page, tile: number) {
  const map = page.getByLabel('World map');
  await expect(map).toHaveAttribute('data-settled', 'true');
  await map.press('Alt+ArrowUp');
  const [column, row] = (await page.getByRole('group', { name: 'Hex', exact: true }).innerText())
    .match(/\d+/g)
    .map(Number);
  const [right, down] = [(tile % WIDTH) - column, Math.floor(tile / WIDTH) - row];
  for (let step = 0; step < Math.abs(right); step++) await map.press(right > 0 ? 'Alt+ArrowRight' : 'Alt+ArrowLeft');
  for (let step = 0; step < Math.abs(down); step++) await map.press(down > 0 ? 'Alt+ArrowDown' : 'Alt+ArrowUp');
}

test("dragging a biome's boundary changes the selected hex and each environment that uses the biome", async ({
  page,
  studio,
}) => {
  const twin = { name: 'Twin', subscribes: ['aquatic', 'arctic', 'temperate', 'tropical'] };
  await studio.open({
    files: { 'worlds/twin/manifest.json': JSON.stringify(twin) },
    preferences: createSmallWorldPreferences(studio),
  });
  const { biome, temperature_max } = runHexloomJson(
    'simulate',
    studio.project,
    ...SIZE,
    '--fields',
    'biome,temperature_max',
  ).fields;
  const northernTundra = [...biome.keys()].filter((tile) => biome[tile] === 'tundra' && tile < (WIDTH * HEIGHT) / 2);
  const [warmest] = northernTundra.sort((a, b) => temperature_max[b] - temperature_max[a]);

  await selectTile(page, warmest);
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await expect(page.getByRole('group', { name: 'Winner: Tundra' })).toContainText('°C inside');

  await page.getByRole('tab', { name: 'Climate chart' }).click();
  await page.getByRole('tab', { name: 'Consequences' }).click();
  const chart = getPanel(page, 'climate-chart');
  await expect(chart.getByRole('img', { name: 'The selected hex' })).toBeVisible();
  await chart.getByRole('radio', { name: 'Arctic' }).click();
  await expect(chart).toContainText('used by Earth and Twin');
  const edge = chart.getByRole('slider', { name: 'Tundra, greatest warmest month' });

  await startDrag(page, edge, 0, 14);
  await expect(page.getByRole('contentinfo')).toContainText('unsaved');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(page.getByRole('contentinfo')).toContainText('All saved');

  await dragHandle(page, edge, 0, 14);
  for (const name of ['Earth', 'Twin']) {
    await expect(page.getByRole('group', { name: `Consequences in ${name}` })).toContainText(
      /\d+ hexes changed.*Tundra/s,
    );
  }
  await expect(page.getByRole('group', { name: 'Hex', exact: true })).not.toContainText('Tundra');
  await expect(chart.getByRole('img', { name: /^A gap/ })).toHaveCount(0);
});
