import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { CLI, runHexloom, runHexloomJson, ROOT } from '../support/cli';
import { computeCliHash, createProjectOnDisk } from '../support/cli-project';
import { readTree, writeTree } from '../support/scratch';

const PACK = 'games/sandbox';
const BINARY = Uint8Array.from({ length: 256 }, (_, index) => index);
const GAME = { id: 'sandbox', version: '1.0.0', worlds: [{ id: 'surface', environment: 'earth', size: '32x20' }] };

function createProject(files = {}, game = {}) {
  const { project, resolvePath } = createProjectOnDisk();
  writeTree(project, { [`${PACK}/game.json`]: JSON.stringify({ ...GAME, ...game }), ...files });
  const exportZip = (...options) => {
    const report = runHexloomJson('export', project, '--out', resolvePath('pack.zip'), ...options);
    return { report, entries: unzipSync(fs.readFileSync(resolvePath('pack.zip'))) };
  };
  return { project, resolvePath, exportZip };
}

const concatenateEntries = (entries) =>
  Object.entries(entries)
    .map(([path, bytes]) => path + strFromU8(bytes))
    .join();

/** Runs the command line, and kills it immediately before the nth call of `fs[functionName]`. */
function runUntilKilled(functionName, callNumber, args) {
  const preload = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const original = fs.${functionName}; let count = 0;
    fs.${functionName} = (...args) => { if (++count === ${callNumber}) process.kill(process.pid, 'SIGKILL'); return original(...args); };
    syncBuiltinESMExports();`;
  const { status } = spawnSync(process.execPath, [
    '--import',
    `data:text/javascript,${encodeURIComponent(preload)}`,
    CLI,
    ...args,
  ]);
  expect(status).not.toBe(0);
}

describe("the author's files", () => {
  const SHIPPED = {
    [`${PACK}/data/units.csv`]: 'id;cost\r\nscout;1,5\r\n',
    [`${PACK}/data/loc/en.po`]: 'msgid ""\n',
    [`${PACK}/data/icon.png`]: BINARY,
    [`${PACK}/assets/manifest.json`]: '{ "not": "an environment", }',
    [`${PACK}/locales/de.po`]: 'msgid ""\n',
    [`${PACK}/maps/draft.png`]: BINARY,
    [`${PACK}/README.md`]: 'The pack',
    LICENSE: 'MIT',
    'worlds/earth/assets/ash.png': BINARY,
    'worlds/collections/arctic/assets/pine.glb': BINARY,
  };
  const OMITTED = {
    'README.md': 'The repository',
    [`${PACK}/notes.txt`]: 'private',
    [`${PACK}/data/.env`]: 'private',
    [`${PACK}/assets/Thumbs.db`]: 'private',
    'worlds/earth/sketch.psd': 'private',
    'worlds/collections/unused/assets/a.png': 'private',
  };

  test('ship byte for byte and come back on import, and the rest are listed', () => {
    const { project, resolvePath, exportZip } = createProject({ ...SHIPPED, ...OMITTED });
    expect(runHexloomJson('validate', project, '--strict').diagnostics).toEqual([]);
    const { report, entries } = exportZip();
    runHexloomJson('import', resolvePath('pack.zip'), resolvePath('copy'));
    for (const [path, content] of Object.entries(SHIPPED)) {
      expect(Buffer.from(entries[path] ?? []), path).toEqual(Buffer.from(content));
      expect(fs.readFileSync(resolvePath('copy', path)), path).toEqual(Buffer.from(content));
    }
    expect(concatenateEntries(entries)).not.toContain('private');
    expect(report.omitted.map(({ path }) => path)).toEqual(expect.arrayContaining(Object.keys(OMITTED)));
    expect(runHexloom('export', project, '--out', resolvePath('pack.zip')).stdout).toContain(
      `Left out ${PACK}/notes.txt: not in`,
    );
    for (const source of ['copy', 'pack.zip']) {
      runHexloomJson('export', resolvePath(source), '--out', resolvePath('again.zip'));
      expect(fs.readFileSync(resolvePath('again.zip')).equals(fs.readFileSync(resolvePath('pack.zip')))).toBe(true);
    }
  });

  test("are read by a game, with a mod's file replacing the base's at the same path", async () => {
    const { resolvePath, exportZip } = createProject(SHIPPED);
    exportZip();
    runHexloomJson('new', resolvePath('dusk'), '--template', 'mod', '--base', resolvePath('pack.zip'));
    writeTree(resolvePath('dusk'), {
      'games/dusk/data/icon.png': 'dusk icon',
      'worlds/earth/assets/ash.png': 'dusk ash',
    });
    runHexloomJson('export', resolvePath('dusk'), '--out', resolvePath('dusk.zip'));
    const { loadBundle } = await import(pathToFileURL(join(ROOT, 'out/runtime/index.js')).href);
    const pack = loadBundle(fs.readFileSync(resolvePath('pack.zip')), {
      mods: [fs.readFileSync(resolvePath('dusk.zip'))],
    });
    expect(strFromU8(pack.readFile('data/icon.png'))).toBe('dusk icon');
    expect(strFromU8(pack.readFile('worlds/earth/assets/ash.png'))).toBe('dusk ash');
    expect(pack.readFile('maps/draft.png')).toEqual(BINARY);
    expect(pack.readFile('data/missing.png')).toBeUndefined();
    expect(pack.listFiles('data/loc')).toEqual(['data/loc/en.po']);
  });

  test("keep their links in an environment's package, where two collections use one name", () => {
    const { exportZip } = createProject({
      'worlds/earth/biomes.json': JSON.stringify([
        { id: 'desert', icon: 'assets/icon.png' },
        { id: 'tundra', icon: '../collections/arctic/assets/icon.png', sound: 'res://assets/wind.ogg' },
      ]),
      'worlds/earth/assets/icon.png': 'sand',
      'worlds/earth/assets/unlinked.png': 'unlinked',
      'worlds/collections/arctic/assets/icon.png': 'snow',
    });
    const { entries } = exportZip('--format', 'environment');
    const biomes = Object.groupBy(JSON.parse(strFromU8(entries['biomes.json'])).biomes, ({ id }) => id);
    expect([biomes.desert[0], biomes.tundra[0]].map(({ icon }) => strFromU8(entries[icon]))).toEqual(['sand', 'snow']);
    expect(biomes.tundra[0].sound).toBe('res://assets/wind.ogg');
    expect(strFromU8(entries['assets/unlinked.png'])).toBe('unlinked');
  });

  test.skipIf(process.platform !== 'linux')('stop an export, but no other command, if two differ only by case', () => {
    const { project, resolvePath } = createProject({ [`${PACK}/assets/a.png`]: '1', [`${PACK}/assets/A.png`]: '2' });
    expect(runHexloomJson('validate', project).diagnostics).toMatchObject([
      { severity: 'warning', code: 'case-clash' },
    ]);
    const { status, stderr } = runHexloom('export', project, '--out', resolvePath('pack.zip'));
    expect([status, stderr]).toEqual([1, expect.stringContaining('differ only by case')]);
  });

  test.skipIf(process.platform === 'win32')('are not read through a symbolic link that leaves the project', () => {
    const { project, resolvePath, exportZip } = createProject();
    fs.writeFileSync(resolvePath('outside'), 'private');
    fs.symlinkSync(resolvePath('outside'), join(project, 'LICENSE'));
    const { report, entries } = exportZip();
    expect(report.omitted).toContainEqual({ path: 'LICENSE', reason: expect.stringContaining('link') });
    expect(concatenateEntries(entries)).not.toContain('private');
  });
});

test('a map that no world names ships', () => {
  const { project, resolvePath, exportZip } = createProject({
    [`${PACK}/maps/isle.json`]: '{ "size": "32x20", "seed": 9 }',
  });
  exportZip();
  runHexloomJson('import', resolvePath('pack.zip'), resolvePath('copy'));
  expect(computeCliHash(resolvePath('copy'), '--map', 'isle')).toBe(computeCliHash(project, '--map', 'isle'));
});

test('an excluded biome is absent, unless a shipped one extends it', () => {
  const biomes = [
    { id: 'finale', name: 'The Finale', description: 'A spoiler', extends: 'desert', icon: 'assets/finale.png' },
    { id: 'base_dune', name: 'Base Dune', extends: 'desert', yields: { glass: 3 } },
    { id: 'dune', name: 'Dune', extends: 'base_dune' },
  ];
  const { exportZip } = createProject(
    { 'worlds/earth/biomes.json': JSON.stringify(biomes), 'worlds/earth/assets/finale.png': BINARY },
    { excludes: { biomes: ['finale', 'base_dune'] } },
  );
  const { report, entries } = exportZip();
  expect(concatenateEntries(entries)).not.toMatch(/finale|spoiler/i);
  expect(strFromU8(entries['worlds/earth/biomes.json'])).toContain('"glass": 3');
  expect(JSON.parse(strFromU8(entries[`${PACK}/game.json`])).excludes.biomes).toEqual(['base_dune']);
  expect(report.omitted).toContainEqual({ path: 'worlds/earth/assets/finale.png', reason: expect.any(String) });
});

test('a bundle that was edited by hand is imported with a warning for each difference', () => {
  const { resolvePath, exportZip } = createProject();
  const { [`${PACK}/goals.json`]: _goals, ...entries } = exportZip().entries;
  const edited = { ...entries, [`${PACK}/game.json`]: strToU8(JSON.stringify({ ...GAME, version: '1.1.0' })) };
  fs.writeFileSync(resolvePath('edited.zip'), zipSync({ ...edited, 'preview.png': BINARY }));
  expect(runHexloom('validate', resolvePath('edited.zip')).stderr).toContain('hexloom import');
  const { diagnostics } = runHexloomJson('import', resolvePath('edited.zip'), resolvePath('copy'));
  expect(diagnostics.map(({ severity, file, code }) => `${severity} ${file} ${code}`)).toEqual([
    `warning ${PACK}/game.json bad-checksum`,
    `warning ${PACK}/goals.json damaged-bundle`,
    'warning bundle.json damaged-bundle',
    'warning bundle.json unlisted-file',
  ]);
  expect(JSON.parse(fs.readFileSync(resolvePath('copy', PACK, 'game.json'), 'utf8')).version).toBe('1.1.0');
});

describe('after a kill', () => {
  test.each([
    ['a new directory', 'writeFileSync', false],
    ['an existing directory', 'renameSync', true],
  ])('an import into %s can be repeated, and leaves no temporary file', (_name, functionName, exists) => {
    const { resolvePath, exportZip } = createProject();
    exportZip();
    runHexloomJson('import', resolvePath('pack.zip'), resolvePath('expected'));
    const target = resolvePath('imports', 'copy');
    if (exists) fs.mkdirSync(target, { recursive: true });
    runUntilKilled(functionName, 5, ['import', resolvePath('pack.zip'), target]);
    expect(fs.existsSync(target)).toBe(exists);
    runHexloomJson('import', resolvePath('pack.zip'), target);
    expect(readTree(target)).toEqual(readTree(resolvePath('expected')));
    expect(fs.readdirSync(resolvePath('imports'))).toEqual(['copy']);
    expect(runHexloom('import', resolvePath('pack.zip'), target).stderr).toContain('already exists');
  });

  test('the next export removes the temporary file of the last one', () => {
    const { project, resolvePath } = createProject();
    const args = ['export', project, '--out', resolvePath('releases', 'pack.zip')];
    runUntilKilled('renameSync', 1, args);
    expect(fs.readdirSync(resolvePath('releases'))).toEqual([expect.stringMatching(/^\.hexloom-/)]);
    runHexloomJson(...args);
    expect(fs.readdirSync(resolvePath('releases'))).toEqual(['pack.zip']);
  });
});

test('a minified data file within the size limit ships, although indented it would be past it', () => {
  const depth = 60;
  const text = `${'{"a":'.repeat(depth)}${JSON.stringify(Array(300_000).fill(1))}${'}'.repeat(depth)}`;
  const { entries } = createProject({ [`${PACK}/data/table.json`]: text }).exportZip();
  expect(strFromU8(entries[`${PACK}/data/table.json`]) === text).toBe(true);
});
