import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { readKernelBytes } from '../../../tests/support/worlds';
import { exportBundle } from '../../authoring/bundles/export-bundle';
import { GamePack } from './game-pack';

const loadPack = (bundle) => new GamePack(bundle, [], () => WebAssembly.compile(readKernelBytes()));
const readFixture = (name) => readFileSync(new URL(`../../../tests/fixtures/format-1/${name}`, import.meta.url));

test('game data files with the same name in different directories are distinct', () => {
  const files = { 'games/sandbox/data/units.json': { scout: 1 }, 'games/sandbox/data/naval/units.json': { galley: 2 } };
  const pack = loadPack(exportBundle(createTemplateProject('sandbox', files)));
  expect([pack.data('units'), pack.data('naval/units'), pack.data('naval')]).toEqual([
    { scout: 1 },
    { galley: 2 },
    undefined,
  ]);
});

test.each([
  ['hxob', (bytes) => bytes],
  ['json', String],
])("a history saved as .%s is reindexed to the loading pack's biomes", (extension, convert) => {
  const pack = loadPack(exportBundle(createTemplateProject()));
  const store = pack.loadHistory(convert(readFixture(`save/walker.${extension}`)));
  const ids = pack.environment().biomes.map(({ id }) => id);
  expect(store.recordCount).toBe(96);
  expect(store.shape.ids.biomes.slice(0, ids.length)).toEqual(ids);
  expect(store.shape.ids.biomes.slice(ids.length)).toContain('heath');
});
