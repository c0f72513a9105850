import { describe, expect, test } from 'vitest';
import {
  toFileChanges,
  createProjectFromFiles,
  listTemplateIds,
  createTemplateProject,
} from '../../../tests/support/builtin-content';
import { Project } from '../../project/project';
import { getDiagnostics, getEnvironmentErrors } from './project-checks';

const LOCAL = 'worlds/earth/biomes.json';
const SURFACE = { id: 'surface', environment: 'earth' };
const createGameFile = (keys) => ({ 'games/sandbox/game.json': { worlds: [SURFACE], ...keys } });
const createBiomesText = (line) =>
  `{ "biomes": [\n  { "id": "moor", "name": "Moor", "priority": 9, "climate": { "slope": [0.9, 1] } },\n  ${line}\n] }`;

test.each(listTemplateIds().filter((id) => id !== 'mod'))('the %s template has no diagnostics', (id) => {
  expect(getDiagnostics(createTemplateProject(id))).toEqual([]);
});

describe('an error is reported at its location, and the rest of the project opens', () => {
  test.each([
    ['{ "id": "bog", "tags": ["is_watr"] }', 'unknown-tag', 27, 'did you mean `is_water`?'],
    ['{ "id": "bog", "colour": "#fff" }', 'unknown-key', 18, 'did you mean `color`?'],
    ['{ "id": "bog", "priority": "2" }', 'quoted-value', 30, 'Write 2 without quotes'],
    ['{ "id": "bog", "climate": { "slope": ["0.2", 1] } }', 'quoted-value', 41, 'Write 0.2 without quotes'],
    ['{ "id": "bog", "climate": { "slope": [0.8, 0.2] } }', 'reversed-range', 40, '[0.2, 0.8]'],
    ['{ "id": "bog", "climate": { "temperature": [5, 25] } }', 'out-of-range', 46, 'runs from 0 to 1'],
    ['{ "id": "bog", "climate": { "slope": [0.2] } }', 'wrong-length', 40, 'exactly 2'],
    ['{ "id": "bog", "climate": { "moistrue": [0, 1] } }', 'unknown-field', 31, 'did you mean `moisture`?'],
    ['{ "id": "bog", "color": "green" }', 'bad-color', 27, '"#4f7a3a"'],
    ['{ "id": "bog", "tags": "is_dry" }', 'wrong-type', 26, 'a list'],
    ['{ "id": "fen", "extends": "Bog" }', 'unknown-biome', 29, 'did you mean `bog`?'],
    ['{ "name": "Fen" }', 'missing-key', 3, '`id`'],
    ['{ "id": "moor" }', 'duplicate-id', 11, 'line 2'],
    ['{ "id": "dessert", "color": "#fff" }', 'override-of-nothing', 11, 'did you mean `desert`?'],
    ['{ "id": "bog", "is_watr": true }', 'unknown-key', 18, '`is_water` in `tags`'],
    ['{ "id": "bog", "moisture": [0, 1] }', 'unknown-key', 18, 'inside `climate`'],
    ['7', 'wrong-type', 3, 'an object'],
    ['null', 'wrong-type', 3, 'an object'],
  ])('%s', (line, code, column, expectedMessage) => {
    const project = createTemplateProject('sandbox', { [LOCAL]: createBiomesText(line) });
    expect(getDiagnostics(project)).toContainEqual(
      expect.objectContaining({
        code,
        file: LOCAL,
        line: 3,
        column,
        message: expect.stringContaining(expectedMessage),
      }),
    );
    expect(project.environment().biomes.map(({ value }) => value.id)).toEqual(
      expect.arrayContaining(['moor', 'bog', 'desert']),
    );
  });

  test.each([
    ['', 'empty-file', 1, 'empty'],
    [createBiomesText('{ "id": "a", "id": "b" }'), 'duplicate-key', 3, '`id`'],
    [createBiomesText('{ "id": "a" "name": "b" }'), 'json-syntax', 3, 'comma'],
    [createBiomesText('{ “id”: "a" }'), 'json-syntax', 3, 'straight double quotes'],
    [createBiomesText('{ "id": "a", "steam": 76561197960287930 }'), 'number-too-large', 3, 'quotes'],
    ['{\n<<<<<<< HEAD\n"biomes": []\n=======\n>>>>>>> theirs\n}', 'merge-conflict', 2, 'merge conflict'],
    ['['.repeat(100_000), 'too-deep', 1, '64'],
    [' '.repeat(32 * 2 ** 20 + 1), 'file-too-large', 1, '32 MB'],
  ])('unreadable text %#', (text, code, line, expectedMessage) => {
    const project = createTemplateProject('sandbox', { [LOCAL]: text });
    expect(getDiagnostics(project)).toEqual([
      expect.objectContaining({
        severity: 'error',
        code,
        file: LOCAL,
        line,
        message: expect.stringContaining(expectedMessage),
      }),
    ]);
    expect(project.environment().biomes).toHaveLength(30);
  });

  test.each([
    [
      { 'worlds/earth/manifest.json': { id: 'earth-environment', subscribes: ['biomes/Aquatic'] } },
      'unknown-collection',
      'case-sensitive',
    ],
    [{ 'worlds/collections/Arctic/biomes.json': [] }, 'case-clash', 'differ only by case'],
    [{ 'worlds/earth/Biomes.json': [] }, 'unread-file', 'worlds/earth/biomes.json'],
    [{ 'worlds/earth/biomes.jsonc': [] }, 'unread-file', '`worlds/earth/biomes.json`'],
    [{ 'worlds/earth/placement_rules.json': [] }, 'unread-file', 'worlds/earth/generation/placement_rules.json'],
    [{ 'worlds/collections/moor.json': [] }, 'unread-file', 'worlds/collections/moor/biomes.json'],
    [{ 'worlds/earth/frost.js': '' }, 'unread-file', 'worlds/earth/systems/frost.js'],
    [{ 'games/sandbox/biomes.json': [] }, 'unread-file', 'games/sandbox/data/biomes.json'],
    [{ 'resources/techs.json': [] }, 'unread-file', 'games/<name>/data/techs.json'],
    [{ 'worlds/earth/generation/terrain_fractions.json': { water: 0.2 } }, 'unknown-key', '`land`'],
    [{ 'games/sandbox/data/climate_spec.json': { bog: { slope: [0, 1] } } }, 'unknown-key', 'inside `biomes`'],
    [{ 'worlds/earth/runtime_biomes.json': [{ id: 'bog' }] }, 'cover-clash', 'another id'],
    [{ 'resources/lenses/own.json': [{ id: 'temperature' }], ...createGameFile({}) }, 'lens-clash', 'climate.json:'],
    [createGameFile({ worlds: [{ ...SURFACE, size: '4000x4000' }] }), 'map-size', '2,097,152'],
    [createGameFile({ planes: [{ id: 'p', environment: 'earth', overlays: 'p' }] }), 'unknown-world', '`surface`'],
    [createGameFile({ aliases: { biomes: { fen: 'mire' } } }), 'idle-alias', '`mire`'],
    [createGameFile({ aliases: { bioms: { fen: 'bog' } } }), 'idle-alias', '`biomes`'],
    [
      createGameFile({ aliases: { biome: { fen: 'bog' } }, excludes: { biomes: ['fen'] } }),
      'unknown-biome',
      'new id, `bog`',
    ],
    [{ 'worlds/earth/generation/terrain_fractions.json': { desert: 0.2 } }, 'unknown-key', 'placement rule'],
    [{ 'worlds/earth/generation/placement_rules.json': [{ id: 'ruins', count: 3 }] }, 'idle-rule', '`biome`'],
    [{ [LOCAL]: [{ id: 'bog', climate: { mana: [0.5, 1] } }] }, 'idle-range', '`systems`'],
    [{ 'worlds/earth/species.json': [{ id: 'wisp', habitat: { mana: [0.5, 1] } }] }, 'idle-range', '`systems`'],
    [{ 'worlds/earth/runtime_biomes.json': [{ id: 'glow', when: { mana: [0.5, 1] } }] }, 'idle-range', '`systems`'],
    [{ 'worlds/earth/climate_params.json': { elevation_range_m: [0, 1e9] } }, 'out-of-range', 'at most 32000'],
    [{ 'worlds/moon/biomes.json': [] }, 'orphaned-file', 'manifest.json'],
    [{ 'hexloom.json': { format: 2 } }, 'newer-format', 'Update Hexloom'],
    [{ 'games/sandbox/game.json': { version: '1.0' } }, 'bad-version', '1.0.0'],
    [{ 'games/sandbox/data/climate_params.json': { earth: { radius_km: 3000 } } }, 'misplaced-key', 'environments'],
    [
      { 'resources/lenses/own.json': [{ id: 'own', rendering: { color_ramp: 'thermol' } }] },
      'unknown-ramp',
      '`thermal`',
    ],
    [{ 'resources/lenses/own.json': [{ id: 'own', unlock: { tech: 'irigation' } }] }, 'unknown-tech', '`irrigation`'],
    [
      { [LOCAL]: Array.from({ length: 4067 }, (_, index) => ({ id: `b${index}`, name: 'B' })) },
      'too-many-biomes',
      '4,096',
    ],
  ])('across files %#', (files, code, expectedMessage) => {
    expect(getDiagnostics(createTemplateProject('sandbox', files))).toContainEqual(
      expect.objectContaining({ code, message: expect.stringContaining(expectedMessage) }),
    );
  });
});

test.each(['{ "id":', '[]', '7'])('a file that contains %s produces diagnostics only in that file', (text) => {
  const clean = createTemplateProject('full-magic');
  for (const path of [...clean.files.keys()].filter(
    (candidate) => candidate.endsWith('.json') && clean.index.get(candidate),
  )) {
    const isValid = text === '[]' && clean.index.get(path).definition.listKey;
    const diagnostics = getDiagnostics(new Project({ files: new Map(clean.files).set(path, text) }));
    if (!isValid) expect([...new Set(diagnostics.map(({ file }) => file))]).toEqual([path]);
  }
});

test.each([
  ['worlds/earth/climate_spec.json', /(\d\.\d+)/],
  ['resources/ramps.json', /(0\.5)/],
])('a quoted number in %s produces no diagnostics in the files that use it', (path, number) => {
  const files = { [path]: createTemplateProject().files.get(path).replace(number, '"$1"') };
  expect(getDiagnostics(createTemplateProject('sandbox', files))).toMatchObject([{ code: 'quoted-value', file: path }]);
});

test('an accented id matches itself however it is encoded', () => {
  const project = createTemplateProject('sandbox', {
    [LOCAL]: [{ id: 'fjäll'.normalize('NFD'), name: 'Fell', priority: 99, climate: { slope: [0.9, 1] } }],
    'games/sandbox/data/biomes.json': [{ id: 'fjäll', color: '#123456' }],
  });
  expect(getDiagnostics(project)).toEqual([]);
  expect(project.environment().environment.biomes.at(-1)).toMatchObject({ name: 'Fell', color: '#123456' });
});

test.each([
  ['worlds/earth/manifest.json', (key) => ({ subscribes: ['aquatic'], ...key('id') })],
  ['games/sandbox/game.json', (key) => ({ worlds: [SURFACE], ...key('id') })],
  [
    'resources/lenses/ecology.json',
    (key) => [{ id: 'own', gameplay: { alerts: [{ above: 1, message: 'Hot', ...key('field') }] } }],
  ],
  ['games/sandbox/maps/own.json', (key) => ({ size: '8x8', pins: key('bog') })],
])('null in %s is equivalent to omitting its key', (path, content) => {
  const listMessages = (key) =>
    getDiagnostics(createTemplateProject('sandbox', { [path]: content(key) })).map(({ message }) => message);
  expect(listMessages((name) => ({ [name]: null }))).toEqual(listMessages(() => ({})));
});

test('unnamed biomes with similar ids are not reported as typos when there is nothing to override', () => {
  const zones = [0, 1].map((zone) => ({ id: `zone${zone}`, climate: { slope: [zone / 2, zone / 2 + 0.5] } }));
  const files = { 'worlds/w/manifest.json': {}, 'worlds/w/biomes.json': [{ id: 'sea', tags: ['is_water'] }, ...zones] };
  expect(getDiagnostics(createProjectFromFiles(files))).toEqual([]);
});

test('incremental diagnostics after each edit equal those of a new project', () => {
  let project = createTemplateProject();
  const edits = [
    { climate: { moisture: [0, 0.01] } },
    { name: 'Erg' },
    { priority: 99, climate: null },
    { tags: ['is_water'] },
  ];
  const serializedDiagnostics = edits.map((edit) => {
    project = project.with(toFileChanges({ [LOCAL]: [{ id: 'desert', ...edit }] }));
    expect(getDiagnostics(project)).toEqual(getDiagnostics(new Project(project.source)));
    return JSON.stringify(getDiagnostics(project));
  });
  expect(new Set(serializedDiagnostics).size).toBe(edits.length);
});

test('a BOM, comments, trailing commas and CRLF give the same environment', () => {
  const clean = createTemplateProject();
  const addCommentsAndCrlf = (text) =>
    `\uFEFF// mine\n${text.replaceAll(/(["\]}\d])\n(\s*[\]}])/g, '$1, /* ok */\n$2')}`.replaceAll('\n', '\r\n');
  const files = new Map([...clean.files].map(([path, text]) => [path, addCommentsAndCrlf(text)]));
  const { file } = clean.collections[0];
  files.set(file, JSON.stringify(JSON.parse(clean.files.get(file)).biomes));
  const project = new Project({ files });
  expect(getDiagnostics(project)).toEqual([]);
  expect(project.environment().environment).toEqual(clean.environment().environment);
});

test('game-defined keys and tags produce no diagnostics', () => {
  expect(
    getDiagnostics(
      createTemplateProject('sandbox', {
        [LOCAL]: [{ id: 'bog', yields: { food: 1 }, movement_cost: 2, tags_add: ['is_haunted'] }],
      }),
    ),
  ).toEqual([]);
});

test('a waiver suppresses its warning but not a new one', () => {
  const project = createTemplateProject('sandbox', {
    'hexloom.json': { waivers: [{ code: 'unknown-tag', about: 'is_coat', reason: 'Our own tag.' }] },
    [LOCAL]: [{ id: 'bog', tags_add: ['is_coat', 'is_watr'] }],
  });
  expect(getDiagnostics(project).map(({ message }) => message)).toEqual([expect.stringContaining('is_watr')]);
});

test('a collection keeps its last parsable biomes while it is retyped character by character', () => {
  let project = createTemplateProject();
  const { file, biomeIds } = project.collections.find(({ id }) => id === 'wetland');
  const text = '{ "biomes": [{ "id": "fen", "extends": "lake", "climate": { "slope": [0, 0.5] } }] }';
  for (let length = 0; length < text.length; length++) {
    project = project.with(toFileChanges({ [file]: text.slice(0, length) }));
    expect(getEnvironmentErrors(project, project.environment())).toHaveLength(1);
    expect(project.environment().biomes.map(({ value }) => value.id)).toEqual(expect.arrayContaining(biomeIds));
  }
  expect(project.with(toFileChanges({ [file]: text })).collections.find(({ id }) => id === 'wetland').biomeIds).toEqual(
    ['fen'],
  );
});
