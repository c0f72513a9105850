import { describe, expect, test } from 'vitest';
import { createModProject, exportPack, mountZip } from '../../../tests/support/mods';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { EditBuilder } from '../edit-builders/edit-builder';
import { buildQuickFix } from '../../authoring/refactoring/quick-fix';
import { getDiagnostics } from '../../authoring/checks/project-checks';
import { renameEntity } from '../../authoring/refactoring/rename';
import { ModEditBuilder } from '../edit-builders/mod-edit-builder';

const GAME = 'games/sandbox/game.json';
const base = createTemplateProject();
const renamed = base.with(renameEntity(base, { kind: 'biome', id: 'desert' }, 'dunes').changes);

function exportVersion(project, version, aliases = {}) {
  const edit = new EditBuilder(project.files).set(GAME, ['version'], version).set(GAME, ['aliases'], aliases);
  return exportPack(project.with(edit.build('Release').changes));
}

const olderZip = exportVersion(base, '1.0.0');
const newerZip = exportVersion(renamed, '1.1.0', { biomes: { desert: 'dunes' } });
const BOTH_VERSIONS = { ...mountZip(olderZip), ...mountZip(newerZip) };

describe('with two versions of a pack in dependencies/', () => {
  test.each([
    ['^1.0.0', '1.1.0', 'dunes', 'desert'],
    ['~1.0.0', '1.0.0', 'desert', 'dunes'],
  ])('the range %s makes %s the only one in use', (range, version, presentId, absentId) => {
    const mod = createModProject('mine', BOTH_VERSIONS, { dependencies: { sandbox: range } });
    expect(mod.packs.map(({ id }) => id)).toEqual(['mine', 'sandbox']);
    expect(mod.pack('sandbox').game.version).toBe(version);
    expect([mod.getNames('biome').has(presentId), mod.getNames('biome').has(absentId)]).toEqual([true, false]);
    expect(getDiagnostics(mod)).toEqual([]);
  });
});

describe('two zips with one id and version', () => {
  const createProject = (otherZip) =>
    createModProject('mine', {
      ...mountZip(olderZip, 'dependencies/a.zip'),
      ...mountZip(otherZip, 'dependencies/b.zip'),
    });

  test.each(['1.0.0', '1.0.0+rebuilt'])('are an error that names both files when %s differs in content', (version) => {
    expect(getDiagnostics(createProject(exportVersion(renamed, version)))).toMatchObject([
      {
        severity: 'error',
        code: 'duplicate-bundle',
        message: expect.stringContaining('dependencies/a.zip and dependencies/b.zip'),
      },
    ]);
  });

  test('are one pack when their content is identical', () => {
    const project = createProject(olderZip);
    expect([getDiagnostics(project), project.packs.length]).toEqual([[], 2]);
  });
});

describe('after the base renames a biome', () => {
  const BIOMES = 'games/mine/data/biomes.json';
  const SPEC = 'games/mine/data/climate_spec.json';
  const getValue = (project, path) => project.index.get(path).document.value;
  const getRange = (project) => project.pack().game.dependencies.sandbox;
  const applyFirstFix = (project) => project.with(buildQuickFix(project, getDiagnostics(project)[0]).changes);

  test.each([
    [
      BIOMES,
      '[{ "id": "desert", /* hot */ "color": "#111111", "priority": 1 }, { "id": "dunes", "color": "#222222" }]',
    ],
    [
      BIOMES,
      '[{ "id": "dunes", "color": "#222222", "priority": 1 }, { "id": "desert", /* hot */ "color": "#111111" }]',
    ],
    [BIOMES, '[{ "id": "desert", /* hot */ "tags_add": ["a"] }, { "id": "dunes", "tags_add": ["b"] }]'],
    [BIOMES, '[{ "id": "desert", "priority": 1 }, { "id": "dunes", /* hot */ "color": "#222222" }]'],
    [SPEC, '{ "biomes": { "dunes": { "slope": [0, 0.5] }, "desert": { /* hot */ "slope": [0, 1] } } }'],
  ])('Fix leaves one entry in %s with the same result, and raises the range: %s', (path, text) => {
    const mod = createModProject('mine', { ...BOTH_VERSIONS, [path]: text });
    const warning = getDiagnostics(mod).find(({ code }) => code === 'base-changed');
    const fixed = mod.with(buildQuickFix(mod, warning).changes);
    expect(getDiagnostics(fixed)).toEqual([]);
    expect(fixed.files.get(path).match(/desert|dunes/g)).toEqual(['dunes']);
    expect(fixed.files.get(path)).toContain('/* hot */');
    expect(getRange(fixed)).toBe('^1.1.0');
    expect(fixed.environment().environment.biomes).toEqual(mod.environment().environment.biomes);
  });

  test.each([
    ['>=1.0.0', '>=1.1.0'],
    ['*', '>=1.1.0'],
    ['1.x', '^1.1.0'],
    ['^1.1.0', '^1.1.0'],
  ])('Fix changes the range %s to %s', (range, expectedRange) => {
    const game = { dependencies: { sandbox: range }, excludes: { biomes: ['desert'] } };
    const mod = createModProject('mine', BOTH_VERSIONS, game);
    const warning = getDiagnostics(mod).find(({ code }) => code === 'base-changed');
    const fixed = mod.with(buildQuickFix(mod, warning).changes);
    expect([getRange(fixed), fixed.pack().game.excludes.biomes]).toEqual([expectedRange, ['dunes']]);
  });

  test('a mod that uses the new id is warned while its range admits the older version', () => {
    const mod = createModProject('mine', { ...BOTH_VERSIONS, [BIOMES]: [{ id: 'dunes', color: '#222222' }] });
    expect(getDiagnostics(mod)).toMatchObject([
      { code: 'dependency-range', message: expect.stringContaining('`dunes`') },
    ]);
    const fixed = applyFirstFix(mod);
    expect([getRange(fixed), getDiagnostics(fixed)]).toEqual(['^1.1.0', []]);
  });

  test('a form edits and resets the entry that has the old id', () => {
    const mod = createModProject('mine', { ...mountZip(newerZip), [BIOMES]: [{ id: 'desert', priority: 1 }] });
    const edit = new ModEditBuilder(mod, mod.pack())
      .setField(BIOMES, 'dunes', ['color'], '#222222')
      .resetField(BIOMES, 'dunes', ['priority'], true)
      .build('Edit');
    expect(getValue(mod.with(edit.changes), BIOMES)).toEqual([{ id: 'desert', color: '#222222' }]);
  });
});
