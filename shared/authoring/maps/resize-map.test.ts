import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { EditBuilder } from '../../project/edit-builders/edit-builder';
import { getDiagnostics } from '../checks/project-checks';
import { resolveRecipe } from '../../project/recipes/resolve-recipe';
import { parseSize, readMap } from '../../project/recipes/hand-made-map';
import { resizeMap } from './map-edits';

const PATH = 'games/sandbox/maps/isle.json';
const project = createTemplateProject('sandbox', {
  [PATH]: { size: '48x30', pins: { desert: ['0,0', '10,20', '47,29'], bog: ['11,20', '30,4'] } },
});

const createResizedProject = (size: string) =>
  project.with(resizeMap(new EditBuilder(project.files), readMap(project.index.get(PATH)), size).build('').changes);

const getBiomeByTile = (source, size: string) =>
  new Map(resolveRecipe(source, { map: 'isle', ...parseSize(size) }).pins.map(({ tile, biome }) => [tile, biome]));

test.each(['96x60', '24x15', '61x17'])('a map resized to %s has the pins that it showed at that size', (size) => {
  const resized = createResizedProject(size);
  expect(JSON.parse(resized.files.get(PATH)).size).toBe(size);
  expect(getBiomeByTile(resized, size)).toEqual(getBiomeByTile(project, size));
  expect(getDiagnostics(resized)).toEqual([]);
});

test('a size may be typed with spaces and a multiplication sign', () => {
  expect(JSON.parse(createResizedProject(' 96 × 60').files.get(PATH)).pins.bog).toContain('23,41');
});

test.each([
  ['96', 'such as 128x80'],
  ['2x2', '4 or more'],
  ['9000x9000', 'limit'],
])('the size %s is rejected', (size, message) => {
  expect(() => createResizedProject(size)).toThrow(message);
});
