import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestBiome } from '../../../../tests/support/generation';
import { createProjectFromFiles } from '../../../../tests/support/builtin-content';
import { getDiagnostics } from '../project-checks';
import { analyseCoverage } from './coverage';
import { explainTileClassification } from '../../../engine/classification/reasoning';

const analyseLandCoverage = (biomes) => analyseCoverage({ biomes, placementRules: [] }, ['land']);
const SEA = { id: 'sea', tags: ['is_water'] };
const createWorldProject = (biomes, files = {}) =>
  createProjectFromFiles({ 'worlds/test/manifest.json': {}, 'worlds/test/biomes.json': { biomes }, ...files });

test('finds the same gaps and hidden biomes as an exhaustive search of all cells', async () => {
  const fields = ['slope', 'flow', 'volcanism'];
  const range = fc
    .uniqueArray(fc.nat(4), { minLength: 2, maxLength: 2 })
    .map((ends) => ends.sort().map((end) => end / 4));
  const climate = fc.record(Object.fromEntries(fields.map((field) => [field, range])), { requiredKeys: [] });
  const cells = Array.from({ length: 64 }, (_, cell) =>
    Object.fromEntries(fields.map((field, axis) => [field, (((cell >> (2 * axis)) & 3) + 0.5) / 4])),
  );
  const property = fc.property(
    fc.array(fc.tuple(climate, fc.nat(2)), { minLength: 1, maxLength: 40, size: 'max' }),
    (parts) => {
      const biomes = parts.map(([ranges, priority], index) => createTestBiome(`b${index}`, ranges, { priority }));
      const reasons = cells.map((cell) =>
        explainTileClassification({ biomes, placementRules: [] }, false, (field) => cell[field]),
      );
      const winners = new Set(reasons.filter(({ gap }) => !gap).map(({ winner }) => winner.biome));
      const { gaps, hidden } = analyseLandCoverage(biomes);
      expect(new Set(hidden.map(({ biome }) => biome))).toEqual(
        new Set([...biomes.keys()].filter((index) => !winners.has(index))),
      );
      expect(gaps.length > 0).toBe(reasons.some(({ gap }) => gap));
      for (const { ranges } of gaps) {
        const isInsideGap = (cell) =>
          Object.entries(ranges).every(([field, [low, high]]) => cell[field] > low && cell[field] < high);
        expect(new Set(reasons.filter((_, index) => isInsideGap(cells[index])).map(({ gap }) => gap))).toEqual(
          new Set([true]),
        );
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 50 });
});

test('warns about a narrow gap with its exact bounds, located at an adjacent range', () => {
  const diagnostics = getDiagnostics(
    createWorldProject([
      { id: 'cold', climate: { temperature: [0, 0.4] } },
      { id: 'dry', climate: { temperature: [0.4, 1], moisture: [0, 0.3] } },
      { id: 'wet', climate: { temperature: [0.4, 1], moisture: [0.3001, 1] } },
      SEA,
    ]),
  );
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'climate-gap', file: 'worlds/test/biomes.json' }]);
  expect(diagnostics[0].message).toMatch(/moisture is 0\.3 to 0\.3001 .* temperature is 0\.4 to 1 /);
});

test('warns about a biome hidden by two others, and names both', () => {
  const diagnostics = getDiagnostics(
    createWorldProject([
      { id: 'cold', priority: 1, climate: { temperature: [0, 0.5] } },
      { id: 'warm', priority: 1, climate: { temperature: [0.5, 1] } },
      { id: 'mild', climate: { temperature: [0.4, 0.6] } },
      { id: 'reef', climate: { depth: [0.1, 0.2] } },
      SEA,
    ]),
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([
    expect.stringMatching(/`mild` can never appear.*`cold`, `warm`/),
    expect.stringMatching(/`reef` can never appear.*`depth`/),
  ]);
});

test('does not report impossible field values as gaps', () => {
  expect(
    analyseLandCoverage([createTestBiome('poor', { quality: [0, 2] }), createTestBiome('rich', { quality: [3, 5] })])
      .gaps,
  ).toEqual([]);
  const seasons = [
    createTestBiome('frost', { temperature_min: [0, 0.5] }),
    createTestBiome('thaw', { temperature_max: [0.5, 1] }),
  ];
  expect(analyseLandCoverage(seasons).gaps).toEqual([]);
});

test('finds one uncovered cell among 4,095 biomes', () => {
  const getCellRange = (step) => [step / 64, (step + 1) / 64];
  const biomes = Array.from({ length: 4096 }, (_, index) =>
    createTestBiome(`b${index}`, { slope: getCellRange(index % 64), flow: getCellRange(index >> 6) }),
  );
  expect(analyseLandCoverage(biomes.toSpliced(64 * 20 + 7, 1))).toMatchObject({
    gaps: [{ ranges: { slope: getCellRange(7), flow: getCellRange(20) } }],
    hidden: [],
    complete: true,
  });
});

test.each([
  ['water', [{ id: 'plain' }], /has water, but no biome for it.*set `land` to 1/],
  ['land', [SEA], /has land, but no biome for it/],
  ['anything', [], /has no biomes/],
])('warns before generation that a world has no biome for %s', (_, biomes, reason) => {
  expect(getDiagnostics(createWorldProject(biomes)).map(({ message }) => message)).toEqual([
    expect.stringMatching(reason),
  ]);
});
