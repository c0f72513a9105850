import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toFileChanges, createTemplateProject } from '../../../tests/support/builtin-content';
import { invertEdit } from '../../base/text-edits/edit';
import { Project } from '../../project/project';
import { getDiagnostics } from '../checks/project-checks';
import { deleteEntity, listDependants } from './delete';
import { findEntityAtPosition, findDefinitions, findReferences } from './references';
import { renameEntity } from './rename';

const LOCAL = 'worlds/earth/biomes.json';
const project = createTemplateProject('sandbox', {
  [LOCAL]:
    '[\n  { "id": "fen", "extends": "bog", "priority": 9, "climate": { "slope": [0, 0.001] }, "tags_add": ["peaty"] }, // reeds\n  { "id": "bog", "color": "#123456" }\n]',
  'games/sandbox/data/climate_spec.json': { biomes: { bog: { latitude: [0.3, 1] } } },
  'games/sandbox/data/biomes.json': [{ id: 'swamp', tags_add: ['peaty'] }],
});
const listErrors = (project) => getDiagnostics(project).filter(({ severity }) => severity === 'error');

describe('rename', () => {
  test.each([
    ['biome', 'bog'],
    ['tag', 'peaty'],
    ['tech', 'meteorology'],
    ['lens', 'wind_pressure'],
    ['ramp', 'thermal'],
    ['collection', 'arctic'],
    ['environment', 'earth-environment'],
    ['lens-category', 'ecology'],
  ])('a %s leaves no old reference, and one undo restores every byte', (kind, id) => {
    const edit = renameEntity(project, { kind, id }, 'renamed');
    const renamed = project.with(edit.changes);
    expect(getDiagnostics(renamed)).toEqual([]);
    expect(findReferences(renamed, { kind, id })).toEqual([]);
    expect(findReferences(renamed, { kind, id: 'renamed' })).toHaveLength(findReferences(project, { kind, id }).length);
    expect(renamed.environment().biomes).toHaveLength(31);
    expect(renamed.files.get(LOCAL) ?? renamed.files.get('worlds/renamed/biomes.json')).toContain('// reeds');
    expect(renamed.with(invertEdit(edit).changes).files).toEqual(project.files);
  });

  test('rejects a duplicate or unportable name, and a project with an unparsable file', () => {
    expect(() => renameEntity(project, { kind: 'biome', id: 'bog' }, 'swamp')).toThrow(/already a biome/);
    expect(() => renameEntity(project, { kind: 'collection', id: 'arctic' }, 'con')).toThrow(/Windows/);
    expect(() =>
      renameEntity(project.with(toFileChanges({ [LOCAL]: '[' })), { kind: 'biome', id: 'bog' }, 'mire'),
    ).toThrow(/failed to parse/);
  });
});

describe('an id that is defined in several environments or packs', () => {
  const [EARTH, MOON] = ['worlds/earth/species.json', 'worlds/moon/species.json'];
  const createGoal = (id, environment) => ({ id, environment, measure: 'population', species: 'hare', min: 1 });
  const createGame = (environment) => ({
    worlds: [{ id: 'home', environment }],
    planes: [{ id: 'dream', environment, overlays: 'home' }],
  });
  const twoPackProject = createTemplateProject('sandbox', {
    'worlds/moon/manifest.json': { subscribes: ['arctic'] },
    [EARTH]: [{ id: 'hare' }],
    [MOON]: [{ id: 'hare' }],
    'worlds/earth/biomes.json': [{ id: 'crater', name: 'Crater' }],
    'worlds/moon/biomes.json': [{ id: 'crater', name: 'Crater' }],
    'games/sandbox/goals.json': [createGoal('here'), createGoal('there', 'moon')],
    'games/sandbox/game.json': createGame('earth'),
    'games/sequel/game.json': createGame('moon'),
  });
  const listChangedPaths = ({ changes }) => changes.map(({ path }) => path).sort();

  test('is renamed only in the selected scope, with the references in that scope', () => {
    const edit = renameEntity(twoPackProject, { kind: 'species', id: 'hare', file: MOON }, 'rabbit');
    expect(listChangedPaths(edit)).toEqual(['games/sandbox/goals.json', MOON]);
    const { goals } = twoPackProject.with(edit.changes).pack('sandbox');
    expect(goals.map(({ value }) => value.species)).toEqual(['hare', 'rabbit']);
  });

  test('is renamed in its planes, but not in the other pack', () => {
    const edit = renameEntity(twoPackProject, { kind: 'world', id: 'home', file: 'games/sequel/game.json' }, 'base');
    expect(listChangedPaths(edit)).toEqual(['games/sequel/game.json']);
    expect(twoPackProject.with(edit.changes).pack('sequel').game.planes[0].overlays).toBe('base');
  });

  test('is deleted from one environment only, unless a file that both load names it', () => {
    const crater = { kind: 'biome', id: 'crater', file: 'worlds/moon/biomes.json' };
    expect(listChangedPaths(deleteEntity(twoPackProject, crater))).toEqual([crater.file]);
    const linked = twoPackProject.with(
      toFileChanges({
        'games/sequel/game.json': { worlds: ['earth', 'moon'].map((id) => ({ id, environment: id })) },
        'games/sequel/data/biomes.json': [{ id: 'crater', color: '#888888' }],
      }),
    );
    expect(listChangedPaths(renameEntity(linked, crater, 'pit'))).toHaveLength(3);
  });
});

describe('names in scripts and tooltips', () => {
  const SWARMS = 'worlds/silicon/systems/swarms.js';
  const READER = 'worlds/silicon/systems/reader.js';
  const createScript = (tag, swarms) =>
    `export default { init: (rng, { biomeTags }) => biomeTags.filter((tags) => tags.includes('${tag}')),
      step: (state, ctx) => [ctx.fields${swarms}.density, ctx.fields.swarmsong, 'shiny things'] };`;
  const alien = createTemplateProject('extra-solar', {
    [READER]: createScript('shiny', '.swarms'),
    'worlds/silicon/biomes.json': [{ id: 'mirror', name: 'Mirror', tags: ['shiny'] }],
  });

  test('are updated when a tag is renamed', () => {
    expect(findReferences(alien, { kind: 'tag', id: 'shiny' }).map(({ label }) => label)).toContain('reader: code');
    const after = alien.with(renameEntity(alien, { kind: 'tag', id: 'shiny' }, 'bright').changes);
    expect(after.files.get(READER)).toBe(createScript('bright', '.swarms'));
  });

  test('are updated, with field names, when a script is renamed', () => {
    const after = alien.with(renameEntity(alien, { kind: 'system', id: 'swarms' }, 'glass-gnats').changes);
    expect(after.files.get(SWARMS.replace('swarms', 'glass-gnats'))).toBe(alien.files.get(SWARMS));
    expect(after.files.get(READER)).toBe(createScript('shiny', '["glass-gnats"]'));
    expect(after.files.get('resources/lenses/alien.json')).toContain('Swarm {glass-gnats.density}');
    expect(listErrors(after)).toEqual([]);
  });

  test.each([
    ['system', 'weather'],
    ['tag', 'is_water'],
    ['field', 'temperature'],
  ])('a built-in %s cannot be renamed', (kind, id) => {
    expect(() => renameEntity(alien, { kind, id }, 'other')).toThrow(/that name/);
  });
});

describe('delete', () => {
  test('lists dependants first', () => {
    expect(listDependants(project, { kind: 'biome', id: 'bog' }).map(({ label }) => label)).toEqual(
      expect.arrayContaining(['fen: extends']),
    );
  });

  test.each([
    ['biome', 'bog'],
    ['tech', 'meteorology'],
    ['ramp', 'thermal'],
    ['lens', 'temperature'],
    ['collection', 'arctic'],
    ['environment', 'earth'],
  ])('a %s leaves no dangling reference', (kind, id) => {
    const after = createTemplateProject().with(deleteEntity(createTemplateProject(), { kind, id }).changes);
    expect(after.getNames(kind).has(id)).toBe(false);
    expect(listErrors(after)).toEqual([]);
  });

  test('a biome that extended the deleted one keeps its fields, or takes the replacement', () => {
    const getFenAfterDeletion = (replacement?) =>
      project
        .with(deleteEntity(project, { kind: 'biome', id: 'bog' }, replacement).changes)
        .environment()
        .biomes.find(({ value }) => value.id === 'fen').value;
    expect(getFenAfterDeletion().tags).toEqual(expect.arrayContaining(['is_wetland', 'peaty']));
    expect(getFenAfterDeletion().extends).toBeUndefined();
    expect(getFenAfterDeletion('desert').tags).toContain('is_dry');
    expect(getFenAfterDeletion('fen')).toEqual(getFenAfterDeletion());
  });

  test('deleting a collection deletes the overrides of its biomes', () => {
    const wetland = { kind: 'collection', id: 'wetland' };
    expect(listDependants(project, wetland)).toContainEqual(
      expect.objectContaining({ label: 'bog', role: 'override' }),
    );
    const after = project.with(deleteEntity(project, wetland).changes);
    expect(['bog', 'swamp', 'fen'].filter((id) => after.getNames('biome').has(id))).toEqual(['fen']);
  });

  test('remaining biomes are unchanged, for any overrides of their deleted ancestors', async () => {
    const tags = fc.subarray(['red', 'green', 'blue']);
    const range = fc.constantFrom([0, 0.5], [0.25, 1], null);
    const climate = fc.record({ slope: range, moisture: range }, { requiredKeys: [], noNullPrototype: true });
    const patchArbitrary = fc.record(
      { priority: fc.nat(9), climate, tags, tags_add: tags, tags_remove: tags },
      { requiredKeys: [], noNullPrototype: true },
    );
    const IDS = ['elder', 'parent', 'heir', 'youngest'];
    const createPerBiomeTuple = (arbitrary) => fc.tuple(...IDS.map(() => arbitrary));
    const overrides = createPerBiomeTuple(fc.option(patchArbitrary, { freq: 2 }));
    const layers = fc.record({
      homes: createPerBiomeTuple(fc.constantFrom('one', 'two')),
      definitions: createPerBiomeTuple(patchArbitrary),
      local: overrides,
      inPack: overrides,
      spec: createPerBiomeTuple(climate),
      doomed: fc.constantFrom({ kind: 'biome', id: 'parent' }, { kind: 'collection', id: 'one' }),
    });
    const toEntries = (patches) => patches.flatMap((patch, index) => (patch ? [{ id: IDS[index], ...patch }] : []));
    const getBiomeValues = (source) =>
      new Map(
        source
          .environment()
          .biomes.map(({ value: { extends: _parent, tags, ...rest } }) => [
            rest.id,
            { ...rest, tags: tags.toSorted() },
          ]),
      );

    await fc.assert(
      fc.property(layers, ({ homes, definitions, local, inPack, spec, doomed }) => {
        const named = definitions.map((patch, index) => ({ name: IDS[index], extends: IDS[index - 1], ...patch }));
        const createCollection = (id) => toEntries(named.map((patch, index) => homes[index] === id && patch));
        const before = new Project({ files: new Map() }).with(
          toFileChanges({
            'games/game/game.json': { worlds: [{ id: 'world', environment: 'land' }] },
            'games/game/data/biomes.json': toEntries(inPack),
            'worlds/collections/one/biomes.json': createCollection('one'),
            'worlds/collections/two/biomes.json': createCollection('two'),
            'worlds/land/manifest.json': { subscribes: ['one', 'two'] },
            'worlds/land/biomes.json': toEntries(local),
            'worlds/land/climate_spec.json': { biomes: Object.fromEntries(IDS.map((id, index) => [id, spec[index]])) },
          }),
        );
        const remaining = [...getBiomeValues(before)].filter(([id]) =>
          doomed.kind === 'biome' ? id !== doomed.id : homes[IDS.indexOf(id)] !== doomed.id,
        );
        expect(getBiomeValues(before.with(deleteEntity(before, doomed).changes))).toEqual(new Map(remaining));
      }),
      { seed: 5, numRuns: 150 },
    );
  });
});

test('the name at a cursor position resolves to its definition, followed by its overrides', () => {
  const entity = findEntityAtPosition(project, LOCAL, 2, 31);
  expect(entity).toMatchObject({ kind: 'biome', id: 'bog' });
  expect(findDefinitions(project, entity).map(({ file }) => file)).toEqual([
    'worlds/collections/wetland/biomes.json',
    LOCAL,
  ]);
});
