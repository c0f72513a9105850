import fs from 'node:fs';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readBundle } from '@shared/authoring/bundles/read-bundle';
import { runExport } from '@shared/api/rpc/export-calls';
import { openProject } from '@shared/api/rpc/project-calls';
import { loadShippedProject } from '@shared/authoring/bundles/shipped-project';
import { createProjectOnDisk } from '../../../tests/support/cli-project';
import { readTree, writeTree } from '../../../tests/support/scratch';
import { openWindow } from '../../../tests/support/window';
import { loadProject } from '../project/read-project';
import { exportZip } from './export-zip';

const PACK = 'games/sandbox';
const DIRECTORIES = [
  ...['', 'data/', 'data/a/b/', 'assets/', 'assets/.cache/', 'locales/', 'maps/', 'art/'].map(
    (name) => `${PACK}/${name}`,
  ),
  ...['earth/', 'earth/assets/', 'mars/assets/', 'collections/arctic/', 'collections/arctic/assets/'].map(
    (name) => `worlds/${name}`,
  ),
  'resources/',
];
const FILE_NAMES = ['a.png', 'é.csv', 'README.md', 'LICENSE', 'thumbnail.png', '.keep', 'Thumbs.db', 'b.txt~', 'c.js'];
const BIOME_FILES = ['worlds/collections/extra/biomes.json', 'worlds/earth/biomes.json', `${PACK}/data/biomes.json`];

const filePaths = fc.oneof(
  fc.constantFrom('README.md', 'LICENSE', 'CREDITS.txt'),
  fc.tuple(fc.constantFrom(...DIRECTORIES), fc.constantFrom(...FILE_NAMES)).map((parts) => parts.join('')),
);
const biomeSpecs = fc.record({
  fileIndex: fc.nat(BIOME_FILES.length - 1),
  excludedBy: fc.constantFrom('none', 'game', 'manifest'),
  extendsPrevious: fc.boolean(),
  isOverridden: fc.boolean(),
});
const projectSpecs = fc.record({
  paths: fc.uniqueArray(filePaths, { maxLength: 25, size: 'max' }),
  biomes: fc.array(biomeSpecs, { maxLength: 8 }),
  excludesLens: fc.boolean(),
  excludesTech: fc.boolean(),
});

/** Writes the project, and returns a marker for each entity with whether the bundle must hold it. */
function writeProject(root, { paths, biomes, excludesLens, excludesTech }) {
  const template = loadProject(root).pack();
  const getMarker = (index) => `marker_${index}_`;
  const getExcludedIds = (source) =>
    biomes.flatMap(({ excludedBy }, index) => (excludedBy === source ? getMarker(index) : []));
  const entriesByFile = BIOME_FILES.map(() => []);
  const isExpected = new Map([
    ['marker_lens', !excludesLens],
    ['marker_tech', !excludesTech],
  ]);
  for (const [index, { fileIndex, excludedBy, extendsPrevious, isOverridden }] of [...biomes.entries()].toReversed()) {
    const id = getMarker(index);
    const parent = extendsPrevious && index > 0 ? getMarker(index - 1) : 'desert';
    entriesByFile[fileIndex].push({ id, name: `${id} name`, description: `${id} text`, extends: parent });
    if (isOverridden && fileIndex < 2) entriesByFile[2].push({ id, lore: `${id} lore` });
    isExpected.set(
      id,
      excludedBy === 'none' || (biomes[index + 1]?.extendsPrevious && isExpected.get(getMarker(index + 1))) === true,
    );
  }
  const manifest = template.environment().entry.manifest.value;
  const lens = template.lenses[0].value;
  const jsonFiles = {
    ...Object.fromEntries(BIOME_FILES.map((path, index) => [path, entriesByFile[index]])),
    'worlds/earth/manifest.json': {
      ...manifest,
      subscribes: [...manifest.subscribes, 'extra'],
      excludes: getExcludedIds('manifest'),
    },
    [`${PACK}/lenses.json`]: [{ ...lens, id: 'marker_lens', rendering: { ...lens.rendering, layer_bits: [31] } }],
    [`${PACK}/data/techs.json`]: {
      techs: [...template.techs.map(({ value }) => value), { id: 'marker_tech' }],
      schools: template.schools.map(({ value }) => value),
    },
    [`${PACK}/game.json`]: {
      ...template.entry.game.value,
      worlds: [{ id: 'surface', environment: 'earth', size: '16x10' }],
      excludes: {
        biomes: getExcludedIds('game'),
        lenses: excludesLens ? ['marker_lens'] : [],
        techs: excludesTech ? ['marker_tech'] : [],
      },
    },
  };
  writeTree(root, Object.fromEntries(Object.entries(jsonFiles).map(([path, value]) => [path, JSON.stringify(value)])));
  writeTree(root, Object.fromEntries(paths.map((path) => [path, `content of ${path}`])));
  return isExpected;
}

test('each file of a random project is either in the bundle or listed, and no excluded entity is in it', async () => {
  await fc.assert(
    fc.asyncProperty(projectSpecs, async (spec) => {
      const { project: root, resolvePath } = createProjectOnDisk();
      const isExpected = writeProject(root, spec);
      const project = loadProject(root);
      const { omitted } = await exportZip(root, project, { format: 'bundle', out: resolvePath('pack.zip') }, () => {});
      const zip = fs.readFileSync(resolvePath('pack.zip'));
      const entries = unzipSync(zip);

      const sourcePaths = Object.keys(readTree(root)).filter((path) => !path.startsWith('schemas/'));
      expect(omitted.map(({ path }) => path).sort()).toEqual(sourcePaths.filter((path) => !entries[path]).sort());
      for (const path of spec.paths.filter((candidate) => entries[candidate]))
        expect(strFromU8(entries[path])).toBe(`content of ${path}`);
      for (const path of spec.paths.filter((candidate) =>
        /^games\/sandbox\/(data|assets|locales|maps)\/[\p{L}/]+\.(png|csv|js)$/u.test(candidate),
      ))
        expect(Object.keys(entries)).toContain(path);

      const allText = Object.values(entries)
        .map((bytes) => strFromU8(bytes))
        .join();
      for (const [marker, expected] of isExpected) expect(allText.includes(marker), marker).toBe(expected);
      const shipped = loadShippedProject(readBundle(zip), []);
      expect(shipped.environment().environment).toEqual(project.environment().environment);
    }),
    { seed: 13, numRuns: 25 },
  );
});

test('one confirmation names every file that a Tiled export would replace', async () => {
  const { project, resolvePath } = createProjectOnDisk();
  const window = openWindow();
  await window.call(openProject, { path: project });
  const request = {
    format: 'tiled',
    out: resolvePath('out', 'map.tmj'),
    world: { seed: 1, width: 16, height: 10, turns: 0 },
  };
  writeTree(resolvePath('out'), { 'map.tileset.png': 'my art' });
  await expect(window.call(runExport, request)).rejects.toMatchObject({ code: 'file-exists' });
  expect(readTree(resolvePath('out'))).toEqual({ 'map.tileset.png': 'my art' });

  writeTree(resolvePath('out'), { 'map.tmj': 'my map' });
  await expect(window.call(runExport, request)).rejects.toThrow(/map\.tmj and .*map\.tileset\.png already exist/);
  expect((await window.call(runExport, { ...request, replace: true })).written).toHaveLength(2);
});
