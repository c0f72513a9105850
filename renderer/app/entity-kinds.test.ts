// Adds two kinds to the registry, as an edit to entity-kinds.ts would, and checks what one declaration provides.
import { createPublishedSchemas } from '@shared/content/file-kinds/published-schemas';
import { strFromU8, unzipSync } from 'fflate';
import Type from 'typebox';
import { describe, expect, test, vi } from 'vitest';
import { createDefaultForm } from '../features/editor/default-form';
import { flattenOutline, buildOutline } from '../features/explorer/outline';
import { resolveSelection } from '../workspace/entry-locations';
import { readBundle } from '@shared/authoring/bundles/read-bundle';
import { defineEntityKind } from '@shared/content/entities/entity-kind';
import { findSelectableKind, REFERENCE_KINDS } from '@shared/content/entities/kind-lookup';
import { listChangesSinceRelease } from '@shared/authoring/bundles/reopen';
import { describeReleaseChange, recordAliases } from '@shared/authoring/releases/release-changes';
import { FILE_KINDS } from '@shared/content/file-kinds/file-kinds';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { deleteEntity } from '@shared/authoring/refactoring/delete';
import { renameEntity } from '@shared/authoring/refactoring/rename';
import { Id } from '@shared/base/schema/schema-types';
import { createFormWorkspace } from '../../tests/support/form-workspace';
import { createModProject, exportPack, mountZip } from '../../tests/support/mods';
import { toFileChanges, createTemplateProject } from '../../tests/support/builtin-content';

vi.mock(import('@shared/content/entities/entity-kinds'), async (importOriginal) => {
  const { default: Type } = await import('typebox');
  const { defineEntityKind } = await import('@shared/content/entities/entity-kind');
  const { Id, Reference } = await import('@shared/base/schema/schema-types');
  const createSchema = (kind) =>
    Type.Object({
      id: Id('The key.', kind),
      name: Type.Optional(Type.String({ description: 'The display name.' })),
      cost: Type.Optional(Type.Number({ description: 'The price.', default: 1 })),
      requires: Type.Optional(Reference(kind, 'The prerequisite.')),
    });
  const original = await importOriginal();
  const addedKinds = [
    defineEntityKind({
      id: 'policy',
      listKey: 'policies',
      title: 'Policies',
      schema: createSchema('policy'),
      scope: 'pack',
      paths: ['resources/policies.json', 'games/*/data/policies.json'],
      affectsSimulation: false,
      storedInSaves: true,
    }),
    defineEntityKind({
      id: 'ore',
      listKey: 'ore_veins',
      title: 'Ore veins',
      schema: createSchema('ore'),
      scope: 'environment',
      paths: ['worlds/collections/*/ore_veins.json', 'worlds/*/ore_veins.json', 'games/*/data/ore_veins.json'],
      affectsSimulation: true,
      storedInSaves: true,
    }),
  ];
  return { ...original, ENTITY_KINDS: [...original.ENTITY_KINDS, ...addedKinds] };
});

// Replaces the output of `npm run build:validators` with the result of the same compiler for the extended registry.
vi.mock(import('@shared/content/file-kinds/validators.generated'), async () => {
  const { createValidatorCompiler } = await import('../../build/compile-validators');
  const compiler = createValidatorCompiler();
  return { VALIDATORS: new Proxy({}, { get: (_target, fileKind) => compiler.getSchema(fileKind) }) };
});

const GAME = 'games/sandbox/game.json';
const template = createTemplateProject();
const [firstCollection, secondCollection] = template.environment().entry.collections;
const environmentId = template.environment().entry.id;

const applyEdit = (project, edit) => project.with(edit.changes);
const listCodes = (project) => getDiagnostics(project).map(({ code }) => code);
const exportTexts = (project) =>
  new Map(Object.entries(unzipSync(exportPack(project))).map(([path, bytes]) => [path, strFromU8(bytes)]));
const setExcludes = (project, excludes) =>
  project.with(toFileChanges({ [GAME]: { ...project.index.get(GAME).value, excludes } }));

describe.each([
  { id: 'policy', sharedPath: 'resources/policies.json', layer: 'library', environment: undefined },
  {
    id: 'ore',
    sharedPath: `worlds/collections/${firstCollection}/ore_veins.json`,
    layer: 'collection',
    environment: environmentId,
  },
])('the added kind $id', ({ id, sharedPath, layer, environment }) => {
  const kind = findSelectableKind(id);
  const { listKey } = kind;
  const getPackPath = (packId) => `games/${packId}/data/${listKey}.json`;
  const base = createTemplateProject('sandbox', {
    [sharedPath]: [
      { id: 'alpha', name: 'Alpha', cost: 2 },
      { id: 'beta', requires: 'alpha' },
      { id: 'secret', name: 'Secret' },
    ],
    [getPackPath('sandbox')]: { [listKey]: [{ id: 'alpha', cost: 3 }] },
  });
  const baseZip = exportPack(base);
  const createMod = (entries, game = {}, zip = baseZip) =>
    createModProject('mod', { ...mountZip(zip), [getPackPath('mod')]: entries }, game);
  const listEntities = (project) => (environment ? project.environment() : project.pack()).getEntities(kind);
  const listIds = (project) => listEntities(project).map(({ value }) => value.id);
  const listChanges = (project) => listChangesSinceRelease(readBundle(baseZip), project, undefined);
  const renamed = applyEdit(base, renameEntity(base, { kind: id, id: 'alpha' }, 'gamma'));

  test('merges by id and field, with defaults and origins', () => {
    const [alpha, beta] = listEntities(base);
    expect(listCodes(base)).toEqual([]);
    expect([alpha.value, beta.value]).toEqual([
      { id: 'alpha', name: 'Alpha', cost: 3 },
      { id: 'beta', name: 'beta', cost: 1, requires: 'alpha' },
    ]);
    expect([alpha.findOrigin(['name']).layer, alpha.findOrigin(['cost']).layer]).toEqual([layer, 'pack']);
  });

  test('validates values and references', () => {
    const project = base.with(
      toFileChanges({ [getPackPath('sandbox')]: [{ id: 'beta', cost: [], requires: 'alpah' }] }),
    );
    expect(getDiagnostics(project)).toMatchObject([
      { severity: 'error', message: expect.stringContaining('number') },
      { code: `unknown-${id}`, replacement: '"alpha"' },
    ]);
  });

  test('reports a syntax error without the unresolved references that it causes', () => {
    const project = createTemplateProject('sandbox', {
      [sharedPath]: '[{ "id": "alpha" ',
      [getPackPath('sandbox')]: [{ id: 'beta', requires: 'alpha' }],
    });
    expect(getDiagnostics(project).map(({ file }) => file)).toEqual([sharedPath]);
  });

  test('lets a mod override, add and exclude', () => {
    const mod = createMod([{ id: 'alpha', cost: 9 }, { id: 'delta' }], { excludes: { [listKey]: ['secret'] } });
    const [alpha] = listEntities(mod);
    expect(listCodes(mod)).toEqual([]);
    expect(listIds(mod)).toEqual(['alpha', 'beta', 'delta']);
    expect(alpha.value).toEqual({ id: 'alpha', name: 'Alpha', cost: 9 });
    expect(alpha.findOrigin(['cost'])).toMatchObject({ layer: 'mod', owner: 'mod' });
  });

  test('reports two mods that set one field', () => {
    const mod = { version: '1.0.0', dependencies: { sandbox: '^1.0.0' } };
    const project = base.with(
      toFileChanges({
        'hexloom.json': { load_order: ['first', 'second'] },
        'games/first/game.json': mod,
        'games/second/game.json': mod,
        [getPackPath('first')]: [{ id: 'alpha', cost: 4 }],
        [getPackPath('second')]: [{ id: 'alpha', cost: 5 }],
      }),
    );
    expect(listCodes(project)).toEqual(['mod-clash']);
  });

  test('renames definitions, overrides and references', () => {
    expect(listCodes(renamed)).toEqual([]);
    expect(listEntities(renamed).map(({ value }) => value)).toMatchObject([
      { id: 'gamma', cost: 3 },
      { id: 'beta', requires: 'gamma' },
      { id: 'secret' },
    ]);
  });

  test('deletes definitions, overrides and references', () => {
    const project = applyEdit(base, deleteEntity(base, { kind: id, id: 'alpha' }));
    expect([listIds(project), listCodes(project)]).toEqual([['beta', 'secret'], []]);
  });

  test('flags a removed id in the release comparison, and applies its alias to mods', () => {
    const removals = listChanges(renamed).filter(({ unrecorded }) => unrecorded);
    expect(removals.map(describeReleaseChange)).toEqual([`removed ${id} alpha (renamed to gamma?)`]);

    const released = applyEdit(renamed, recordAliases(renamed, renamed.pack(), removals));
    expect(released.pack().game.aliases).toEqual({ [listKey]: { alpha: 'gamma' } });
    expect(listChanges(released).map(describeReleaseChange)).toEqual([
      `renamed ${id} alpha to gamma`,
      `changed ${id} beta: requires`,
    ]);
    const mod = createMod([{ id: 'alpha', cost: 9 }], {}, exportPack(released));
    expect(listEntities(mod)[0].value).toEqual({ id: 'gamma', name: 'Alpha', cost: 9 });
  });

  test('exports its files without the excluded entities', () => {
    const texts = exportTexts(setExcludes(base, { [listKey]: ['secret'] }));
    expect(JSON.parse(texts.get(sharedPath))[listKey].map((entry) => entry.id)).toEqual(['alpha', 'beta']);
    expect([...texts].filter(([, text]) => text.includes('"secret"'))).toEqual([]);
  });

  test('leaves no trace in the bundle of a project that does not use it', () => {
    expect([...exportTexts(template)].filter((entry) => entry.join().includes(listKey))).toEqual([]);
  });

  test('has explorer rows, which the palette lists and a position in its file selects', () => {
    const scope = { project: base, pack: base.pack(), environmentId };
    const { children } = flattenOutline(buildOutline(scope)).find(({ descriptor }) => descriptor.name === kind.title);
    expect(children.map(({ descriptor }) => descriptor.name)).toEqual(['Alpha', 'beta', 'Secret']);
    expect(children[0].selection).toEqual({ kind: id, id: 'alpha', environment });
    expect(resolveSelection(scope, { file: sharedPath, entry: 'alpha' })).toEqual(children[0].selection);
  });

  test.each([
    ['game', base, getPackPath('sandbox')],
    ['mod', createMod([]), getPackPath('mod')],
  ])('has a default form that edits the file of the %s', (_name, project, expectedPath) => {
    const workspace = createFormWorkspace(project);
    const form = createDefaultForm(workspace, { kind: id, id: 'alpha', environment });
    expect(form.getSchema(['cost']).type).toBe('number');
    form.set(['cost'], 7);
    const [alpha] = listEntities(workspace.project);
    expect(alpha.findOrigin(['cost'])).toMatchObject({ file: expectedPath, value: 7 });
  });

  test('has a published JSON Schema', () => {
    expect(JSON.parse(createPublishedSchemas().get(`schemas/${listKey}.schema.json`)).title).toBe(kind.title);
  });
});

describe('an added environment kind', () => {
  const kind = findSelectableKind('ore');
  const { directory } = template.environment().entry;

  test('reaches the engine and the environment package', () => {
    const project = createTemplateProject('sandbox', { [`worlds/${directory}/ore_veins.json`]: [{ id: 'tin' }] });
    const expected = [{ id: 'tin', name: 'tin', cost: 1 }];
    expect(project.environment().environment.oreVeins).toEqual(expected);
    expect(template.environment().environment).not.toHaveProperty('oreVeins');
    const [, text] = [...exportTexts(project)].find(([path]) => /^packages\/.*\/ore_veins\.json$/.test(path));
    expect(JSON.parse(text)).toEqual({ ore_veins: expected });
  });

  test('warns of two collections that define one id, and lets the later one win', () => {
    const project = createTemplateProject('sandbox', {
      [`worlds/collections/${firstCollection}/ore_veins.json`]: [{ id: 'tin', cost: 2 }],
      [`worlds/collections/${secondCollection}/ore_veins.json`]: [{ id: 'tin', cost: 3 }],
    });
    expect(listCodes(project)).toEqual(['collection-clash']);
    expect(project.environment().getEntities(kind)[0].value.cost).toBe(3);
  });

  test("applies a pack's entry to its `environments`, to those with its id, or else to the default one", () => {
    const project = createTemplateProject('sandbox', {
      'worlds/moon/manifest.json': {},
      'worlds/moon/ore_veins.json': [{ id: 'ice' }],
      'games/sandbox/data/ore_veins.json': [
        { id: 'ice', cost: 5 },
        { id: 'tin' },
        { id: 'dust', environments: ['moon'] },
      ],
    });
    const listValues = (name) =>
      project
        .environment(name)
        .getEntities(kind)
        .map(({ value }) => value);
    expect(listValues()).toMatchObject([{ id: 'tin' }]);
    expect(listValues('moon')).toMatchObject([{ id: 'ice', cost: 5 }, { id: 'dust' }]);
  });
});

test('a syntax error in species.json does not also give unknown-species', () => {
  const speciesPath = 'worlds/earth/species.json';
  const [{ id }] = template.environment().environment.species;
  const project = createTemplateProject('sandbox', {
    [speciesPath]: '[{',
    'games/sandbox/goals.json': [{ id: 'herds', measure: 'population', species: id, min: 1 }],
  });
  expect(getDiagnostics(project).map(({ file }) => file)).toEqual([speciesPath]);
});

test('every reference in a schema names a registered kind', () => {
  const usedKinds = JSON.stringify(FILE_KINDS).matchAll(/"(?:refers|keysRefer|declares)":"([^"]*)"/g);
  expect(new Set(usedKinds.map(([, kind]) => kind))).toEqual(new Set(REFERENCE_KINDS.keys()));
});

test('a declaration whose schema does not declare its id is rejected', () => {
  const options = { id: 'policy', scope: 'pack', schema: Type.Object({ id: Id('The key.') }) };
  expect(() => defineEntityKind(options)).toThrow("must be Id(description, 'policy')");
});
