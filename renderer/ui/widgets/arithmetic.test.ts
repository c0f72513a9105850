import { expect, test } from 'vitest';
import { evaluateArithmeticExpression } from './arithmetic';

test.each([
  ['12', 12],
  [' -.5 ', -0.5],
  ['2 + 3 * 4', 14],
  ['(12 + 3) / 2', 7.5],
  ['10 - 2 - 3', 5],
  ['0.1 + 0.2', 0.3],
  ['−4', -4],
  ['1e3', 1000],
  ['1,5', 1.5],
  ['0,125', 0.125],
])('%s is %d', (text, value) => expect(evaluateArithmeticExpression(text)).toBe(value));

test.each(['', 'warm', '2 +', '(1', '1 2', '1/0', '1,000'])('"%s" has no value', (text) =>
  expect(evaluateArithmeticExpression(text)).toBeUndefined(),
);

test.each([
  ['45%', '%', 45],
  ['40 + 5 % ', '%', 45],
  ['-3 °C', '°C', -3],
  ['20C', '°C', 20],
  ['20°', '°C', 20],
  ['68 °F', '°C', undefined],
  ['2 km', 'm', undefined],
  ['45%', '', undefined],
])('"%s" with the unit "%s" evaluates to %s', (text, unit, value) =>
  expect(evaluateArithmeticExpression(text, unit)).toBe(value),
);
