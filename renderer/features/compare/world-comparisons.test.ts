import { expect, test } from 'vitest';
import { completeWorldSpec } from '@shared/project/recipes/resolve-recipe';
import { createMapFile } from '../../../tests/support/maps';
import { toFileChanges, createTemplateProject } from '../../../tests/support/builtin-content';
import { createSweepInputs, isSweptWorldOutdated } from '../goals/swept-world';
import { listWorldComparisons } from './world-comparisons';

const [SURFACE, PLANE] = ['magical-earth-environment', 'ether-plane'];
const getMapPath = (id) => `games/full-magic/maps/${id}.json`;
const shipSurface = (overrides) => ({
  'games/full-magic/game.json': {
    worlds: [{ id: 'surface', environment: SURFACE, map: 'isle', ...overrides }],
    planes: [{ id: 'ethereal', environment: PLANE, overlays: 'surface' }],
  },
});
const savedProject = createTemplateProject('full-magic', {
  ...shipSurface(),
  [getMapPath('isle')]: createMapFile(),
  [getMapPath('reef')]: createMapFile({ seaColumnCount: 30 }),
});

function compareWorlds(files, choice) {
  const project = savedProject.with(toFileChanges(files));
  return listWorldComparisons(project, savedProject, completeWorldSpec(project, choice));
}

function isSweepOutdated(files, environment) {
  const sweptWorld = createSweepInputs(savedProject, completeWorldSpec(savedProject), environment);
  return isSweptWorldOutdated(savedProject.with(toFileChanges(files)), sweptWorld);
}

test.each([
  ['painted', { [getMapPath('isle')]: createMapFile({ seaColumnCount: 9 }) }],
  ['pinned', { [getMapPath('isle')]: createMapFile({ pins: { desert: ['20,15'] } }) }],
  ['replaced', shipSurface({ map: 'reef' })],
  ['no longer shipped', shipSurface({ map: undefined })],
])('when the shipped map is %s, sweeps and comparisons of its world and its plane follow', (_, files) => {
  for (const environment of [SURFACE, PLANE]) {
    expect(isSweepOutdated(files, environment)).toBe(true);
    expect(compareWorlds(files, { environment })).toHaveLength(1);
  }
  for (const map of ['', 'isle', 'reef']) expect(compareWorlds(files, { map, seed: 3 })).toHaveLength(1);
});

test('a replaced map is compared with the one that was shipped', () => {
  expect(compareWorlds(shipSurface({ map: 'reef' }), { map: 'reef' })).toMatchObject([
    { saved: { map: 'isle' }, draft: { map: 'reef' }, isShipped: true },
  ]);
});

test.each([{ seed: 5 }, { size: '32x20' }])('shipping %o is a change', (overrides) => {
  expect(compareWorlds(shipSurface(overrides), { seed: 3 })).toMatchObject([{ isShipped: true }]);
});

test("an edit to the surface's rules reaches its plane, and is compared once", () => {
  const files = { 'worlds/magical-earth/biomes.json': [{ id: 'desert', priority: 77 }] };
  expect(isSweepOutdated(files, PLANE)).toBe(true);
  expect(compareWorlds(files, { environment: PLANE, seed: 3 })).toMatchObject([{ isShipped: false }]);
});

test('a map that is neither shipped nor displayed produces no comparison', () => {
  const files = { [getMapPath('reef')]: createMapFile({ seaColumnCount: 31 }) };
  expect(isSweepOutdated(files, SURFACE)).toBe(false);
  expect(compareWorlds(files, {})).toEqual([]);
  expect(compareWorlds(files, { map: 'reef' })).toMatchObject([{ isShipped: false }]);
});

test('a map that has never been saved is compared with the generated world', () => {
  expect(compareWorlds({ [getMapPath('new')]: createMapFile() }, { map: 'new' })).toMatchObject([
    { saved: { map: '' } },
  ]);
});
