import { expect, test } from 'vitest';
import { createProject, mirrorDrafts } from '@shared/api/rpc/project-calls';
import { cancelWorld, inspectTile, showWorld, worldPreview, worldProgress } from '@shared/api/rpc/world-calls';
import { resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { runHexloomJson } from '../../../tests/support/cli';
import { createScratchDirectory } from '../../../tests/support/scratch';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { waitForNotification, openWindow } from '../../../tests/support/window';
import { createTestSimulator } from '../../../tests/support/worlds';

const OVERRIDES = 'worlds/earth/biomes.json';
const ALL_DESERT = { id: 'desert', priority: 99, climate: { temperature: [0, 1], moisture: [0, 1] } };

async function openSandbox() {
  createScratchDirectory();
  const host = openWindow();
  const { path } = await host.call(createProject, { template: 'sandbox' });
  const request = { view: 'main', seed: 5, width: 48, height: 30, turn: 0, fields: ['temperature'] };
  const mirrorDraft = (file, text) => host.call(mirrorDrafts, { changes: [{ path: file, text }] });
  return {
    host,
    path,
    mirrorDraft,
    requestWorld: (changes = {}) => host.call(showWorld, { ...request, ...changes }),
    overrideBiome: (biome) => mirrorDraft(OVERRIDES, JSON.stringify([biome])),
  };
}

const countDesertTiles = ({ frame, biomeIds }) => frame.biome.filter((index) => biomeIds[index] === 'desert').length;

test("the worker's world matches the CLI's, and the landform is sent once", async () => {
  const { host, path, requestWorld } = await openSandbox();
  const first = await requestWorld();
  const later = await requestWorld({ turn: 15, landformKey: first.frame.landformKey });
  expect([first.frame.landform.heightM.length, later.frame.landform]).toEqual([48 * 30, undefined]);

  const printed = runHexloomJson(
    'simulate',
    path,
    ...'--seed 5 --size 48x30 --turns 15 --fields temperature'.split(' '),
  );
  const { values } = await host.call(inspectTile, { view: 'main', tile: 700 });
  expect(values.temperature).toBeCloseTo(printed.fields.temperature[700], 5);
});

test('a fresh process reaches the same hash at turn 150', async () => {
  const { path } = await openSandbox();
  const world = (await createTestSimulator()).open(
    resolveRecipe(createTemplateProject(), { seed: 5, width: 47, height: 30 }),
  );
  expect(runHexloomJson('simulate', path, ...'--seed 5 --size 47x30 --turns 150'.split(' ')).hash).toBe(
    world.seek(150).hash(),
  );
});

test('one view uses the drafts while another uses the saved project', async () => {
  const { requestWorld, overrideBiome } = await openSandbox();
  await overrideBiome(ALL_DESERT);
  const [drafted, saved] = await Promise.all([requestWorld(), requestWorld({ view: 'saved', saved: true })]);
  expect(countDesertTiles(drafted)).toBeGreaterThan(2 * countDesertTiles(saved));
});

test('a slow edit sends a preview and progress, and can be cancelled', async () => {
  const { host, requestWorld, overrideBiome } = await openSandbox();
  const before = await requestWorld();
  await overrideBiome(ALL_DESERT);
  const [preview, response] = [waitForNotification(host, worldPreview), requestWorld({ turn: 1e6 })];
  expect(countDesertTiles({ ...(await preview), frame: await preview })).toBeGreaterThan(2 * countDesertTiles(before));
  while (!(await waitForNotification(host, worldProgress)).label.startsWith('Turn'));
  await host.call(cancelWorld, { view: 'main' });
  expect(await response).toBeNull();
  expect((await requestWorld({ turn: 2 })).frame.turn).toBe(2);
});

test('a script error reports its line, and the corrected script runs', async () => {
  const { requestWorld, mirrorDraft } = await openSandbox();
  const file = 'worlds/earth/systems/mod.js';
  await mirrorDraft(file, 'export default {\n  init: () => missing,\n  step() {},\n};');
  await expect(requestWorld()).rejects.toMatchObject({ diagnostics: [{ file, line: 2, code: 'script-error' }] });
  await mirrorDraft(file, 'export default { init() {}, step() {} };');
  expect((await requestWorld({ turn: 1 })).systems).toContain('mod');
});
