import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGameValue, parseGameValue, validateNewGameDataKey } from './game-data';

test.each([
  ['.5', 0.5],
  ['02', 2],
  ['1,5', 1.5],
  ['3 * 4', 12],
  ['true', true],
  ['[1, 2]', [1, 2]],
  ['"02"', '02'],
  ['res://desert.png', 'res://desert.png'],
  ['2 // per turn', '2 // per turn'],
  ['76561197960287930', '76561197960287930'],
])('%s parses as %j', (text, expected) => {
  expect(parseGameValue(text)).toEqual(expected);
});

test('every string is parsed back from its displayed text', async () => {
  const unit = fc.constantFrom(...'01.,-/ "[]\na', 'true', 'null');
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 4 }), (value) => parseGameValue(formatGameValue(value)) === value),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['cost.foot', /`cost` already has the value 2/],
  ['cost', /already exists/],
  ['yields', /contains other keys/],
  ['yields..gold', /dot/],
  ['climate.gold', /Hexloom reads/],
  ['yields.gold', /^undefined$/],
])('validates the new key %s', (key, expected) => {
  expect(String(validateNewGameDataKey({ name: 'Heath', cost: 2, yields: { food: 1 } }, key))).toMatch(expected);
});
