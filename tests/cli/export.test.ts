import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { runHexloom, runHexloomJson } from '../support/cli';
import { computeCliHash, createProjectOnDisk, replaceInFile, SMALL_SIZE_ARGS } from '../support/cli-project';
import { readTree, writeTree } from '../support/scratch';

function exportSandbox() {
  const { project, resolvePath } = createProjectOnDisk();
  replaceInFile(join(project, 'games/sandbox/game.json'), '"id": "surface"', '"id": "surface", "size": "32x20"');
  const bundle = resolvePath('out/base.zip');
  return { project, resolvePath, bundle, report: runHexloomJson('export', project, '--out', bundle) };
}

describe('a bundle', () => {
  test('simulates as its project does, and comes back as a project that exports the same bytes', () => {
    const { project, resolvePath, bundle, report } = exportSandbox();
    expect(report.worlds).toEqual([{ id: 'surface', hash: runHexloomJson('simulate', bundle, '--turns', '3').hash }]);
    expect(computeCliHash(bundle)).toBe(computeCliHash(project));
    expect(runHexloomJson('import', bundle, resolvePath('again')).diagnostics).toEqual([]);
    runHexloomJson('export', resolvePath('again'), '--out', resolvePath('again.zip'));
    expect(readFileSync(resolvePath('again.zip')).equals(readFileSync(bundle))).toBe(true);
    expect(runHexloom('import', bundle, resolvePath('again'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already exists'),
    });
  });

  test('is not exported with an unrecorded rename', () => {
    const { project, resolvePath, bundle } = exportSandbox();
    for (const [path, text] of Object.entries(readTree(project)))
      writeTree(project, { [path]: text.replaceAll('"bog"', '"mire"') });
    const exportRelease = () => runHexloom('export', project, '--out', resolvePath('next.zip'), '--previous', bundle);
    expect(exportRelease()).toMatchObject({ status: 1, stderr: expect.stringContaining('{"biomes":{"bog":"mire"}}') });
    expect(existsSync(resolvePath('next.zip'))).toBe(false);
    const game = join(project, 'games/sandbox/game.json');
    writeFileSync(
      game,
      JSON.stringify({ ...JSON.parse(readFileSync(game, 'utf8')), aliases: { biomes: { bog: 'mire' } } }),
    );
    expect(exportRelease()).toMatchObject({ status: 0, stdout: expect.stringContaining('renamed biome bog to mire') });
  });

  test('that is damaged or unsafe is rejected with its cause, and nothing is written', () => {
    const { resolvePath, bundle } = exportSandbox();
    const bytes = readFileSync(bundle);
    const withFile = (path: string) => zipSync({ ...unzipSync(bytes), [path]: Buffer.from('{}') });
    const understated = Buffer.from(bytes);
    understated.writeUInt32LE(9, bytes.lastIndexOf('PK\x01\x02') + 24);
    const cases = {
      'declared size': understated,
      truncated: bytes.subarray(0, 5000),
      'CRC-32': Buffer.from(
        Buffer.from(zipSync(unzipSync(bytes), { level: 0 }))
          .toString('latin1')
          .replace('"load_order"', '"load_ordex"'),
        'latin1',
      ),
      'leaves its folder': withFile('../escaped.json'),
    };
    for (const [cause, zip] of Object.entries(cases)) {
      writeFileSync(resolvePath('bad.zip'), zip);
      expect(runHexloom('import', resolvePath('bad.zip'), resolvePath('in'))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(cause),
      });
    }
    writeFileSync(resolvePath('bad.zip'), withFile('hexloom.json'));
    expect(runHexloom('validate', resolvePath('bad.zip'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('checksum'),
    });
    expect([resolvePath('in'), resolvePath('escaped.json')].filter(existsSync)).toEqual([]);
  });
});

test('a mod ships only its own files, and the later of two wins', () => {
  const { resolvePath, bundle } = exportSandbox();
  const [red, blue] = ['#ff0000', '#0000ff'].map((color, index) => {
    const id = `mod-${index}`;
    runHexloomJson('new', resolvePath(id), '--template', 'mod', '--base', bundle);
    writeTree(resolvePath(id), { [`games/${id}/data/biomes.json`]: JSON.stringify([{ id: 'desert', color }]) });
    runHexloomJson('export', resolvePath(id), '--out', resolvePath(`${id}.zip`));
    return resolvePath(`${id}.zip`);
  });
  expect(Object.keys(unzipSync(readFileSync(red)))).toEqual([
    'bundle.json',
    'games/mod-0/data/biomes.json',
    'games/mod-0/game.json',
    'hexloom.json',
  ]);
  const resolveDesert = (...mods: string[]) =>
    runHexloomJson('resolve', bundle, ...mods.flatMap((mod) => ['--mod', mod])).biomes.find(
      ({ id }: { id: string }) => id === 'desert',
    );
  expect([resolveDesert(red, blue).color, resolveDesert(blue, red).color]).toEqual(['#0000ff', '#ff0000']);
  expect(runHexloom('validate', red)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('missing-dependency'),
  });
  expect(runHexloomJson('import', red, resolvePath('back'), '--base', bundle).diagnostics).toEqual([]);
});

test('an exported environment simulates as its project does', () => {
  const { project, resolvePath } = createProjectOnDisk();
  runHexloomJson('export', project, '--format', 'environment', '--out', resolvePath('earth.zip'));
  expect(computeCliHash(resolvePath('earth.zip'))).toBe(computeCliHash(project));
});

test('JSON tiles and the heightmap hold the simulated world, and the heightmap gives its land back', () => {
  const { project, resolvePath } = createProjectOnDisk();
  const { fields, hash } = runHexloomJson('simulate', project, ...SMALL_SIZE_ARGS, '--fields', 'biome,moisture');
  runHexloomJson(
    'export',
    project,
    ...SMALL_SIZE_ARGS,
    '--format',
    'tiles',
    '--fields',
    'moisture',
    '--out',
    resolvePath('tiles.json'),
  );
  const map = JSON.parse(readFileSync(resolvePath('tiles.json'), 'utf8'));
  expect(map).toMatchObject({ hash, width: 32, height: 20, fields: { moisture: fields.moisture } });
  expect(map.tiles.biome.map((index: number) => map.biomes[index].id)).toEqual(fields.biome);

  const [black, white] = runHexloomJson(
    'export',
    project,
    ...SMALL_SIZE_ARGS,
    '--format',
    'heightmap',
    '--out',
    resolvePath('height.png'),
  ).height_range;
  const { depth, data } = decode(readFileSync(resolvePath('height.png')));
  expect(depth).toBe(16);
  expect(Array.from(data, (grey) => Math.round(black + ((white - black) * grey) / 65_535) + 0)).toEqual(
    map.tiles.elevation,
  );
  const again = runHexloomJson(
    'simulate',
    project,
    ...SMALL_SIZE_ARGS,
    '--seed',
    '9',
    '--heightmap',
    resolvePath('height.png'),
    `--height-range=${black},${white}`,
    '--fields',
    'elevation',
  );
  const steep = ['--format', 'heightmap', '--height-range=0,1', '--out', resolvePath('mask.png')];
  expect(runHexloomJson('export', project, ...SMALL_SIZE_ARGS, ...steep).height_range).toEqual([0, 1]);
  expect(new Set(decode(readFileSync(resolvePath('mask.png'))).data)).toEqual(new Set([0, 65_535]));
  const isLand = (metres: number) => metres > 0;
  expect(again.fields.elevation.map(isLand)).toEqual(map.tiles.elevation.map(isLand));
});

test('--out rejects a project’s sources, including through links and `..`', () => {
  const { project, resolvePath } = createProjectOnDisk();
  symlinkSync(join(project, 'worlds'), resolvePath('shortcut'), 'junction');
  const before = readTree(project);
  for (const out of [
    join(project, 'hexloom.json'),
    join(project, 'x/../games/new.zip'),
    resolvePath('shortcut/earth/manifest.json'),
    project,
  ])
    expect(runHexloom('export', project, '--out', out).status).toBe(2);
  expect(readTree(project)).toEqual(before);
});
