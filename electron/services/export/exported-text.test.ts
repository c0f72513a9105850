import fs from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exportBundle, planEnvironment, writePlannedZip } from '@shared/authoring/bundles/export-bundle';
import { resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { createScratchDirectory } from '../../../tests/support/scratch';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { importBundle } from '../project/import-bundle';
import { loadProject } from '../project/read-project';
import { exportMap } from './export-map';

/** Fragments that JSON, XML, CSV, `String.replace` or Unicode normalization would treat specially. */
const SPECIAL_FRAGMENTS = [
  ...['"', "'", '\\', '\\n', '\n', '\r\n', '\t', ' ', ',', ': ', '{"', ' }', '[', '//', '/*', '$&', '$1', '"$schema"'],
  ...[
    '<',
    '>',
    '&',
    '&amp;',
    ']]>',
    '<!--',
    'e\u0301',
    '\u2126',
    '\uF900',
    '\u2028',
    '\u0085',
    '\uFEFF',
    '\u202E',
    '😀',
  ],
];
const NON_XML_FRAGMENTS = ['\0', '\x1b', '\uD800', '\uFFFE'];

const createTexts = (fragments) =>
  fc.string({
    unit: fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: 'grapheme', maxLength: 2 })),
    minLength: 1,
  });
const anyTexts = createTexts([...SPECIAL_FRAGMENTS, ...NON_XML_FRAGMENTS]);
const xmlTexts = createTexts(SPECIAL_FRAGMENTS);
const SETTINGS = { seed: 9, numRuns: 20 };

const createBiome = (text) => ({ id: 'desert', name: text, description: text, lore: { lines: [text] } });
const createGameData = (text) => ({ $schema: text, [`key ${text}`]: [text, null] });
const createProject = (text, biome = {}) =>
  createTemplateProject('sandbox', {
    'worlds/earth/biomes.json': [{ ...createBiome(text), ...biome }],
    'games/sandbox/data/text.json': createGameData(text),
  });
const findDesert = (biomes) => biomes.find(({ id }) => id === 'desert');
const parseEntry = (zip, path) => JSON.parse(strFromU8(unzipSync(zip)[path]));

async function exportBakedMap(project, format, fileName) {
  const out = join(createScratchDirectory(), fileName);
  await exportMap({ recipe: resolveRecipe(project, { width: 16, height: 10 }), turns: 0 }, { format, out });
  return fs.readFileSync(out, 'utf8');
}

test('text survives a bundle and its import', async () => {
  await fc.assert(
    fc.property(anyTexts, (text) => {
      const directory = createScratchDirectory();
      const zip = exportBundle(createProject(text));
      const { biomes } = parseEntry(zip, 'packages/earth-environment/biomes.json');
      expect(findDesert(biomes)).toMatchObject(createBiome(text));
      fs.writeFileSync(join(directory, 'pack.zip'), zip);
      importBundle(join(directory, 'pack.zip'), join(directory, 'copy'));
      const copy = loadProject(join(directory, 'copy'));
      expect(findDesert(copy.environment().environment.biomes)).toMatchObject(createBiome(text));
      expect(JSON.parse(copy.files.get('games/sandbox/data/text.json'))).toEqual(createGameData(text));
    }),
    SETTINGS,
  );
});

test("text survives an environment's package", async () => {
  await fc.assert(
    fc.property(anyTexts, (text) => {
      const { biomes } = parseEntry(writePlannedZip(planEnvironment(createProject(text))), 'biomes.json');
      expect(findDesert(biomes)).toMatchObject(createBiome(text));
    }),
    SETTINGS,
  );
});

test('text survives JSON tiles', async () => {
  await fc.assert(
    fc.asyncProperty(anyTexts, async (text) => {
      const { biomes } = JSON.parse(await exportBakedMap(createProject(text), 'tiles', 'map.json'));
      expect(findDesert(biomes)).toMatchObject(createBiome(text));
    }),
    SETTINGS,
  );
});

test("text survives Tiled's JSON format", async () => {
  await fc.assert(
    fc.asyncProperty(anyTexts, async (text) => {
      const project = createProject(text, { tags: ['dry', 'hot, "very"'] });
      const { tilesets } = JSON.parse(await exportBakedMap(project, 'tiled', 'map.tmj'));
      const { properties } = tilesets[0].tiles.find(({ type }) => type === 'desert');
      expect(properties.map(({ value }) => value)).toEqual(['desert', text, 'dry,"hot, ""very"""']);
    }),
    SETTINGS,
  );
});

test("text survives Tiled's XML format", async () => {
  await fc.assert(
    fc.asyncProperty(xmlTexts, async (text) => {
      const xml = await exportBakedMap(createProject(text), 'tiled', 'map.tmx');
      const tiles = Array.from(new DOMParser().parseFromString(xml, 'text/xml').getElementsByTagName('tile'));
      const desert = tiles.find((tile) => tile.getAttribute('type') === 'desert');
      expect(desert.getElementsByTagName('property')[1].getAttribute('value')).toBe(text);
    }),
    SETTINGS,
  );
});

test.each(NON_XML_FRAGMENTS)('%j, which XML cannot store, is an error that quotes its text', async (fragment) => {
  await expect(exportBakedMap(createProject(`Dune${fragment}`), 'tiled', 'map.tmx')).rejects.toThrow(
    /"Dune.*U\+.*\.tmj/,
  );
});
