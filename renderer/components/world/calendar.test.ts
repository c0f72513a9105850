import { expect, test } from 'vitest';
import { getCalendarDate, computeScrubberSpan } from './calendar';

test.each([
  [0, 12, 1, 'January', 'winter'],
  [2, 12, 1, 'March', 'spring'],
  [10, 12, 1, 'November', 'autumn'],
  [11, 12, 1, 'December', 'winter'],
  [12, 12, 2, 'January', 'winter'],
  [6, 4, 2, 'July', 'summer'],
  [51, 52, 1, 'December', 'winter'],
  [3, 1, 4, 'January', 'winter'],
])('turn %i at %i turns per year is in year %i, %s, %s', (turn, turnsPerYear, year, month, season) => {
  expect(getCalendarDate(turn, turnsPerYear)).toEqual({ year, month, season });
});

test('the timeline spans ten years, and doubles when the last turn reaches its end', () => {
  expect([0, 119, 120, 1000].map((turn) => computeScrubberSpan(turn, 12))).toEqual([120, 120, 240, 1920]);
});
