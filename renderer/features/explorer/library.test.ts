import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { ROOT } from '../../../tests/support/cli';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { Library } from './library';

const resourceDirectory = join(ROOT, 'resources');
const resources = new Map(
  readdirSync(resourceDirectory, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(json|js)$/.test(path))
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(resourceDirectory, path), 'utf8')]),
);
const createLibrary = (project) => new Library(resources, project, project.pack());

test('adding an item to an empty project also copies its dependencies', () => {
  const project = createTemplateProject('empty');
  const library = createLibrary(project);
  const missing = library.items.filter(({ isPresent }) => !isPresent);
  expect(missing.length).toBeGreaterThan(10);
  for (const item of missing) {
    const next = project.with(library.createAddEdit([item]).changes);
    expect(next.getNames(item.kind)).toContain(item.id);
    if (item.kind === 'environment')
      expect(next.pack().defaultEnvironment.id).toBe(next.pack().game.worlds[0].environment);
    expect(
      getDiagnostics(next).filter(({ severity }) => severity === 'error'),
      item.id,
    ).toEqual([]);
  }
});

test('adding all items keeps existing project files unchanged, and the pack loads the new lenses', () => {
  const path = 'worlds/collections/arctic/biomes.json';
  const project = createTemplateProject('sandbox', { [path]: '[{ "id": "tundra", "color": "#010203" }]' });
  const library = createLibrary(project);
  const next = project.with(library.createAddEdit(library.items).changes);
  expect(next.files.get(path)).toBe(project.files.get(path));
  expect(next.pack().lenses).toHaveLength(22);
});
