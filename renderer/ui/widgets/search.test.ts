import { expect, test } from 'vitest';
import { createSearchFunction } from './search';

const searchLabels = (entries, query) => createSearchFunction(entries)(query).map(({ label }) => label);
const toEntries = (...labels) => labels.map((label) => ({ label }));

test('matches rank as exact, prefix, word prefix, substring, detail and subsequence', () => {
  const expectedLabels = ['Ice', 'Iceberg', 'Sea ice', 'Rice', 'Glacier', 'Inner cave'];
  const entries = [...expectedLabels.toReversed(), 'Desert'].map((label) => ({
    label,
    detail: label === 'Glacier' ? 'Ice biome' : undefined,
  }));
  expect(searchLabels(entries, 'ice')).toEqual(expectedLabels);
});

test('every word of the query must match, in any order', () => {
  expect(searchLabels(toEntries('Boreal forest', 'Cloud forest', 'Boreal bog'), 'forest boreal')).toEqual([
    'Boreal forest',
  ]);
});

test.each(['FORET NOIRE', 'forêt_noire', 'foret-noire'])('case, accents and separators are ignored in %s', (query) => {
  expect(searchLabels(toEntries('Forêt noire', 'Tundra'), query)).toEqual(['Forêt noire']);
});

test('an alias matches, below an equal match of a label', () => {
  const entries = [{ label: 'Boreal forest', alias: 'taiga' }, { label: 'Taiga' }];
  expect(searchLabels(entries, 'taiga')).toEqual(['Taiga', 'Boreal forest']);
});

test('a blank query returns every entry in its original order', () => {
  expect(searchLabels(toEntries('Tundra', 'Bog'), '  ')).toEqual(['Tundra', 'Bog']);
});
