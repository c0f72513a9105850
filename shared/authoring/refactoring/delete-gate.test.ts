import { expect, test } from 'vitest';
import { createProjectFromFiles } from '../../../tests/support/builtin-content';
import { listRemovedGates } from './removed-gates';
import { getDiagnostics } from '../checks/project-checks';
import { deleteEntity } from './delete';

const SHARED_LENSES = 'resources/lenses/climate.json';
const PACK_LENSES = 'games/game/lenses.json';
const OPTICS = { tech: 'optics' };
const WRITING = { tech: 'writing' };
const NATURE = { magic: { school: 'nature', tier: 2 } };

function deleteFromLens(lens, { override, entity = { kind: 'tech', id: 'optics' }, replacement } = {}) {
  const before = createProjectFromFiles({
    'games/game/game.json': { worlds: [] },
    'games/game/data/techs.json': { techs: [{ id: 'optics' }, { id: 'writing' }], schools: [{ id: 'nature' }] },
    [SHARED_LENSES]: [{ id: 'sky', ...lens }],
    [PACK_LENSES]: override && [{ id: 'sky', ...override }],
  });
  const after = before.with(deleteEntity(before, entity, replacement).changes);
  expect(getDiagnostics(after).filter(({ severity }) => severity === 'error')).toEqual([]);
  const { unlock, unlock_alt, observation } = after.pack('game').lenses[0].value;
  return { gates: [unlock, unlock_alt], observation, removed: listRemovedGates(before, after) };
}

test.each([
  ['the first alternative', { unlock: OPTICS, unlock_alt: NATURE }, undefined],
  ['the second alternative', { unlock: NATURE, unlock_alt: OPTICS }, undefined],
  ['one of two conditions', { unlock: { ...OPTICS, ...NATURE } }, undefined],
  ['the first alternative, with the second in an override', { unlock: OPTICS }, { unlock_alt: NATURE }],
  ['the first alternative, in an override', { unlock_alt: NATURE }, { unlock: OPTICS }],
  ['an override that replaces magic', { unlock: NATURE }, { unlock: { ...OPTICS, magic: null } }],
])('deleting a tech that is %s leaves the rest as the gate', (_, lens, override) => {
  expect(deleteFromLens(lens, { override })).toMatchObject({ gates: [NATURE, undefined], removed: [] });
});

test('deleting a school leaves the other alternative as the gate', () => {
  const entity = { kind: 'school', id: 'nature' };
  expect(deleteFromLens({ unlock: NATURE, unlock_alt: OPTICS }, { entity }).gates).toEqual([OPTICS, undefined]);
});

test.each([
  ['one gate', OPTICS],
  ['a gate for its only field', { pressure: OPTICS }],
])('the other recording gate remains when the first was %s', (_, recording_gate) => {
  const { observation, removed } = deleteFromLens({
    observation: { fields_recorded: ['pressure'], recording_gate, recording_gate_alt: NATURE },
  });
  expect([observation.recording_gate, observation.recording_gate_alt, removed]).toEqual([NATURE, undefined, []]);
});

test('a lens or a field that loses its last gate is listed, unless the tech is replaced', () => {
  const observation = { fields_recorded: ['pressure'], recording_gate: OPTICS };
  const lens = { name: 'Sky', unlock: OPTICS, unlock_alt: OPTICS, observation };
  expect(deleteFromLens(lens).removed).toEqual([
    { kind: 'lens', name: 'Sky' },
    { kind: 'field', name: 'Pressure' },
  ]);
  expect(deleteFromLens(lens, { replacement: 'writing' })).toMatchObject({ gates: [WRITING, WRITING], removed: [] });
});

test('the other alternative remains in a lens category that no pack loads', () => {
  const before = createProjectFromFiles({
    'games/game/game.json': { worlds: [], resources: { lenses: [] } },
    'games/game/data/techs.json': [{ id: 'optics' }, { id: 'writing' }],
    [SHARED_LENSES]: [{ id: 'sky', unlock: OPTICS, unlock_alt: WRITING }],
  });
  const after = before.with(deleteEntity(before, { kind: 'tech', id: 'optics' }).changes);
  expect(JSON.parse(after.files.get(SHARED_LENSES))).toEqual([{ id: 'sky', unlock: WRITING }]);
});
