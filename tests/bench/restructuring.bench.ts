// Benchmarks refactorings that modify every biome of a large environment. Their run time should be linear in the biome
// count.
import { compareReleases } from '../../shared/authoring/releases/release-changes';
import { deleteEntity } from '../../shared/authoring/refactoring/delete';
import { renameEntity } from '../../shared/authoring/refactoring/rename';
import { createProjectFromFiles } from '../support/builtin-content';
import { runBenchmark } from './bench';

function createFamilyProject(count: number, prefix: string) {
  const children = Array.from({ length: count }, (_, index) => ({
    id: `${prefix}${index}`,
    extends: 'parent',
    tags_add: ['kin'],
    climate: { temperature: [index / count, (index + 1) / count] },
    yields: { food: index },
  }));
  return createProjectFromFiles({
    'worlds/collections/family/biomes.json': { biomes: [{ id: 'parent', name: 'Parent', priority: 2 }, ...children] },
    'worlds/land/manifest.json': { subscribes: ['family'] },
    'worlds/land/biomes.json': [{ id: 'parent', color: '#446644' }],
    'worlds/land/climate_spec.json': { biomes: Object.fromEntries(children.map(({ id }) => [id, { slope: [0, 1] }])) },
  });
}

for (const count of [400, 4000]) {
  const [project, renamed] = [createFamilyProject(count, 'heir'), createFamilyProject(count, 'scion')];
  const operations = {
    'rename a tag of': () => renameEntity(project, { kind: 'tag', id: 'kin' }, 'clan'),
    'delete a tag of': () => deleteEntity(project, { kind: 'tag', id: 'kin' }),
    'delete the parent of': () => deleteEntity(project, { kind: 'biome', id: 'parent' }),
    'delete a collection of': () => deleteEntity(project, { kind: 'collection', id: 'family' }),
    'compare releases that rename all of': () => compareReleases(project.pack(), renamed.pack()),
  };
  for (const [name, run] of Object.entries(operations)) await runBenchmark(`${name} ${count} biomes`, {}, run);
}
