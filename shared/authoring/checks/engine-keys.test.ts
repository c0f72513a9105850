import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { getDiagnostics } from './project-checks';

const MANIFEST = 'worlds/earth/manifest.json';
const BIOMES = 'worlds/earth/biomes.json';
const PLAYTEST = 'games/sandbox/playtests/rush.json';
const UNKNOWN_KEY = { sea_level: 0.3 };

const template = createTemplateProject();
const extendFile = (path, keys) => ({ [path]: { ...JSON.parse(template.files.get(path) ?? '{}'), ...keys } });
const listDiagnostics = (files) => getDiagnostics(createTemplateProject('sandbox', files));

test.each([
  ['generator', extendFile(MANIFEST, { generator: UNKNOWN_KEY })],
  ['look', extendFile(MANIFEST, { look: UNKNOWN_KEY })],
  [
    'a coupling',
    extendFile(MANIFEST, {
      couplings: [{ from: 'water', field: 'aquifer', to: 'weather', as: 'warming', ...UNKNOWN_KEY }],
    }),
  ],
  ['climate parameters', extendFile('worlds/earth/climate_params.json', UNKNOWN_KEY)],
  ["a pack's climate parameters", extendFile('games/sandbox/data/climate_params.json', UNKNOWN_KEY)],
  [
    'those for one environment',
    extendFile('games/sandbox/data/climate_params.json', { environments: { earth: UNKNOWN_KEY } }),
  ],
  ['a climate spec', extendFile('worlds/earth/climate_spec.json', UNKNOWN_KEY)],
  ['terrain fractions', extendFile('worlds/earth/generation/terrain_fractions.json', UNKNOWN_KEY)],
  [
    'a placement rule',
    { 'worlds/earth/generation/placement_rules.json': [{ id: 'bogs', biome: 'bog', ...UNKNOWN_KEY }] },
  ],
  ['flora_climax', { [BIOMES]: [{ id: 'desert', flora_climax: UNKNOWN_KEY }] }],
  ['dressing', { [BIOMES]: [{ id: 'desert', dressing: UNKNOWN_KEY }] }],
  ['a prop', { [BIOMES]: [{ id: 'desert', dressing: { props: [{ shape: 'rock', ...UNKNOWN_KEY }] } }] }],
  ['quantization', { 'games/sandbox/lenses.json': [{ id: 'rivers', observation: { quantization: UNKNOWN_KEY } }] }],
  ['a forecast', { 'games/sandbox/lenses.json': [{ id: 'rivers', gameplay: { forecast: UNKNOWN_KEY } }] }],
  ['a waiver', extendFile('hexloom.json', { waivers: [{ code: 'climate-gap', reason: 'Known.', ...UNKNOWN_KEY }] })],
  ['excludes', extendFile('games/sandbox/game.json', { excludes: UNKNOWN_KEY })],
  [
    'a goal',
    { 'games/sandbox/goals.json': [{ id: 'herds', measure: 'population', species: 'wolf', min: 1, ...UNKNOWN_KEY }] },
  ],
  ['a playtest', extendFile(PLAYTEST, UNKNOWN_KEY)],
  ['a player', extendFile(PLAYTEST, { players: [{ id: 'scout', scouts: 1, ...UNKNOWN_KEY }] })],
  ['a route', extendFile(PLAYTEST, { players: [{ id: 'scout', routes: [{ waypoints: [[1, 1]], ...UNKNOWN_KEY }] }] })],
])('an unknown key in %s is a warning', (_, files) => {
  expect(listDiagnostics(files)).toMatchObject([
    {
      severity: 'warning',
      code: 'unknown-key',
      file: Object.keys(files)[0],
      message: expect.stringContaining('`sea_level`'),
    },
  ]);
});

test.each([
  ['a biome', { [BIOMES]: [{ id: 'desert', ...UNKNOWN_KEY, yields: UNKNOWN_KEY }] }],
  ['a manifest', extendFile(MANIFEST, UNKNOWN_KEY)],
  ['game.json', extendFile('games/sandbox/game.json', UNKNOWN_KEY)],
  ['a lens', { 'games/sandbox/lenses.json': [{ id: 'rivers', ...UNKNOWN_KEY, rendering: UNKNOWN_KEY }] }],
])('an unknown key in %s is game-defined and produces no warning', (_, files) => {
  expect(listDiagnostics(files)).toEqual([]);
});

test('keys that hold annotations get no warning', () => {
  const annotations = { _why: 'a', $comment: 'b', '//': 'c', comment: 'd', description: 'e' };
  expect(listDiagnostics(extendFile(MANIFEST, { generator: annotations }))).toEqual([]);
});
