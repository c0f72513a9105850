import { expect, test } from 'vitest';
import { createMapFile } from '../../../tests/support/maps';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { getDiagnostics } from '../checks/project-checks';
import { deleteEntity } from '../refactoring/delete';
import { renameEntity } from '../refactoring/rename';
import { createPlaytestJob } from './playtest-job';

const PLAYTEST_PATH = 'games/sandbox/playtests/rush.json';
const ISLE = { kind: 'map', id: 'isle' };

const createProject = (playtest) =>
  createTemplateProject('sandbox', {
    'games/sandbox/game.json': { worlds: [{ id: 'surface', environment: 'earth', map: 'reef' }] },
    'games/sandbox/maps/reef.json': createMapFile({ seaColumnCount: 30 }),
    'games/sandbox/maps/isle.json': createMapFile(),
    [PLAYTEST_PATH]: { size: '48x30', players: [{ id: 'ada' }], ...playtest },
  });
const getPlayedMap = (project) => createPlaytestJob(project, project.index.get(PLAYTEST_PATH), undefined).spec.map;

test.each([
  [undefined, 'reef'],
  ['', ''],
  ['isle', 'isle'],
])('a playtest whose map is %o is played on %o', (map, expectedMap) => {
  expect(getPlayedMap(createProject({ map }))).toBe(expectedMap);
});

test("a playtest follows its map's rename and replacement", () => {
  const project = createProject({ map: 'isle' });
  expect(getPlayedMap(project.with(renameEntity(project, ISLE, 'atoll').changes))).toBe('atoll');
  expect(getPlayedMap(project.with(deleteEntity(project, ISLE, 'reef').changes))).toBe('reef');
});

test.each([
  ['unknown-map', { map: 'ilse' }],
  ['playtest-off-map', { forced_events: [{ turn: 1, kind: 'storm', hex: [48, 0] }] }],
])('reports %s', (code, playtest) => {
  expect(getDiagnostics(createProject(playtest))).toContainEqual(
    expect.objectContaining({ code, file: PLAYTEST_PATH }),
  );
});
