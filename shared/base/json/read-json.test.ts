import { expect, test } from 'vitest';
import { JsonDocument } from './json-document';

test.each([
  ['another property', '{\n  "key": \n  "next": 1\n}'],
  ['a comment and another property', '{\n  "key": // later\n\n  "next": 1\n}'],
  ['the closing brace', '{\n  "key": \n}'],
  ['a comma', '{\n  "key": ,\n  "next": 1\n}'],
  ['the end of the file', '{\n  "key": \n'],
])('a key with no value before %s is reported at the key', (_, text) => {
  expect(new JsonDocument('a.json', text).parseError).toMatchObject({
    code: 'json-syntax',
    message: expect.stringContaining('`key` has no value'),
    line: 2,
    column: 3,
  });
});

test.each([
  ['{\n  "key": "value"\n  "next": 1\n}', 'comma is missing', 3],
  ['{\n  "key": [\n"a": 1]\n}', 'comma is missing', 3],
  ['{\n  "key": [1,\n,2]\n}', 'A value should be here', 3],
])('other syntax errors keep their cause and line: %j', (text, message, line) => {
  expect(new JsonDocument('a.json', text).parseError).toMatchObject({
    message: expect.stringContaining(message),
    line,
  });
});
