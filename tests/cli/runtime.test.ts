import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { runHexloomJson, ROOT } from '../support/cli';
import { createProjectOnDisk } from '../support/cli-project';
import { getTypeScriptSample } from '../support/manual';
import { writeTree } from '../support/scratch';

const GAME_LOOP = getTypeScriptSample('docs/using-a-bundle.md');

/** The manual's Chronicle excerpt, with the setup code that it assumes. */
const CHRONICLE = `
  import { readFileSync } from 'node:fs';
  import * as hexloom from 'hexloom/runtime';
  const { Chronicle, fieldsRecordedOn, Knowledge, ObservationStore, Observer, storeShapeOf } = hexloom;
  const pack = hexloom.loadBundle(readFileSync('sandbox.zip'));
  const world = await pack.openWorld({ width: 16, height: 12 });
  world.seek(40);
  const visibility = new Uint8Array(16 * 12).fill(hexloom.Visibility.inSight);
  const [announce, lens] = [console.log, pack.lenses.find(({ id }) => id === 'temperature')!];
  ${getTypeScriptSample('docs/playtests.md')}
  console.log(hexloom.tooltipAt(view!, 100, '', world.environment.climate));`;

/** Creates a game directory with the built package as its dependency and the sandbox as its bundle. */
function createGameDirectory(source: string, sandboxFiles = {}) {
  const { project, resolvePath } = createProjectOnDisk();
  runHexloomJson('export', writeTree(project, sandboxFiles), '--out', resolvePath('sandbox.zip'));
  mkdirSync(resolvePath('node_modules'));
  symlinkSync(ROOT, resolvePath('node_modules/hexloom'), 'junction');
  writeTree(resolvePath(), {
    'game.mts': source,
    'game.mjs': ts.transpile(source, { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext }),
  });
  return {
    resolvePath,
    run: () => execFileSync(process.execPath, ['game.mjs'], { cwd: resolvePath(), encoding: 'utf8' }),
  };
}

test('the manual’s game loop type-checks, and plays the world that the command line gives', () => {
  const { resolvePath, run } = createGameDirectory(GAME_LOOP);
  const { hash } = runHexloomJson(
    'simulate',
    resolvePath('sandbox.zip'),
    '--seed',
    '7',
    '--size',
    '64x40',
    '--turns',
    '12',
  );
  const output = run();
  expect(output).toMatch(/^Turn 6: \w+ opens$/m);
  expect(output).toMatch(new RegExp(`^228 records in \\d+ bytes. World ${hash}$`, 'm'));

  const wrongUse = '// @ts-expect-error A share is no text.\npack.environment().biomes[0].flora_climax.canopy.trim();';
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  writeTree(resolvePath(), {
    'game.mts': GAME_LOOP + wrongUse,
    'chronicle.mts': CHRONICLE,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['game.mts', 'chronicle.mts'] }),
  });
  const check = spawnSync(process.execPath, [join(ROOT, 'node_modules/@typescript/native/bin/tsc')], {
    cwd: resolvePath(),
    encoding: 'utf8',
  });
  expect([check.stdout, check.status]).toEqual(['', 0]);
});

test('the manual’s Chronicle shows what was observed', () => {
  expect(createGameDirectory(CHRONICLE).run()).toContain('°C');
});

test('a game gets its own data and tags, with a mod over them', () => {
  const source = `
    import { readFileSync } from 'node:fs';
    import { loadBundle } from 'hexloom/runtime';
    const pack = loadBundle(readFileSync('sandbox.zip'), { mods: [readFileSync('mod.zip')] });
    console.log(JSON.stringify([pack.data('units'), pack.biomeRegistry().getBiomesWithTag('is_cursed')]));`;
  const { resolvePath, run } = createGameDirectory(source, {
    'games/sandbox/data/units.json': '{ "scout": { "moves": 2, "sight": 3 } }',
  });
  runHexloomJson('new', resolvePath('curse'), '--template', 'mod', '--base', resolvePath('sandbox.zip'));
  writeTree(resolvePath('curse/games/curse/data'), {
    'units.json': '{ "scout": { "moves": 5 } }',
    'biomes.json': '[{ "id": "bog", "tags_add": ["is_cursed"] }]',
  });
  runHexloomJson('export', resolvePath('curse'), '--out', resolvePath('mod.zip'));
  expect(JSON.parse(run())).toEqual([{ scout: { moves: 5, sight: 3 } }, ['bog']]);
});
