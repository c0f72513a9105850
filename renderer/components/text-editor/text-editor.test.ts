import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findExtendingId, getExpectedReferenceKind } from './entity-references';
import { computeTextDiff, applyTextChanges } from './text-changes';

const createChange = (line, column, endColumn, text) => ({
  range: { startLineNumber: line, startColumn: column, endLineNumber: line, endColumn },
  text,
});

test('editing preserves the byte-order mark and mixed line endings', () => {
  expect(
    applyTextChanges('\uFEFFone\r\ntwo\nsix\r\n', [createChange(1, 1, 2, 'O'), createChange(3, 1, 4, 'three')]),
  ).toBe('\uFEFFOne\r\ntwo\nthree\r\n');
});

test('a diff reconstructs the text without splitting a CRLF or a surrogate pair', async () => {
  const text = fc.array(fc.constantFrom('a', 'b', '\r\n', '😀', '😁')).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const change = computeTextDiff(before, after);
      expect(before.slice(0, change.start) + change.text + before.slice(change.end)).toBe(after);
      for (const offset of [change.start, change.end]) expect(before.slice(offset)).not.toMatch(/^[\n\uDC00-\uDFFF]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['resources/lenses/a.json', '{ "lenses": [{ "rendering": { "color_ramp": "|" } }] }', 'ramp'],
  ['resources/lenses/a.json', '[{ "unlock": { "tech": "ir|', 'tech'],
  ['resources/lenses/a.json', '[{ "name": "|" }]', undefined],
  ['worlds/earth/biomes.json', '[{ "climate": { "|" } }]', 'field'],
  ['worlds/earth/manifest.json', '{ "subscribes": ["aquatic", |] }', 'collection'],
])('in %s, %s expects %s', (path, text, kind) => {
  expect(getExpectedReferenceKind(path, text.replace('|', ''), text.indexOf('|'))).toBe(kind);
});

test.each([
  ['[{ "id": "heath" }, { "extends": "|", "id": "moor" }]', 'moor'],
  ['{ "biomes": [{ "id": "moor", "extends": | }] }', 'moor'],
  ['[{ "id": "moor", "tags": ["|"] }]', undefined],
])('in %s, completion omits %s', (text, expected) => {
  expect(findExtendingId(text.replace('|', ''), text.indexOf('|'))).toBe(expected);
});
