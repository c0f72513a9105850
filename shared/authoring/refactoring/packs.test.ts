import { describe, expect, test } from 'vitest';
import { createProjectFromFiles, createTemplateProject } from '../../../tests/support/builtin-content';
import { getDependencyPath } from '../bundles/bundle-manifest';
import { exportBundle } from '../bundles/export-bundle';
import { mountBundleFiles, readBundle } from '../bundles/read-bundle';
import { deleteEntity, listDependants } from './delete';
import { renameEntity } from './rename';
import { listReplacementIds } from './replacements';

const listChangedPaths = ({ changes }) => changes.map(({ path }) => path).sort();
const applyDeletion = (project, name, replacement?) => project.with(deleteEntity(project, name, replacement).changes);
const listIds = (entities) => entities.map(({ value }) => value.id);
const worlds = [{ id: 'home', environment: 'earth' }];

describe('two packs with the same ids', () => {
  const { stops } = createTemplateProject().pack().ramps[0].value;
  const createPackFiles = (directory) => ({
    [`games/${directory}/game.json`]: { worlds, resources: { lenses: [] }, aliases: { techs: { flint: 'fire' } } },
    [`games/${directory}/data/techs.json`]: [{ id: 'fire' }, { id: `${directory}_lore` }],
    [`games/${directory}/ramps.json`]: [{ id: 'embers', stops }],
    [`games/${directory}/lenses.json`]: [{ id: 'heat', rendering: { color_ramp: 'embers' } }],
  });
  const twoPackProject = createTemplateProject('sandbox', { ...createPackFiles('one'), ...createPackFiles('two') });
  const FIRE = { kind: 'tech', id: 'fire', file: 'games/two/data/techs.json' };

  test('have independent lenses and ramps', () => {
    const file = 'games/two/lenses.json';
    expect(listChangedPaths(deleteEntity(twoPackProject, { kind: 'lens', id: 'heat', file }))).toEqual([file]);
    expect(listChangedPaths(renameEntity(twoPackProject, { kind: 'ramp', id: 'embers', file }, 'coals'))).toEqual([
      file,
      'games/two/ramps.json',
    ]);
  });

  test.each([
    ['a rename', () => renameEntity(twoPackProject, FIRE, 'flame'), 'flame'],
    ['a replacement', () => deleteEntity(twoPackProject, FIRE, 'two_lore'), 'two_lore'],
    ['a deletion', () => deleteEntity(twoPackProject, FIRE), ''],
  ])('record %s only in the alias of the affected pack', (_, edit, target) => {
    const after = twoPackProject.with(edit().changes);
    expect(['one', 'two'].map((id) => after.pack(id).game.aliases.techs.flint)).toEqual(['fire', target]);
  });

  test("do not offer each other's entities as replacements", () => {
    expect(listReplacementIds(twoPackProject, FIRE)).toEqual(['two_lore']);
  });
});

test('replacements exclude other names of the same entity, and entities of another list', () => {
  const magic = createTemplateProject('full-magic');
  const listCandidates = (kind, id) => listReplacementIds(magic, { kind, id });
  expect(listCandidates('environment', 'cave')).toEqual(['ether-plane', 'magical-earth-environment']);
  expect(listCandidates('world', 'surface')).toEqual(['underground']);
  expect(listCandidates('biome', 'bog')).toContain('swamp');
  expect(listCandidates('biome', 'bog')).not.toContain('snow');
  expect(listCandidates('collection', 'wetland')).toContain('arctic');
});

test("deleting a lens category deletes a pack's overrides of its lenses", () => {
  const project = createTemplateProject('sandbox', { 'games/sandbox/lenses.json': [{ id: 'moisture', name: 'Damp' }] });
  expect(listIds(applyDeletion(project, { kind: 'lens-category', id: 'climate' }).pack().lenses)).not.toContain(
    'moisture',
  );
});

test('a replacement never becomes its own prerequisite', () => {
  const techs = [
    { id: 'root' },
    { id: 'stem', requires: ['root'] },
    { id: 'leaf', requires_any: ['root', 'stem'] },
    { id: 'weed', requires: ['root'] },
  ];
  const project = createProjectFromFiles({ 'games/game/game.json': {}, 'games/game/data/techs.json': techs });
  const after = applyDeletion(project, { kind: 'tech', id: 'root' }, 'leaf');
  expect(JSON.parse(after.files.get('games/game/data/techs.json'))).toEqual([
    { id: 'stem', requires: [] },
    { id: 'leaf', requires_any: ['stem'] },
    { id: 'weed', requires: ['leaf'] },
  ]);
});

test('a goal or a placement rule is deleted with its subject', () => {
  const RULES = 'worlds/earth/generation/placement_rules.json';
  const project = createTemplateProject('age-of-dwarves', {
    'games/age-of-dwarves/goals.json': [
      { id: 'bogs', measure: 'biome_share', biome: 'bog', min: 0.01 },
      { id: 'bats', measure: 'population', environment: 'cave', species: 'bat', min: 1 },
      { id: 'roomy', measure: 'land_share', environment: 'cave', min: 0.8 },
    ],
    [RULES]: [
      { id: 'bogs', biome: 'bog' },
      { id: 'sinks', biome: 'bog', portal: 'cave' },
    ],
  });
  const listGoalsAfterDeletion = (kind, id) => listIds(applyDeletion(project, { kind, id }).pack().goals);
  expect(listGoalsAfterDeletion('biome', 'bog')).toEqual(['bats', 'roomy']);
  expect(listGoalsAfterDeletion('species', 'bat')).toEqual(['bogs', 'roomy']);
  expect(listGoalsAfterDeletion('environment', 'cave')).toEqual(['bogs']);
  const rules = applyDeletion(project, { kind: 'biome', id: 'bog' }).files.get(RULES);
  expect(JSON.parse(rules)).toEqual([{ id: 'sinks', portal: 'cave' }]);
});

describe('a mod on a base that has renamed a biome', () => {
  const game = { version: '1.0.0', worlds, aliases: { biomes: { mire: 'bog' } } };
  const bundle = readBundle(exportBundle(createTemplateProject('sandbox', { 'games/sandbox/game.json': game })));
  const mod = createProjectFromFiles({
    ...Object.fromEntries(mountBundleFiles(getDependencyPath(bundle.manifest), bundle)),
    'games/red/game.json': { dependencies: { sandbox: '*' } },
    'games/red/data/biomes.json': [
      { id: 'mire', color: '#ff0000' },
      { id: 'ash', name: 'Ash', priority: 9, climate: { slope: [0.9, 1] } },
      { id: 'cinder', name: 'Cinder', extends: 'ash' },
    ],
  });
  const ASH = { kind: 'biome', id: 'ash' };

  test('cannot rename a biome to the old id, which would make it an override', () => {
    const modWithoutOverride = applyDeletion(mod, { kind: 'biome', id: 'mire' });
    expect(() => renameEntity(modWithoutOverride, ASH, 'mire')).toThrow(/`mire`.*`bog`/);
  });

  test('can delete its own biome, whose children keep their inherited values', () => {
    expect(listDependants(mod, ASH).map(({ label }) => label)).toEqual(['cinder: extends']);
    const { biomes } = applyDeletion(mod, ASH).environment();
    expect(biomes.find(({ value }) => value.id === 'cinder').value.climate).toEqual({ slope: [0.9, 1] });
  });
});
