import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/base/limits';
import { FILE_KINDS } from '../../shared/content/file-kinds/file-kinds';
import { getDiagnostics } from '../../shared/authoring/checks/project-checks';
import { PAGES } from '../support/manual';
import { createTemplateProject } from '../support/builtin-content';

const getPage = (path: string) => PAGES.find((page) => page.path === path).text;
const createEntries = (count: number) => Array.from({ length: count }, (_, index) => ({ id: `entry_${index}` }));

test.each([
  ['runtime_biomes', 'too-many-covers', 255],
  ['substrates', 'too-many-substrates', 65_535],
])('%s past the limit are an error at the first one too many', (kind, code, limit) => {
  const file = `worlds/earth/${kind}.json`;
  const listErrors = (count: number) =>
    getDiagnostics(createTemplateProject('sandbox', { [file]: createEntries(count) })).filter(
      (diagnostic) => diagnostic.severity === 'error',
    );
  expect(listErrors(limit)).toEqual([]);
  const message = expect.stringContaining(`limit of ${limit.toLocaleString('en-US')}`);
  expect(listErrors(limit + 1)).toMatchObject([{ code, file, line: 3 * limit + 3, message }]);
});

test.each(Object.entries(LIMITS))('the manual states the limit %s', (_, limit) => {
  const manual = PAGES.map(({ text }) => text).join();
  const spellings = [
    limit.toLocaleString('en-US'),
    `${limit / 2 ** 20} MB`,
    `${limit / 2 ** 30} GB`,
    `${limit / 1000} s`,
  ];
  expect(spellings.some((text) => new RegExp(`(?<![\\d,.])${text}(?!,?\\d)`).test(manual))).toBe(true);
});

test('the format reference states the greatest length of every list', () => {
  const expected = new Map();
  JSON.stringify(FILE_KINDS, (key, schema) => {
    if (schema?.maxItems > (schema?.minItems ?? 0)) expected.set(key, schema.maxItems);
    return schema;
  });
  expect(expected.get('players')).toBe(16);
  for (const [key, maxItems] of expected)
    expect(getPage('docs/formats.md')).toMatch(new RegExp(`${key}\`.*at most ${maxItems}\\b`));
});
