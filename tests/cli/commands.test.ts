import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, symlinkSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { decode } from 'fast-png';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../shared/base/limits';
import { ROW_PITCH, findNearestTile } from '../../shared/base/hex/hex-layout';
import { runHexloom, runHexloomJson, ROOT } from '../support/cli';
import { computeCliHash, createProjectOnDisk, replaceInFile, SMALL_SIZE_ARGS } from '../support/cli-project';
import { readTree, createScratchDirectory, writeTree } from '../support/scratch';
import { listTemplateIds } from '../support/builtin-content';

const AQUATIC = 'worlds/collections/aquatic/biomes.json';

describe('new', () => {
  test.each(listTemplateIds())(
    'makes a clean %s project, whose files fit the schemas that they point at',
    (template) => {
      const project = join(createScratchDirectory(), 'new');
      runHexloomJson('new', project, '--template', template);
      expect(runHexloomJson('validate', project).diagnostics).toEqual([]);
      const ajv = new Ajv({ strictTypes: false, strictTuples: false });
      const files = Object.entries(readTree(project)).filter(([path]) => /^(?!schemas).*\.json$/.test(path));
      for (const [path, text] of files) {
        const value = JSON.parse(text);
        const schema = join(project, dirname(path), value.$schema);
        if (!ajv.getSchema(schema)) ajv.addSchema(JSON.parse(readFileSync(schema, 'utf8')), schema);
        expect(ajv.validate(schema, value) || { path, errors: ajv.errors }).toBe(true);
      }
      expect(ajv.validate(join(project, 'schemas/settings.schema.json'), { format: 'one' })).toBe(false);
    },
  );

  test('never replaces a file', () => {
    const project = writeTree(createScratchDirectory(), { [AQUATIC]: 'mine' });
    expect(runHexloom('new', project)).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
    expect(readTree(project)).toEqual({ [AQUATIC]: 'mine' });
  });
});

describe('validate', () => {
  test('reports the location, the code and a suggestion', () => {
    const { project } = createProjectOnDisk();
    writeTree(project, { 'worlds/earth/biomes.json': '[\n  { "id": "mere", "tags": ["is_watr"] }\n]' });
    expect(runHexloom('validate', project)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^worlds\/earth\/biomes\.json:2:28: warning [a-z-]+: .*did you mean `is_water`\?/m),
    });
    expect(runHexloom('validate', project, '--strict').status).toBe(1);
  });

  test('tries scripts and their couplings, as the studio does by showing a world', () => {
    const { project } = createProjectOnDisk();
    const script = 'worlds/earth/systems/frost.js';
    writeTree(project, {
      [script]: 'export default {\n  init() { ( }',
      'worlds/moon/systems/still.js': 'export default { init: () => ({}), step: (state) => state }',
      'worlds/moon/biomes.json': '[{ "id": "dust" }, { "id": "mare", "tags": ["is_water"] }]',
      'worlds/moon/manifest.json':
        '{\n"couplings": [{ "from": "still", "field": "dust", "to": "vegetation", "as": "dieback" }] }',
    });
    const { status, stdout } = runHexloom('validate', project, '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      { code: 'script-error', file: script, line: 2 },
      { code: 'bad-coupling', file: 'worlds/moon/manifest.json', line: 2 },
    ]);
  });

  test.skipIf(process.platform === 'win32')(
    'lists each unreadable file and POSIX symlink, and still checks the rest',
    () => {
      const { project, resolvePath } = createProjectOnDisk();
      writeTree(resolvePath(), { 'secret.json': '{ "password": "hunter2" ' });
      writeTree(project, {
        'worlds/earth/biomes.json': Buffer.from('[\n{"id": "ca\xf1on"}]', 'latin1'),
        'games/sandbox/data/huge.json': '',
        'games/sandbox/goals.json': '{ "goals": [ }',
        'dependencies/cut.zip': 'PK',
      });
      truncateSync(join(project, 'games/sandbox/data/huge.json'), LIMITS.jsonBytes + 1);
      symlinkSync(resolvePath('secret.json'), join(project, 'games/sandbox/data/biomes.json'));
      symlinkSync(join(project, 'worlds'), join(project, 'worlds/earth/loop'));
      const { status, stdout } = runHexloom('validate', project, '--json');
      expect(status).toBe(1);
      expect(stdout).not.toContain('hunter2');
      const expected = [
        { code: 'not-utf8', file: 'worlds/earth/biomes.json', line: 2, column: 11 },
        { code: 'file-too-large', file: 'games/sandbox/data/huge.json' },
        { code: 'link-leaves-project', file: 'games/sandbox/data/biomes.json' },
        { code: 'link-cycle', file: 'worlds/earth/loop' },
        { file: 'dependencies/cut.zip' },
        { file: 'games/sandbox/goals.json', line: 1 },
      ];
      expect(JSON.parse(stdout).diagnostics).toEqual(
        expect.arrayContaining(expected.map((part) => expect.objectContaining(part))),
      );
    },
  );

  test('reports entries that are unread because of their case, and unpacked bundles', () => {
    const { project } = createProjectOnDisk();
    renameSync(join(project, 'hexloom.json'), join(project, 'Hexloom.json'));
    renameSync(join(project, 'resources'), join(project, 'Resources'));
    writeTree(project, { 'dependencies/base/bundle.json': '{}', 'dependencies/other.ZIP': '' });
    const { diagnostics } = JSON.parse(runHexloom('validate', project, '--json').stdout);
    expect(diagnostics.filter(({ code }) => code === 'unread-file')).toMatchObject([
      { file: 'Hexloom.json', severity: 'error', message: expect.stringContaining('`hexloom.json`') },
      { file: 'Resources', severity: 'error', message: expect.stringContaining('`resources`') },
      { file: 'dependencies/base/bundle.json', message: expect.stringContaining('unpacked') },
      { file: 'dependencies/other.ZIP', message: expect.stringContaining('`dependencies/other.zip`') },
    ]);
  });

  test('given a part of a project, names the project', () => {
    const { project } = createProjectOnDisk();
    for (const part of ['worlds/earth', AQUATIC])
      expect(runHexloom('validate', join(project, part)).stderr).toContain(`part of the project ${project}.`);
  });
});

describe('every command', () => {
  test('reports bad content with exit 1, its diagnostics and no stack trace', () => {
    const { project, resolvePath } = createProjectOnDisk();
    writeTree(project, { [AQUATIC]: '{ "biomes": [ { "id": ' });
    for (const args of [
      ['resolve'],
      ['simulate'],
      ['render', '--out', resolvePath('a.png')],
      ['export', '--out', resolvePath('a.zip')],
    ]) {
      const { status, stdout, stderr } = runHexloom(...args, project, '--json');
      expect(status).toBe(1);
      expect(JSON.parse(stdout).diagnostics).toContainEqual(expect.objectContaining({ file: AQUATIC }));
      expect(stderr).not.toMatch(/^\s+at /m);
    }
    expect([resolvePath('a.png'), resolvePath('a.zip')].filter(existsSync)).toEqual([]);
  });

  test.each([
    [[], 'Usage'],
    [['validat'], 'Did you mean validate'],
    [['simulate', '.', '--size', '12'], '128x80'],
    [['simulate', '.', '--size', '4000x4000'], '2,097,152'],
    [['simulate', '.', '--turns', '-1'], 'whole number'],
    [['simulate', '.', '--heightmap', 'a.png'], '--height-range'],
    [['simulate', '.', '--height-range=0,1'], '--heightmap'],
    [['simulate', '.', '--size', '3x3'], '4 or more'],
    [['render', '.'], '--out'],
    [['new', 'x', '--template', 'nope'], 'sandbox'],
  ])('rejects the invalid usage %j with exit 2', (args, hint) => {
    expect(runHexloom(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(hint) });
  });

  test('drops control characters from text, and keeps them escaped in JSON', () => {
    const { project } = createProjectOnDisk();
    replaceInFile(join(project, 'worlds/earth/manifest.json'), '"Earth"', '"Ea\\u001b[2J\\u009b\\u202erth"');
    expect(runHexloom('resolve', project).stdout).toMatch(/^Ea\[2Jrth /);
    const { stdout } = runHexloom('resolve', project, '--json');
    expect(stdout.trim()).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(JSON.parse(stdout).name).toBe('Ea\x1b[2J\x9b\u202erth');
  });
});

describe('simulate', () => {
  test('gives counts that agree with its fields', () => {
    const world = runHexloomJson(
      'simulate',
      createProjectOnDisk().project,
      ...SMALL_SIZE_ARGS,
      '--turns',
      '2',
      '--fields',
      'biome,elevation,koppen,temperature',
    );
    expect(world).toMatchObject({ width: 32, height: 20, turn: 2, timing_ms: { generate: expect.any(Number) } });
    for (const [id, tiles] of Object.entries(world.biomes))
      expect(world.fields.biome.filter((biomeId: string) => biomeId === id)).toHaveLength(tiles as number);
    expect(Math.min(...world.fields.elevation)).toBeLessThan(-1000);
    expect(world.fields.koppen).toContainEqual(expect.stringMatching(/^E[FT]$/));
    expect(world.fields.temperature).toHaveLength(640);
  });

  test('gives the same world for files as people save them, and another for another seed', () => {
    const { project } = createProjectOnDisk();
    const clean = computeCliHash(project);
    const messy = `\uFEFF// Seas\n${readTree(project)[AQUATIC].replace(/\}\s*\]\s*\}\s*$/, '},]}')}`.replaceAll(
      '\n',
      '\r\n',
    );
    const junk = Buffer.from([0, 255, 254]);
    writeTree(project, {
      [AQUATIC]: messy,
      'worlds/.DS_Store': junk,
      'worlds/earth/._manifest.json': junk,
      'worlds/earth/notes.txt': junk,
    });
    expect(computeCliHash(join(project, 'hexloom.json'), '--threads', '2')).toBe(clean);
    expect(computeCliHash(project, '--seed', '2')).not.toBe(clean);
  });

  test('suggests a field that is misspelt', () => {
    const { status, stderr } = runHexloom(
      'simulate',
      createProjectOnDisk().project,
      ...SMALL_SIZE_ARGS,
      '--fields',
      'moistrue',
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('did you mean `moisture`')]);
  });
});

test('render draws each biome in its colour, or the map through a lens', () => {
  const { project, resolvePath } = createProjectOnDisk();
  writeTree(project, { 'worlds/earth/biomes.json': '[{ "id": "deep_ocean", "color": "#c800c8" }]' });
  const { fields } = runHexloomJson('simulate', project, ...SMALL_SIZE_ARGS, '--fields', 'biome,cover');
  function listMagentaTiles(...args: string[]) {
    runHexloomJson(
      'render',
      project,
      ...SMALL_SIZE_ARGS,
      '--hex-width',
      '16',
      '--out',
      resolvePath('map.png'),
      ...args,
    );
    const { width, height, data } = decode(readFileSync(resolvePath('map.png')), { checkCrc: true });
    expect([width, height]).toEqual([32 * 16, 20 * 14]);
    return [...fields.biome.keys()].filter((tile) => {
      const [column, row] = [tile % 32, tile >> 5];
      const offset = ((row * 14 + 7) * width + ((column * 16 + 8 + (row & 1) * 8) % width)) * 3;
      return !fields.cover[tile] && data[offset] > 120 && data[offset + 1] < 40 && data[offset + 2] > 120;
    });
  }
  const ocean = [...fields.biome.keys()].filter((tile) => fields.biome[tile] === 'deep_ocean' && !fields.cover[tile]);
  expect(ocean.length).toBeGreaterThan(100);
  expect(listMagentaTiles()).toEqual(ocean);
  expect(listMagentaTiles('--lens', 'temperature').length).toBeLessThan(ocean.length / 2);
});

test('render draws a lens’s lines and arrows, each where its overlay says', () => {
  const { project, resolvePath } = createProjectOnDisk();
  const overlays = [
    { type: 'lines', field: 'temperature', on: 'land', color: '#ff00ff' },
    { type: 'arrows', field: 'wind_speed', direction_field: 'wind_direction', on: 'water', color: '#00ff00' },
  ];
  const lenses = JSON.parse(readTree(project)['resources/lenses/climate.json']).lenses;
  lenses.find(({ id }) => id === 'temperature').rendering.overlays = overlays;
  writeTree(project, { 'resources/lenses/climate.json': JSON.stringify(lenses) });
  const { elevation } = runHexloomJson('simulate', project, ...SMALL_SIZE_ARGS, '--fields', 'elevation').fields;
  runHexloomJson('render', project, ...SMALL_SIZE_ARGS, '--lens', 'temperature', '--out', resolvePath('map.png'));
  const { width, height, data } = decode(readFileSync(resolvePath('map.png')));
  const [lines, arrows] = [1, -1].map((sign) => {
    const isMarked = (pixel) => sign * (Math.min(data[3 * pixel], data[3 * pixel + 2]) - data[3 * pixel + 1]) > 220;
    const marked = [...Array(width * height).keys()].filter(isMarked);
    const toWorldPoint = (pixel) => ({ x: (pixel % width) / 32, z: (pixel / width / 28) * ROW_PITCH });
    const onLand = marked.filter(
      (pixel) => elevation[findNearestTile({ width: 32, height: 20 }, toWorldPoint(pixel))] > 0,
    );
    return onLand.length / marked.length;
  });
  expect(lines).toBeGreaterThan(0.9);
  expect(arrows).toBeLessThan(0.2);
});

test('studio says in one line why it runs in a browser, and where', async () => {
  // The override path has no binary, so nothing is downloaded.
  const env = {
    ...process.env,
    HEXLOOM_DATA: createScratchDirectory(),
    DISPLAY: 'none',
    ELECTRON_OVERRIDE_DIST_PATH: '/nonexistent',
  };
  const child = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), 'studio', '--no-open'], { env });
  onTestFinished(() => void child.kill());
  const line = String(await once(child.stdout, 'data'));
  const [, url] = /^Electron is not in \/nonexistent, so .*: (http:\/\/127\.0\.0\.1:\S+)\n$/.exec(line) ?? [];
  expect((await fetch(url)).status).toBe(200);
  expect(runHexloom('studio', '--browser', '--port', new URL(url).port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});
