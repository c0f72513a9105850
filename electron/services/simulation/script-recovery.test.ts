import { expect, test } from 'vitest';
import { runExport } from '@shared/api/rpc/export-calls';
import { playPlaytest } from '@shared/api/rpc/playtest-calls';
import { createProject, mirrorDrafts, openProject } from '@shared/api/rpc/project-calls';
import { scriptLogChanged } from '@shared/api/rpc/script-calls';
import { cancelWorld, showWorld, worldProgress } from '@shared/api/rpc/world-calls';
import { createProjectOnDisk } from '../../../tests/support/cli-project';
import { createScratchDirectory, writeTree } from '../../../tests/support/scratch';
import { waitForNotification, openWindow } from '../../../tests/support/window';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';
import { WorldViews } from './world-views';

const FILE = 'worlds/earth/systems/mod.js';
const ENDLESS_STEP = `console.log('before'); const q = new Array(1e6).fill(0); while (!q.includes(1)) {}`;

async function openSession() {
  createScratchDirectory();
  const host = openWindow();
  await host.call(createProject, { template: 'sandbox' });
  const logs = [];
  host.on(scriptLogChanged, ({ entries }) => logs.push(entries.map(({ turn, text }) => `${turn} ${text}`)));
  return {
    host,
    logs,
    setStep: (source) =>
      host.call(mirrorDrafts, {
        changes: [{ path: FILE, text: `export default { init() {}, step() { ${source} } };` }],
      }),
    showTurn: (turn) => host.call(showWorld, { view: 'main', seed: 5, width: 24, height: 16, turn, fields: [] }),
  };
}

test('the preview times out an endless script, keeps its messages, and runs the corrected one', async () => {
  const { logs, setStep, showTurn } = await openSession();
  await setStep(ENDLESS_STEP);
  await expect(showTurn(1)).rejects.toMatchObject({ code: 'script-timeout' });
  await setStep('');
  expect((await showTurn(1)).frame.turn).toBe(1);
  expect(logs).toEqual([['1 before'], []]);
});

test('a slow script is named in the progress, and the session recovers after Cancel', async () => {
  const { host, logs, setStep, showTurn } = await openSession();
  await setStep(ENDLESS_STEP);
  const response = showTurn(1);
  while (!(await waitForNotification(host, worldProgress)).label.includes('mod.js'));
  await host.call(cancelWorld, { view: 'main' });
  expect(await response).toBeNull();
  expect((await showTurn(0)).frame.turn).toBe(0);
  expect(logs).toEqual([['1 before']]);
});

test('a playtest and an export time out an endless script, and the next playtest runs', async () => {
  const { project, resolvePath } = createProjectOnDisk();
  const file = 'games/test/playtests/short.json';
  writeTree(project, {
    [FILE]: `export default { init() {}, step() { [].indexOf.call({ length: 2 ** 50 }, 1); } };`,
    [file]: JSON.stringify({ size: '24x16', turns: 2, players: [{ id: 'ada', coverage: 0.5 }] }),
  });
  const host = openWindow();
  await host.call(openProject, { path: project });
  const results = await Promise.allSettled([
    host.call(playPlaytest, { file }),
    host.call(runExport, { format: 'bundle', out: resolvePath('game.zip') }),
  ]);
  expect(results.map(({ reason }) => reason?.code)).toEqual(['script-timeout', 'script-timeout']);
  await host.call(mirrorDrafts, { changes: [{ path: FILE, text: 'export default { init() {}, step() {} };' }] });
  expect((await host.call(playPlaytest, { file })).players).toHaveLength(1);
});

test('scrubbing does not duplicate or resend messages', async () => {
  const { logs, setStep, showTurn } = await openSession();
  await setStep(`console.log('step');`);
  for (const turn of [2, 1, 2, 3]) await showTurn(turn);
  expect(logs).toEqual([
    ['1 step', '2 step'],
    ['1 step', '2 step', '3 step'],
  ]);
});

test('a cancelled job aborts its script before the time limit', async () => {
  let isCancelled = false;
  const views = new WorldViews(await createTestSimulator(), {
    postEvent: ({ progress }) => (isCancelled ||= progress?.label === 'Running mod.js'),
    isCancelled: () => isCancelled,
  });
  const scripts = [{ path: FILE, text: `export default { init() {}, step() { ${ENDLESS_STEP} } };` }];
  const recipe = createTestRecipe('earth', { width: 24, height: 16, environment: { scripts } });
  const request = { view: 'main', turn: 1, fields: [] };
  // A timeout would reject.
  expect(await views.run({ kind: 'show', view: 'main', request, recipe })).toBeNull();
});
