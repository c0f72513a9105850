import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getEnvironmentErrors } from '@shared/authoring/checks/project-checks';
import { createFormWorkspace } from '../../../tests/support/form-workspace';
import { toFileChanges, createTemplateProject } from '../../../tests/support/builtin-content';
import {
  createBiomeForm,
  listSharedParentBiomes,
  setTag,
  listCollectionBiomes,
  createCollectionBiomeForm,
} from './biome-forms';
import { listExtendsOptions } from '../../features/biomes/extends-options';

const BIOMES = 'worlds/earth/biomes.json';

const createWorkspace = (biomes) => createFormWorkspace(createTemplateProject('sandbox', { [BIOMES]: biomes }));

function createForm(workspace, id, scope = 'environment') {
  const { environment } = workspace;
  const biome = environment.biomes.find(({ value }) => value.id === id);
  return createBiomeForm(workspace, environment, biome, scope);
}

test.each([BIOMES, 'worlds/collections/tropical/biomes.json'])(
  'a form is read-only while %s does not parse',
  (file) => {
    const workspace = createWorkspace([]);
    expect(createForm(workspace, 'savanna').readOnly).toBe(false);
    workspace.project = workspace.project.with(toFileChanges({ [file]: '[\n{ "id": ' }));
    expect(createForm(workspace, 'savanna')).toMatchObject({ readOnly: true, syntaxError: { file, line: 2 } });
  },
);

test("a collection's biome has the units of a subscriber, whichever environment is displayed", () => {
  const workspace = createFormWorkspace(createTemplateProject('extra-solar'), 'red-planet-environment');
  const form = createCollectionBiomeForm(workspace, listCollectionBiomes(workspace, 'silicon')[0], 'silicon');
  expect(form.environment.entry.id).toBe('silicon-environment');
});

test('an edit does not overwrite an invalid list, but corrects an invalid scalar', () => {
  const workspace = createWorkspace([{ id: 'savanna', tags: ['is_grassland', 5], priority: 'high', climate: 'hot' }]);
  const form = createForm(workspace, 'savanna');
  expect(() => setTag(form, 'is_dense', true)).toThrow(/`tags` at worlds\/earth\/biomes.json:4 is invalid/);
  expect(() => form.set(['climate', 'moisture'], [0, 1])).toThrow(/`climate`/);
  form.set(['priority'], form.value.priority);
  expect(JSON.parse(workspace.project.files.get(BIOMES))[0].priority).toBe(form.value.priority);
});

test('Extends offers no descendant, and in a collection no biome that a subscriber lacks', () => {
  const workspace = createWorkspace([
    { id: 'veld', extends: 'savanna' },
    { id: 'bushveld', extends: 'veld' },
  ]);
  const listIds = (id, biomes) => listExtendsOptions(id, biomes).map(({ value }) => value);
  const ids = listIds('savanna', workspace.environment.biomes);
  expect(['savanna', 'veld', 'bushveld', 'desert'].filter((id) => ids.includes(id))).toEqual(['desert']);

  workspace.project = workspace.project.with(
    toFileChanges({ 'worlds/dry/manifest.json': { subscribes: ['tropical'] } }),
  );
  const sharedIds = listIds('desert', listSharedParentBiomes(workspace, 'tropical'));
  expect(['savanna', 'veld', 'bog'].filter((id) => sharedIds.includes(id))).toEqual(['savanna']);
});

test('no sequence of form edits loses a comment, changes another value or adds an error', async () => {
  const project = createTemplateProject('sandbox', {
    [BIOMES]: `[ // comment0
      { "id": "savanna", /* comment1 */ "fauna_capacity": 0.5 /* comment2 */ },
      {
        "id": "desert", // comment3
        "climate": { // comment4
          "moisture": [0, /* comment5 */ 0.1]
        },
        "tags_add": [ // comment6
          "is_dense" // comment7
        ]
      },
      { "id": "veld", "extends": "savanna", "yields": { /* comment8 */ "food": 2 }, "note": "kept" } // comment9
    ]`,
  });
  const assignments = [
    [['fauna_capacity'], 0.25],
    [
      ['climate', 'moisture'],
      [0.1, 0.3],
    ],
    [['yields', 'food'], 3],
    [['flora_climax', 'canopy'], 0.75],
  ];
  const step = fc.record({
    id: fc.constantFrom('savanna', 'desert', 'veld'),
    scope: fc.constantFrom('environment', 'collection', 'pack'),
    action: fc.constantFrom('set', 'remove', 'reset', 'toggleTag'),
    assignment: fc.constantFrom(...assignments),
  });
  await fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 8 }), (steps) => {
      const workspace = createFormWorkspace(project);
      for (const { id, scope, action, assignment } of steps) {
        const [path, value] = assignment;
        const form = createForm(workspace, id, scope);
        if (action === 'toggleTag') setTag(form, 'is_dense', !form.value.tags.includes('is_dense'));
        else if (action !== 'reset' || form.canReset(path)) form[action](path, value);
        if (action === 'set') expect(createForm(workspace, id).getValue(path)).toEqual(value);
      }
      expect(new Set(workspace.project.files.get(BIOMES).match(/comment\d/g)).size).toBe(10);
      expect(createForm(workspace, 'veld').value).toMatchObject({ extends: 'savanna', note: 'kept' });
      expect(getEnvironmentErrors(workspace.project, workspace.environment)).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
