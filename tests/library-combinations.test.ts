import { describe, expect, test } from 'vitest';
import { Project } from '../shared/project/project';
import { getDiagnostics, getEnvironmentErrors } from '../shared/authoring/checks/project-checks';
import { resolveRecipe } from '../shared/project/recipes/resolve-recipe';
import { createTestGenerator } from './support/generation';
import { toFileChanges, readBuiltinLibrary, createTemplateProject } from './support/builtin-content';

const generator = await createTestGenerator();
const SIZE = { seed: 7, width: 62, height: 40 };
const library = new Project({
  files: new Map([...readBuiltinLibrary()].filter(([path]) => path.startsWith('worlds/'))),
});

/** The biome id of each land tile. */
function listLandBiomes(recipe) {
  const { biome, isWater } = generator.generate(recipe);
  return [...biome].filter((_, tile) => !isWater[tile]).map((index) => recipe.environment.biomes[index].id);
}

const countTiles = (ids: string[], id: string) => ids.filter((item) => item === id).length;
const findDiagnostics = (project, code: string) => getDiagnostics(project).filter((item) => item.code === code);

describe.each(library.environments)('$id', ({ id, file, collections }) => {
  test.each(library.collections.filter((collection) => !collections.includes(collection.id)))(
    'with $id added has varied land',
    (collection) => {
      const manifest = { ...JSON.parse(library.files.get(file)), subscribes: [...collections, collection.id] };
      const project = library.with(toFileChanges({ [file]: manifest }));
      const landBiomes = listLandBiomes({ ...SIZE, environment: project.environment(id).environment });
      const maxTileCount = Math.max(...collection.biomeIds.map((biomeId) => countTiles(landBiomes, biomeId)));
      expect(maxTileCount / landBiomes.length).toBeLessThan(2 / 3);
      expect(new Set(landBiomes).size).toBeGreaterThanOrEqual(5);
      expect(getEnvironmentErrors(project, project.environment(id))).toEqual([]);
    },
  );
});

const RULES = 'worlds/magical-earth/generation/placement_rules.json';
const MAGICAL = 'worlds/collections/magical/biomes.json';

describe('without its placement rule', () => {
  const template = createTemplateProject('full-magic');
  const rules = JSON.parse(template.files.get(RULES)).placement_rules.filter(({ biome }) => biome !== 'mana_node');
  const project = template.with(toFileChanges({ [RULES]: rules }));
  const countManaNodes = (source) => countTiles(listLandBiomes(resolveRecipe(source, SIZE)), 'mana_node');

  test('a placed-only biome is absent, and a warning says why', () => {
    expect([countManaNodes(template), countManaNodes(project)]).toEqual([14, 0]);
    expect(getDiagnostics(project)).toMatchObject([{ code: 'unplaced-biome', file: MAGICAL, severity: 'warning' }]);
  });

  test('a placed-only biome can still be pinned, with no warning', () => {
    const map = { size: '62x40', pins: { mana_node: ['3,4'] } };
    const pinned = project.with(toFileChanges({ 'games/full-magic/maps/isle.json': map }));
    const recipe = resolveRecipe(pinned, { map: 'isle' });
    expect(recipe.environment.biomes[generator.generate(recipe).biome[4 * 62 + 3]].id).toBe('mana_node');
    expect(getDiagnostics(pinned)).toEqual([]);
  });

  test.each([
    ['without the key', ''],
    ['with the key set to false', '"only_where_placed": false,'],
  ])('a biome %s keeps its world, and gets a warning whose fix gives the land back', (_, key) => {
    const text = project.files.get(MAGICAL).replace('"only_where_placed": true,', key);
    const released = project.with(toFileChanges({ [MAGICAL]: text }));
    expect(countManaNodes(released)).toBeGreaterThan(700);

    const warnings = findDiagnostics(released, 'biome-without-ranges');
    expect(warnings).toMatchObject([{ file: MAGICAL, message: expect.stringContaining('`mana_node`') }]);
    const [{ line, column, endColumn, replacement }] = warnings;
    const lines = text.split('\n');
    lines[line - 1] = lines[line - 1].slice(0, column - 1) + replacement + lines[line - 1].slice(endColumn - 1);
    const fixed = released.with(toFileChanges({ [MAGICAL]: lines.join('\n') }));
    expect(countManaNodes(fixed)).toBe(0);
    expect(getDiagnostics(fixed).map(({ code }) => code)).toEqual(['unplaced-biome']);
  });
});

test('a placed-only biome ignores its ranges, with a warning unless it only inherits them', () => {
  const oasis = { id: 'oasis', name: 'Oasis', extends: 'desert', priority: 9, only_where_placed: true };
  const createProject = (biome) =>
    createTemplateProject('sandbox', {
      'worlds/earth/biomes.json': [biome],
      'worlds/earth/generation/placement_rules.json': [{ id: 'oases', biome: 'oasis', count: 3 }],
    });
  expect(countTiles(listLandBiomes(resolveRecipe(createProject(oasis), SIZE)), 'oasis')).toBe(3);
  expect(getDiagnostics(createProject(oasis))).toEqual([]);
  expect(getDiagnostics(createProject({ ...oasis, climate: { slope: [0, 1] } }))).toMatchObject([
    { code: 'idle-range' },
  ]);
});
