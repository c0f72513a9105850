import { expect, test } from 'vitest';
import { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import { createProjectFromFiles, createTemplateProject } from '../../../tests/support/builtin-content';
import { copyEnvironment } from './copy-environment';

test("a copy made in a mod has the mod's changes as well as its base's values", () => {
  const base = Array.from(createTemplateProject().files, ([path, text]) => [`dependencies/base.zip/${path}`, text]);
  const project = createProjectFromFiles({
    ...Object.fromEntries(base),
    'games/mine/game.json': { dependencies: { sandbox: '*' } },
    'worlds/earth/generation/terrain_fractions.json': { land: 0.7 },
    'worlds/earth/species.json': [{ id: 'wolf', name: 'Warg' }],
    'worlds/earth/biomes.json': [{ id: 'desert', color: '#112233' }],
  });
  const edit = copyEnvironment(new EditBuilder(project.files), project, project.pack(), 'earth', 'twin');
  const after = project.with(edit.set('worlds/twin/manifest.json', ['id'], 'twin').build('Copy').changes);
  const [earth, twin] = ['earth', 'twin'].map((id) => after.environment(id).environment);
  expect(twin.terrainFractions.land).toBe(0.7);
  expect({ ...twin, id: earth.id }).toEqual(earth);
});
