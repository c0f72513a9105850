import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseRecipeText, formatRecipeText } from '@shared/authoring/maps/recipe-text';
import { createPlaytestJob } from '@shared/authoring/playtests/playtest-job';
import { toPlaytestWorld } from '@shared/authoring/playtests/playtest-world';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { runExport } from '@shared/api/rpc/export-calls';
import { openProject } from '@shared/api/rpc/project-calls';
import { runSweep, sweepSeedCompleted } from '@shared/api/rpc/sweep-calls';
import { hashWorld, showWorld } from '@shared/api/rpc/world-calls';
import { completeWorldSpec, resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { runHexloomJson, writeFiles } from '../../../tests/support/cli';
import { createProjectOnDisk, replaceInFile } from '../../../tests/support/cli-project';
import { createMapFile } from '../../../tests/support/maps';
import { toFileChanges } from '../../../tests/support/builtin-content';
import { waitForNotification, openWindow } from '../../../tests/support/window';
import { createTestSimulator } from '../../../tests/support/worlds';
import { loadProject } from '../project/read-project';

const PLAYTEST_PATH = 'games/full-magic/playtests/test.json';
const FORCED_EVENTS = [{ turn: 1, kind: 'outbreak', tile: 740 }];

async function openProjectWithMap() {
  const { project: directory, resolvePath } = createProjectOnDisk('full-magic');
  writeFiles(directory, { 'games/full-magic/maps/isle.json': JSON.stringify(createMapFile()) });
  const window = openWindow();
  await window.call(openProject, { path: directory });
  const project = loadProject(directory);
  const createSpec = (choice) =>
    completeWorldSpec(project, { pack: 'full-magic', seed: 4, width: 48, height: 30, ...choice });
  async function hashPreview(spec, turn) {
    await window.call(showWorld, { ...spec, view: 'main', turn, fields: [] });
    return window.call(hashWorld, { view: 'main' });
  }
  return { directory, resolvePath, window, project, createSpec, hashPreview };
}

const createPlaytestFile = (spec) => ({ ...toPlaytestWorld(spec), turns: 1, players: [{ id: 'ada' }] });

test.each([
  ['a map', { map: 'isle' }],
  ['a plane over a map', { environment: 'ethereal', base: { map: 'isle' } }],
])('the preview, a sweep and a playtest of %s have the hash of the CLI', async (_, choice) => {
  const { directory, window, createSpec, hashPreview } = await openProjectWithMap();
  const spec = createSpec(choice);
  const previewHash = await hashPreview(spec, 0);
  const swept = waitForNotification(window, sweepSeedCompleted);
  await window.call(runSweep, { ticket: 1, worlds: [{ ...spec, seed: 1 }], savedWorlds: [], seeds: [spec.seed] });
  writeFiles(directory, { [PLAYTEST_PATH]: JSON.stringify(createPlaytestFile(spec)) });
  const playtestHash = runHexloomJson('playtest', directory, 'test').hash;

  replaceInFile(join(directory, 'games/full-magic/game.json'), '"id": "surface",', '"id": "surface", "map": "isle",');
  const { hash } = runHexloomJson('simulate', directory, '--env', spec.environment, '--seed', '4', '--size', '48x30');
  expect([previewHash, (await swept).result.hash, playtestHash]).toEqual([hash, hash, hash]);
});

test.each([
  ['a world', { map: 'isle' }, { map: 'isle', forcedEvents: FORCED_EVENTS }],
  [
    'the world beneath a plane',
    { environment: 'ethereal', base: { map: 'isle' } },
    { environment: 'ethereal', base: { map: 'isle', forcedEvents: FORCED_EVENTS } },
  ],
])(
  'events forced on %s reach the preview, an export, a playtest and a copied recipe',
  async (_, calmChoice, choice) => {
    const { resolvePath, window, project, createSpec, hashPreview } = await openProjectWithMap();
    const spec = createSpec(choice);
    const calmHash = await hashPreview(createSpec(calmChoice), 3);
    const hash = await hashPreview(spec, 3);
    expect(hash).not.toBe(calmHash);

    const report = await window.call(runExport, {
      format: 'tiles',
      out: resolvePath('tiles.json'),
      world: { ...spec, turns: 3 },
    });
    expect(report.worlds[0].hash).toBe(hash);

    const withPlaytest = project.with(toFileChanges({ [PLAYTEST_PATH]: createPlaytestFile(spec) }));
    expect(getDiagnostics(withPlaytest).filter(({ file }) => file === PLAYTEST_PATH)).toEqual([]);
    const job = createPlaytestJob(withPlaytest, withPlaytest.index.get(PLAYTEST_PATH), spec.pack);
    const pasted = parseRecipeText(project, formatRecipeText(project, spec, 3));
    expect([job.spec, pasted]).toEqual([spec, { spec, turn: 3 }]);
    const simulator = await createTestSimulator();
    for (const recipe of [job.recipe, resolveRecipe(project, pasted.spec)])
      expect(simulator.open(recipe).seek(3).hash()).toBe(hash);
  },
);
