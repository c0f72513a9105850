// Pins what games and scripts depend on. A change to a snapshot is a change for users, and belongs in CHANGELOG.md.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportBundle } from '@shared/authoring/bundles/export-bundle';
import { writeTree } from '../support/scratch';
import { runHexloom } from '../support/cli';
import { createProjectOnDisk, SMALL_SIZE_ARGS } from '../support/cli-project';
import { createTemplateProject } from '../support/builtin-content';

const MAX_INLINE_ITEM_COUNT = 2;

const computeDigest = (content) => hash('sha256', content).slice(0, 16);

/** Keeps the first items of a long list, which show its keys, and a digest of all of them. */
function abbreviate(_key, value) {
  if (!Array.isArray(value) || value.length <= MAX_INLINE_ITEM_COUNT + 1) return value;
  return [...value.slice(0, MAX_INLINE_ITEM_COUNT), `${value.length} items, ${computeDigest(JSON.stringify(value))}`];
}

/** Runs a command with `--json`, and returns its exit code and output without timings or the temporary path. */
function captureOutput(directory, args) {
  const { status, stdout } = runHexloom(...args, '--json');
  const removeDirectory = (_key, value) =>
    typeof value === 'string' ? value.replace(directory, '<directory>').replaceAll('\\', '/') : value;
  const { timing_ms: timings, ...output } = JSON.parse(stdout, removeDirectory);
  return `${JSON.stringify({ status, output, timingKeys: timings && Object.keys(timings) }, abbreviate, 1)}\n`;
}

test.each([
  ['resolve', []],
  ['simulate', [...SMALL_SIZE_ARGS, '--turns', '14', '--fields', 'temperature,koppen']],
  ['explain-tile', [...SMALL_SIZE_ARGS, '--tile', '12,8']],
  ['explain-biome', [...SMALL_SIZE_ARGS, '--biome', 'mangrove']],
  ['sweep', [...SMALL_SIZE_ARGS, '--seeds', '1..4']],
  ['playtest', ['rush']],
  ['export', ['--out', 'pack.zip']],
  ['export-tiles', [...SMALL_SIZE_ARGS, '--format', 'tiles', '--out', 'map.json']],
  ['export-tiled', [...SMALL_SIZE_ARGS, '--format', 'tiled', '--out', 'map.tmx']],
  ['export-heightmap', [...SMALL_SIZE_ARGS, '--format', 'heightmap', '--out', 'map.png']],
  ['export-environment', ['--format', 'environment', '--out', 'earth.zip']],
])('the JSON output of %s', async (name, options) => {
  const { project, resolvePath } = createProjectOnDisk();
  const args = options.map((option, index) => (options[index - 1] === '--out' ? resolvePath(option) : option));
  const output = captureOutput(resolvePath(), [name.split('-')[0], project, ...args]);
  const fileDigest = options.includes('--out') ? `${computeDigest(readFileSync(args.at(-1)))}\n` : '';
  await expect(output + fileDigest).toMatchFileSnapshot(`snapshots/${name}.snap`);
});

test('the JSON output of validate, with one problem of each common kind', async () => {
  const { project, resolvePath } = createProjectOnDisk();
  writeTree(project, {
    'worlds/earth/biomes.json': JSON.stringify([
      { id: 'desert', colour: '#fff', tags_add: ['is_watr'], climate: { moisture: [0.5, 0.1] } },
      { id: 'dune', extends: 'dessert', priority: 'high' },
    ]),
    'worlds/earth/substrate.json': '[]',
    'games/sandbox/lenses.json': '[{ "id": "terrain", "unlock": { "tech": "nothing" } }]',
    'games/sandbox/data/units.json': '{ "a": 1 "b": 2 }',
  });
  const { diagnostics } = JSON.parse(runHexloom('validate', project, '--json').stdout);
  const codes = diagnostics.map(
    ({ file, line, column, severity, code }) => `${file}:${line}:${column} ${severity} ${code}\n`,
  );
  await expect(captureOutput(resolvePath(), ['validate', project]) + codes.join('')).toMatchFileSnapshot(
    'snapshots/validate.snap',
  );
});

test("the bytes of each template's bundle", async () => {
  const digests = ['sandbox', 'age-of-dwarves', 'full-magic', 'extra-solar', 'real-earth'].map(
    (id) => `${id} ${computeDigest(exportBundle(createTemplateProject(id)))}\n`,
  );
  await expect(digests.join('')).toMatchFileSnapshot('snapshots/bundles.snap');
});
