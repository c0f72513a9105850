import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { getDiagnostics } from '../checks/project-checks';
import { deleteEntity, listDependants } from './delete';

const project = createTemplateProject('sandbox', {
  'worlds/earth/biomes.json': [{ id: 'fen', name: 'Fen', extends: 'bog', priority: 9, climate: { slope: [0, 0.001] } }],
  'worlds/collections/moor/biomes.json': [],
  'worlds/moon/manifest.json': { subscribes: ['arctic'] },
  'games/sandbox/goals.json': [{ id: 'herds', measure: 'population', species: 'reindeer', min: 1 }],
  'games/sequel/game.json': {
    worlds: ['home', 'away'].map((id) => ({ id, environment: 'earth-environment' })),
    planes: [{ id: 'dream', environment: 'earth-environment', overlays: 'home' }],
    resources: { lenses: [] },
    excludes: { lenses: ['rivers'] },
  },
});
const listErrors = (project) => getDiagnostics(project).filter(({ severity }) => severity === 'error');

test.each([
  ['biome', 'bog', 'swamp', 'worlds/earth/biomes.json'],
  ['collection', 'wetland', 'moor', 'worlds/earth/manifest.json'],
  ['environment', 'earth-environment', 'moon', 'games/sandbox/game.json'],
  ['ramp', 'thermal', 'moisture', 'resources/lenses/climate.json'],
  ['tech', 'irrigation', 'surveying', 'resources/lenses/climate.json'],
  ['species', 'reindeer', 'wolf', 'games/sandbox/goals.json'],
  ['world', 'home', 'away', 'games/sequel/game.json'],
])('a %s in use lists its dependants, and their references can be replaced', (kind, id, replacement, dependentFile) => {
  expect(listErrors(project)).toEqual([]);
  const uses = listDependants(project, { kind, id }).filter(({ file }) => file === dependentFile);
  expect(uses).not.toEqual([]);

  const after = project.with(deleteEntity(project, { kind, id }, replacement).changes);
  const countOccurrences = (text: string, name: string) => text.split(`"${name}"`).length - 1;
  expect(after.getNames(kind).has(id)).toBe(false);
  expect(
    countOccurrences(after.files.get(dependentFile), replacement) -
      countOccurrences(project.files.get(dependentFile), replacement),
  ).toBe(uses.length);
});

test('an excluded lens lists the excluding pack as a dependant, and the exclusion is not moved to the replacement', () => {
  const lens = { kind: 'lens', id: 'rivers' };
  expect(listDependants(project, lens).map(({ file }) => file)).toEqual(['games/sequel/game.json']);
  expect(project.with(deleteEntity(project, lens, 'terrain').changes).pack('sequel').game.excludes.lenses).toEqual([]);
});
