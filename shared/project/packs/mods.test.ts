import { describe, expect, test } from 'vitest';
import { toFileChanges, createProjectFromFiles, createTemplateProject } from '../../../tests/support/builtin-content';
import { getDependencyPath } from '../../authoring/bundles/bundle-manifest';
import { exportBundle } from '../../authoring/bundles/export-bundle';
import { mountBundleFiles, readBundle } from '../../authoring/bundles/read-bundle';
import { EditBuilder } from '../edit-builders/edit-builder';
import { Project } from '../project';
import { getDiagnostics } from '../../authoring/checks/project-checks';
import { deleteEntity } from '../../authoring/refactoring/delete';
import { renameEntity } from '../../authoring/refactoring/rename';
import { mountMods } from '../../authoring/bundles/shipped-project';
import { findModConflicts } from '../../authoring/checks/mods/mod-conflicts';
import { compareReleases, describeReleaseChange, recordAliases } from '../../authoring/releases/release-changes';

const applyEdit = (project, edit) => project.with(edit(project).changes);
const toDependencyFiles = (project) => {
  const bundle = readBundle(exportBundle(project));
  return Object.fromEntries(mountBundleFiles(getDependencyPath(bundle.manifest), bundle));
};
const base = createTemplateProject();
const BASE = toDependencyFiles(base);
const createMod = (id, biomes, game = {}, extraFiles = {}) =>
  createProjectFromFiles({
    ...BASE,
    [`games/${id}/game.json`]: { version: '1.0.0', dependencies: { sandbox: '^1.0.0' }, ...game },
    [`games/${id}/data/biomes.json`]: biomes,
    ...extraFiles,
  });
const findBiome = (project, id) => project.environment().biomes.find(({ value }) => value.id === id);

describe('a mod', () => {
  const mod = createMod(
    'red',
    [
      { id: 'bog', color: '#ff0000' },
      { id: 'ash', name: 'Ash', priority: 9, climate: { slope: [0.9, 1] } },
    ],
    { excludes: { biomes: ['pond'], lenses: ['rivers'] } },
    {
      'resources/lenses/climate.json': [{ id: 'temperature', rendering: { blend_strength: 0.1 } }],
    },
  );

  test('adds, overrides by field and excludes', () => {
    expect(getDiagnostics(mod)).toEqual([]);
    expect(findBiome(mod, 'bog').value).toMatchObject({ color: '#ff0000', tags: findBiome(base, 'bog').value.tags });
    expect(findBiome(mod, 'bog').findOrigin(['color'])).toMatchObject({ layer: 'mod', owner: 'red' });
    expect([findBiome(mod, 'ash')?.value.name, findBiome(mod, 'pond')]).toEqual(['Ash', undefined]);
    const lenses = mod.pack().lenses.map(({ value }) => value);
    expect(lenses.find(({ id }) => id === 'temperature').rendering).toMatchObject({
      blend_strength: 0.1,
      color_ramp: 'thermal',
    });
    expect(lenses.map(({ id }) => id)).not.toContain('rivers');
  });

  test('without its base pack reports only the missing dependency', () => {
    const projectWithoutBase = mod.with(Object.keys(BASE).map((path) => ({ path, after: null })));
    expect(
      getDiagnostics(projectWithoutBase)
        .filter(({ severity }) => severity === 'error')
        .map(({ code }) => code),
    ).toEqual(['missing-dependency']);
  });

  test('passed explicitly replaces another version of itself, and its last occurrence takes precedence', () => {
    const createModBundle = (id, color, version = '1.0.0') =>
      readBundle(exportBundle(createMod(id, [{ id: 'bog', color }], { version })));
    const [old, other] = [createModBundle('tint', '#111111'), createModBundle('other', '#333333')];
    const { source } = createTemplateProject(
      'sandbox',
      Object.fromEntries(mountBundleFiles('dependencies/tint.zip', createModBundle('tint', '#222222', '2.0.0'))),
    );
    expect(findBiome(new Project(mountMods(source, [old, other, old])), 'bog').value.color).toBe('#111111');
  });

  test('ships only its own files', () => {
    expect([...readBundle(exportBundle(mod)).files.keys()]).toEqual([
      'games/red/data/biomes.json',
      'games/red/game.json',
      'hexloom.json',
      'resources/lenses/climate.json',
    ]);
  });

  test('conflicts with another mod per field, and the later one takes precedence', () => {
    const blue = createMod('blue', [{ id: 'bog', color: '#0000ff', fauna_capacity: 0.01 }]);
    const loadInOrder = (order) =>
      base.with(
        toFileChanges({ ...toDependencyFiles(mod), ...toDependencyFiles(blue), 'hexloom.json': { load_order: order } }),
      );
    expect(findBiome(loadInOrder(['red', 'blue']), 'bog').value.color).toBe('#0000ff');
    expect(findBiome(loadInOrder(['blue', 'red']), 'bog').value).toMatchObject({
      color: '#ff0000',
      fauna_capacity: 0.01,
    });
    expect(findModConflicts(loadInOrder(['blue', 'red']).pack())).toMatchObject([
      { id: 'bog', path: ['color'], winner: { owner: 'red' }, losers: [{ owner: 'blue' }] },
    ]);
    expect(getDiagnostics(loadInOrder(['blue', 'red'])).map(({ code }) => code)).toEqual(['mod-clash']);
    expect(exportBundle(loadInOrder(['red']))).toEqual(exportBundle(base));
  });

  test.each([
    [{ sandbx: '^1.0.0' }, {}, 'missing-dependency', 'did you mean `sandbox`?'],
    [{ sandbox: '^2.0.0' }, {}, 'dependency-mismatch', '1.0.0'],
    [{ sandbox: 'newest' }, {}, 'bad-version', 'semver range'],
    [
      { other: '*' },
      { 'games/other/game.json': { dependencies: { mine: '*' } } },
      'dependency-cycle',
      'mine → other → mine',
    ],
  ])('that depends on %j gets a clear error', (dependencies, extraFiles, code, expectedMessage) => {
    expect(getDiagnostics(createMod('mine', [], { dependencies }, extraFiles))).toContainEqual(
      expect.objectContaining({ code, message: expect.stringContaining(expectedMessage) }),
    );
  });
});

describe('a new release', () => {
  let next = applyEdit(base, (project) => renameEntity(project, { kind: 'biome', id: 'bog' }, 'mire'));
  next = applyEdit(next, (project) => deleteEntity(project, { kind: 'biome', id: 'pond' }));
  next = applyEdit(next, ({ files }) =>
    new EditBuilder(files)
      .set('games/sandbox/game.json', ['version'], '1.1.0')
      .setField('worlds/earth/biomes.json', 'desert', ['color'], '#000000')
      .setField('worlds/earth/biomes.json', 'tundra', ['color'], '#000000')
      .build('Release'),
  );
  const unrecorded = compareReleases(base.pack(), next.pack()).filter((change) => change.unrecorded);
  const recorded = applyEdit(next, (project) => recordAliases(project, project.pack(), unrecorded));

  test('flags removed ids until they are recorded as aliases', () => {
    expect(unrecorded.map(describeReleaseChange)).toEqual([
      'removed biome pond',
      'removed biome bog (renamed to mire?)',
    ]);
    const changes = compareReleases(base.pack(), recorded.pack());
    expect(changes.filter((change) => change.unrecorded)).toEqual([]);
    expect(changes.map(describeReleaseChange)).toEqual(
      expect.arrayContaining(['renamed biome bog to mire', 'changed biome desert: color']),
    );
  });

  test('keeps a mod working, and lists only the changes that affect it', () => {
    const mod = createMod(
      'old',
      [
        { id: 'bog', fauna_capacity: 0.01 },
        { id: 'desert', color: '#ffffff' },
        { id: 'tundra', fauna_capacity: 0.01 },
      ],
      {},
      toDependencyFiles(recorded),
    );
    expect(findBiome(mod, 'mire').value.fauna_capacity).toBe(0.01);
    expect(getDiagnostics(mod).map(({ message }) => message)).toEqual([
      expect.stringContaining('renames the biome `bog` to `mire`'),
      expect.stringContaining('changes `color` of the biome `desert`'),
    ]);
  });
});
