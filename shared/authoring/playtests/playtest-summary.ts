import type { Lens } from '../../content/schemas/lens-schema';
import type { PlayerReport } from './run-playtest';

/** Forecast errors that differ by less than this fraction are reported as equal. */
const MIN_RELATIVE_ADVANTAGE = 0.02;

/**
 * Returns whether the player unlocked the forecast and at least one forecast was scored. Otherwise the player's errors
 * are hypothetical or null.
 */
export const hasUsableForecast = ({ forecast }: PlayerReport): boolean => forecast.unlocked && forecast.error !== null;

/**
 * Compares the players with the lowest and the highest forecast error, over the turns on which every player with a
 * forecast was scored.
 */
function summarizeForecasts(players: readonly PlayerReport[]): string[] {
  const scored = players.filter(hasUsableForecast);
  if (scored.length === 1 && players.length > 1) return [`Only ${scored[0].id} has a forecast.`];
  if (scored.length < 2) return [];
  const from = Math.max(...scored.map(({ forecast }) => Math.max(forecast.scored_from, forecast.by_turn[0].turn - 1)));
  const ranked = scored
    .map(({ id, forecast: { by_turn } }) => {
      const scoredTurns = by_turn.filter(({ turn }) => turn > from);
      return { id, error: scoredTurns.reduce((sum, { error }) => sum + error, 0) / scoredTurns.length };
    })
    .sort((a, b) => a.error - b.error);
  const [best, worst] = [ranked[0], ranked.at(-1)!];
  const advantage = 1 - best.error / worst.error;
  return advantage >= MIN_RELATIVE_ADVANTAGE
    ? [`From turn ${from}, ${best.id}'s forecast misses by ${Math.round(100 * advantage)}% less than ${worst.id}'s.`]
    : [`From turn ${from}, the forecasts are about equally good.`];
}

function summarizeLensUnlocks(
  player: PlayerReport,
  players: readonly PlayerReport[],
  lenses: readonly Lens[],
): string[] {
  const getUnlockTurn = (report: PlayerReport, { id }: Lens): number => report.lenses[id].unlocked_turn ?? Infinity;
  const others = players.filter((other) => other !== player);
  const first = lenses.filter((lens) =>
    others.every((other) => getUnlockTurn(player, lens) < getUnlockTurn(other, lens)),
  );
  if (others.length === 0 || first.length === 0) return [];
  return [`${player.id} is first to ${new Intl.ListFormat('en-GB').format(first.map(({ name }) => name))}.`];
}

/** Returns one sentence for each advantage that a player has in forecasting or in unlocking lenses. */
export const summarizePlaytest = (players: readonly PlayerReport[], lenses: readonly Lens[]): string[] => [
  ...summarizeForecasts(players),
  ...players.flatMap((player) => summarizeLensUnlocks(player, players, lenses)),
];
