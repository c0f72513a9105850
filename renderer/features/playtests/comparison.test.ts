import { expect, test } from 'vitest';
import { summarizePlaytest } from '@shared/authoring/playtests/playtest-summary';
import { runTestPlaytest, builtinRules } from '../../../tests/support/playtests';
import { createComparisonRows } from './comparison';

test('a player who never unlocks the forecast is not credited with the best one', async () => {
  const { players } = await runTestPlaytest({
    turns: 48,
    players: [
      { id: 'locked', coverage: 0.3, research: { meteorology: 1 } },
      { id: 'unlocked', coverage: 0.3, research: { astronomy: 36 } },
    ],
  });
  const reports = players.map(({ report }) => report);
  expect(reports[0].forecast.error).toBeLessThan(reports[1].forecast.error);

  expect.soft(summarizePlaytest(reports, builtinRules.lenses)[0]).toBe('Only unlocked has a forecast.');
  const { cells } = createComparisonRows(reports).find(({ label }) => label === 'Forecast error');
  expect(cells.map(({ isBest }) => isBest)).toEqual([false, true]);
});
