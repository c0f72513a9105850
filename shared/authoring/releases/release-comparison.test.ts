import { describe, expect, test } from 'vitest';
import { createModProject, exportPack, mountZip } from '../../../tests/support/mods';
import { toFileChanges, createTemplateProject } from '../../../tests/support/builtin-content';
import { computeChecksum } from '../bundles/bundle-manifest';
import { exportBundle } from '../bundles/export-bundle';
import { readBundle } from '../bundles/read-bundle';
import { EditBuilder } from '../../project/edit-builders/edit-builder';
import { describeReleaseChange, recordAliases } from './release-changes';
import { listRenameCandidates } from './rename-candidates';
import { formatAssetReference } from '../../content/file-kinds/assets';
import { renameEntity } from '../refactoring/rename';
import { listChangesSinceRelease, checkReleaseVersion } from '../bundles/reopen';

const GAME = 'games/sandbox/game.json';
const UNITS = 'games/sandbox/data/units.json';
const SPECIES = 'worlds/earth/species.json';
const base = createTemplateProject('sandbox', {
  [UNITS]: { units: [{ id: 'scout', moves: 2 }] },
  'games/sandbox/data/retired.json': [1],
});
const baseZip = exportPack(base);
const editBase = (stage) => base.with(stage(new EditBuilder(base.files)).build('Edit').changes);
const listChanges = (project, previousZip = baseZip) =>
  listChangesSinceRelease(readBundle(previousZip), project, undefined);

describe('the comparison with the previous release', () => {
  test('lists nothing for identical content, or for content that does not ship', () => {
    expect(listChanges(base)).toEqual([]);
    const unshipped = editBase((edit) =>
      edit
        .setField('resources/lenses/magic.json', 'ley_lines', ['name'], 'Unsubscribed')
        .write(UNITS, `// A comment\n${base.files.get(UNITS)}`),
    );
    expect(listChanges(unshipped)).toEqual([]);
  });

  test.each([
    [(edit) => edit.set(UNITS, ['units', 0, 'moves'], 3), `changed file ${UNITS}: units.scout.moves`],
    [(edit) => edit.write('games/sandbox/data/new.json', '{}'), 'added file games/sandbox/data/new.json'],
    [(edit) => edit.delete('games/sandbox/data/retired.json'), 'removed file games/sandbox/data/retired.json'],
    [(edit) => edit.write('games/sandbox/data/retired.json', '[2]'), 'changed file games/sandbox/data/retired.json'],
    [(edit) => edit.set(GAME, ['description'], 'New'), `changed file ${GAME}: description`],
    [
      (edit) => edit.set('games/sandbox/goals.json', ['goals', 0, 'max'], 0.6),
      'changed file games/sandbox/goals.json: goals.room_to_play.max',
    ],
    [
      (edit) => edit.set('worlds/earth/climate_spec.json', ['thresholds', 'unused'], 0.5),
      'changed file worlds/earth/climate_spec.json: thresholds.unused',
    ],
    [
      (edit) => edit.move('worlds/earth/substrates.json', edit.getListPath('worlds/earth/substrates.json'), 0, 1),
      'changed file worlds/earth/substrates.json: substrates',
    ],
    [(edit) => edit.setField(SPECIES, 'wolf', ['name'], 'Dog'), 'changed species wolf: name'],
    [(edit) => edit.setField('worlds/earth/biomes.json', 'bog', ['color'], '#123456'), 'changed biome bog: color'],
    [
      (edit) => edit.set('worlds/earth/generation/terrain_fractions.json', ['land'], 0.41),
      'changed terrain fractions earth-environment: land',
    ],
  ])('lists one edit once: %#', (stage, expectedDescription) => {
    expect(listChanges(editBase(stage)).map(describeReleaseChange)).toEqual([expectedDescription]);
  });

  test('compares assets by content, in the layout in which they ship', () => {
    const createRelease = (iconText) => {
      const texts = { 'games/sandbox/assets/icon.png': iconText, 'README.md': 'Unchanged.' };
      const bytesByReference = new Map();
      const references = Object.entries(texts).map(([path, text]) => {
        const bytes = new TextEncoder().encode(text);
        const reference = formatAssetReference(computeChecksum(bytes), bytes.length);
        bytesByReference.set(reference, bytes);
        return [path, reference];
      });
      const project = base.with(toFileChanges(Object.fromEntries(references)));
      return { project, zip: exportBundle(project, undefined, (reference) => bytesByReference.get(reference)) };
    };
    const [previous, next] = [createRelease('old'), createRelease('new')];
    expect(listChanges(previous.project, previous.zip)).toEqual([]);
    expect(listChanges(next.project, previous.zip).map(describeReleaseChange)).toEqual([
      'changed file games/sandbox/assets/icon.png',
    ]);
  });

  test('flags a removed species until it is recorded', () => {
    const next = editBase((edit) => edit.remove(SPECIES, edit.findEntryPath(SPECIES, 'whale')));
    const changes = listChanges(next);
    expect(changes).toMatchObject([{ change: 'removed', kind: 'species', id: 'whale', unrecorded: true }]);
    const recorded = next.with(recordAliases(next, next.pack(), changes).changes);
    expect(recorded.pack().game.aliases).toEqual({ species: { whale: '' } });
    expect(listChanges(recorded)).toMatchObject([{ id: 'whale', unrecorded: false }]);
  });

  test("lists only a mod's own changes", () => {
    const mod = createModProject('mine', { ...mountZip(baseZip), 'games/mine/data/units.json': { speed: 1 } });
    const next = mod.with(toFileChanges({ 'games/mine/data/units.json': { speed: 2 } }));
    expect(listChanges(next, exportPack(mod)).map(describeReleaseChange)).toEqual([
      'changed file games/mine/data/units.json: speed',
    ]);
  });
});

test.each([
  ['1.0.0', 2, []],
  ['1.0.0', 3, ['version-not-raised']],
  ['1.0.1', 3, []],
  ['0.9.0', 2, ['version-not-raised']],
])('version %s with %i moves after 1.0.0 with 2 moves gives the warnings %j', (version, moveCount, expectedCodes) => {
  const next = editBase((edit) => edit.set(GAME, ['version'], version).set(UNITS, ['units', 0, 'moves'], moveCount));
  const warnings = checkReleaseVersion(readBundle(baseZip), next.pack(), listChanges(next));
  expect(warnings.map(({ code }) => code)).toEqual(expectedCodes);
});

describe('a biome that was renamed and then edited too much for rename detection', () => {
  const renamed = base.with(renameEntity(base, { kind: 'biome', id: 'bog' }, 'mire').changes);
  const next = renamed.with(
    toFileChanges({
      'worlds/earth/biomes.json': [
        { id: 'mire', name: 'Mire', color: '#123456', fauna_capacity: 0.01 },
        { id: 'ash', name: 'Ash', priority: 9, climate: { slope: [0.9, 1] } },
      ],
    }),
  );
  const changes = listChanges(next);
  const removal = changes.find(({ unrecorded }) => unrecorded);
  const listCandidates = (...renames) =>
    listRenameCandidates(
      next.pack(),
      removal,
      changes,
      renames.map(([oldId, newId]) => ({ kind: 'biome', oldId, newId })),
    );

  test('can be matched with any biome, the new ones first', () => {
    expect(listCandidates()).toEqual({
      proposedId: undefined,
      addedIds: ['mire', 'ash'],
      otherIds: expect.arrayContaining(['desert']),
    });
  });

  test("is proposed from the author's renames, following chains and skipping undone renames", () => {
    expect(listCandidates(['bog', 'fen'], ['fen', 'mire']).proposedId).toBe('mire');
    expect(listCandidates(['bog', 'mire'], ['mire', 'undone']).proposedId).toBe('mire');
    expect(listCandidates(['bog', 'undone'], ['bog', 'mire']).proposedId).toBe('mire');
  });
});
