import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeStore } from '../../shared/gameplay/observation/serialization/store-binary';
import { storeFromJson } from '../../shared/gameplay/observation/serialization/store-json';
import { runHexloom, runHexloomJson } from '../support/cli';
import { createProjectOnDisk } from '../support/cli-project';

const PLAYTEST = `\uFEFF// As people save it.\r
{ "environment": "earth", "seed": 7, "size": "32x20", "turns": 70,
  "players": [{ "id": "rusher", "scouts": 3, "research": { "irrigation": 40, "meteorology": 60, "astronomy": 62 }, "magic": { "nature": { "1": 20 } } }], }`;

test('playtest reports each lens, and saves histories that load', () => {
  const { project, resolvePath } = createProjectOnDisk('age-of-dwarves');
  writeFileSync(resolvePath('test.json'), PLAYTEST);
  const [rusher] = runHexloomJson(
    'playtest',
    project,
    resolvePath('test.json'),
    '--save',
    resolvePath('saves'),
  ).players;
  expect(rusher.lenses).toMatchObject({
    temperature: { unlocked_turn: 40, first_recorded_turn: 1 },
    wind_pressure: { unlocked_turn: 60, first_recorded_turn: 1 },
    canopy: { unlocked_turn: 20, first_recorded_turn: 60 },
    aquifer: { unlocked_turn: null, first_recorded_turn: null },
  });
  expect(rusher.forecast.persistence_error).toBeGreaterThan(0);

  const compact = readFileSync(resolvePath('saves', 'rusher.hxob'));
  const store = decodeStore(compact);
  expect([compact.length, store.recordCount]).toEqual([rusher.stored_bytes, rusher.records]);
  expect(storeFromJson(readFileSync(resolvePath('saves', 'rusher.json'), 'utf8')).turns.at(-1)).toEqual(
    store.turns.at(-1),
  );
});

test('a pack with no forecast lens still gets its pressure records scored', () => {
  const { project, resolvePath } = createProjectOnDisk('sandbox');
  writeFileSync(resolvePath('test.json'), PLAYTEST.replace('"meteorology": 60', '"meteorology": 5'));
  const { forecast } = runHexloomJson('playtest', project, resolvePath('test.json')).players[0];
  expect(forecast.unlocked).toBe(false);
  expect(forecast.error).toBeLessThan(forecast.persistence_error);
});

test('playtest reports invalid input, and never saves over a source file', () => {
  const { project, resolvePath } = createProjectOnDisk();
  writeFileSync(resolvePath('test.json'), PLAYTEST.replace('irrigation', 'irigation'));
  const captureFailure = (...args) => {
    const { status, stderr } = runHexloom('playtest', project, ...args);
    return `${status} ${stderr}`;
  };
  expect(captureFailure(resolvePath('test.json'))).toMatch(/^1 .*test\.json:3:\d+: error unknown-tech: .*`irrigation`/);
  writeFileSync(resolvePath('old.json'), Buffer.from('{\n"players": [{ "id": "zoë" }] }', 'latin1'));
  expect(captureFailure(resolvePath('old.json'))).toMatch(/^1 .*old\.json:2:\d+: error not-utf8/);
  expect(captureFailure('rsuh')).toMatch(/^1 .*did you mean `rush`/);
  expect(captureFailure('rush', '--save', join(project, 'games/sandbox/playtests'))).toMatch(/^2 .*source files/);
});
