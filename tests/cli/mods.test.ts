import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runHexloom, runHexloomJson } from '../support/cli';
import { createProjectOnDisk, replaceInFile, SMALL_SIZE_ARGS } from '../support/cli-project';
import { writeTree } from '../support/scratch';

function exportBase() {
  const { project, resolvePath } = createProjectOnDisk();
  replaceInFile(join(project, 'games/sandbox/game.json'), '"id": "surface"', '"id": "surface", "size": "32x20"');
  return { project, resolvePath, baseZip: runHexloomJson('export', project, '--out', resolvePath('base.zip')).out };
}

const formatModGame = (game) => JSON.stringify({ version: '1.0.0', dependencies: { sandbox: '^1.0.0' }, ...game });

test("a mod that excludes the biome of a base's goal exports and simulates over the base", () => {
  const { project, resolvePath, baseZip } = exportBase();
  writeTree(project, { 'games/wet/game.json': formatModGame({ excludes: { biomes: ['desert'] } }) });
  runHexloomJson('export', project, '--pack', 'wet', '--out', resolvePath('wet.zip'));
  expect(runHexloom('simulate', baseZip, '--mod', resolvePath('wet.zip'), ...SMALL_SIZE_ARGS)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('The mod `wet` causes this.'),
  });
});

test('a mod that needs a ramp which its base does not ship is not exported', () => {
  const { project, resolvePath } = exportBase();
  writeTree(project, {
    'games/tint/game.json': formatModGame(),
    'games/tint/lenses.json': JSON.stringify([{ id: 'temperature', rendering: { color_ramp: 'swing' } }]),
  });
  expect(runHexloom('export', project, '--pack', 'tint', '--out', resolvePath('tint.zip'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/(?=[^]*a game could not load)(?=[^]*no ramp `swing`)/),
  });
  expect(existsSync(resolvePath('tint.zip'))).toBe(false);
});

test('changed content under the previous version is listed, with a warning', () => {
  const { project, resolvePath, baseZip } = exportBase();
  writeTree(project, { 'games/sandbox/data/units.json': '{}' });
  expect(runHexloom('export', project, '--previous', baseZip, '--out', resolvePath('next.zip'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('added file games/sandbox/data/units.json'),
    stderr: expect.stringContaining('version-not-raised'),
  });
});

test('`new` rejects two different bases with one id and version', () => {
  const { project, resolvePath, baseZip } = exportBase();
  writeTree(project, { 'games/sandbox/data/units.json': '{}' });
  runHexloomJson('export', project, '--out', resolvePath('other.zip'));
  expect(
    runHexloom('new', resolvePath('mod'), '--template', 'mod', '--base', baseZip, '--base', resolvePath('other.zip')),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/base\.zip and .*other\.zip/),
  });
  expect(existsSync(resolvePath('mod'))).toBe(false);
});
