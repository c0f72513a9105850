import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { EditBuilder } from '../../shared/project/edit-builders/edit-builder';
import { Project } from '../../shared/project/project';
import { getDiagnostics } from '../../shared/authoring/checks/project-checks';
import { runHexloomJson } from '../support/cli';
import { createProjectOnDisk, SMALL_SIZE_ARGS } from '../support/cli-project';
import { createScratchDirectory, writeTree } from '../support/scratch';
import { toFileChanges, createTemplateProject } from '../support/builtin-content';

const WETLAND = 'worlds/collections/wetland/biomes.json';
const ECOLOGY = 'resources/lenses/ecology.json';

describe('two branches', () => {
  const base = createTemplateProject();
  const createBranch = (id, position, slope, lensFile = ECOLOGY) => {
    const edit = new EditBuilder(base.files)
      .insert(WETLAND, ['biomes'], position, { id, name: id, priority: 50, climate: { slope } })
      .insert(lensFile, ['lenses'], position, { id });
    return base.with(edit.build('Add').changes);
  };

  function mergeBranches(ours, theirs) {
    const files = new Map(base.files);
    for (const path of base.files.keys()) {
      const texts = { ours: ours.files.get(path), base: base.files.get(path), theirs: theirs.files.get(path) };
      if (texts.ours === texts.theirs) continue;
      const cwd = writeTree(createScratchDirectory(), texts);
      files.set(path, spawnSync('git', ['merge-file', '-p', ...Object.keys(texts)], { cwd, encoding: 'utf8' }).stdout);
    }
    return new Project({ files });
  }

  test('that each add a biome and a lens merge and validate', () => {
    const project = mergeBranches(createBranch('fen', 0, [0.8, 0.9]), createBranch('carr', 2, [0.9, 1]));
    expect(getDiagnostics(project)).toEqual([]);
    expect([...project.getNames('biome')]).toEqual(expect.arrayContaining(['fen', 'carr']));
    expect([...project.getNames('lens')]).toEqual(expect.arrayContaining(['fen', 'carr']));
  });

  test('that insert at the same position report a merge conflict', () => {
    const diagnostics = getDiagnostics(
      mergeBranches(createBranch('fen', 0, [0.8, 0.9]), createBranch('carr', 0, [0.9, 1])),
    );
    expect(diagnostics).toMatchObject([ECOLOGY, WETLAND].map((file) => ({ file, code: 'merge-conflict' })));
  });

  test('that use the same id report both locations', () => {
    const project = mergeBranches(
      createBranch('fen', 0, [0.8, 0.9]),
      createBranch('fen', 2, [0.9, 1], 'resources/lenses/climate.json'),
    );
    expect(getDiagnostics(project)).toMatchObject([
      { code: 'lens-clash', message: expect.stringMatching(/\.json:\d+.*Rename one/) },
      { code: 'duplicate-id', file: WETLAND, message: expect.stringMatching(/on line \d+/) },
    ]);
  });
});

test('an edit to a collection reaches every environment that shares it', () => {
  const project = createTemplateProject('sandbox', { 'worlds/twin/manifest.json': { subscribes: ['wetland'] } });
  const listBogColors = (revision) =>
    ['earth', 'twin'].map((name) => revision.environment(name).environment.biomes.find(({ id }) => id === 'bog').color);
  const [before] = listBogColors(project);
  const text = project.files.get(WETLAND).replace(before, '#010203');
  expect(listBogColors(project.with(toFileChanges({ [WETLAND]: text })))).toEqual(['#010203', '#010203']);
});

test('an overridden colour is the same in the resolved biome, the image and the bundle', () => {
  const { project, resolvePath } = createProjectOnDisk();
  writeTree(project, { 'worlds/earth/biomes.json': '[{ "id": "deep_ocean", "color": "#ff00ff" }]' });
  const getOceanColor = ({ biomes }) => biomes.find(({ id }) => id === 'deep_ocean').color;
  runHexloomJson('export', project, '--out', resolvePath('pack.zip'));
  const packaged = unzipSync(readFileSync(resolvePath('pack.zip')))['packages/earth-environment/biomes.json'];
  expect(
    [runHexloomJson('resolve', resolvePath('pack.zip')), JSON.parse(strFromU8(packaged))].map(getOceanColor),
  ).toEqual(['#ff00ff', '#ff00ff']);

  runHexloomJson('render', resolvePath('pack.zip'), ...SMALL_SIZE_ARGS, '--out', resolvePath('map.png'));
  const { data, channels, width, height } = decode(readFileSync(resolvePath('map.png')));
  let magenta = 0;
  for (let red = 0; red < data.length; red += channels)
    magenta += Number(Math.min(data[red], data[red + 2]) > data[red + 1] + 100);
  expect(magenta / (width * height)).toBeGreaterThan(0.2);
});
