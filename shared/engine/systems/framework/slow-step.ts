import type { Environment } from '../../../content/worlds/environment';
import type { TurnContext } from './builtin-system';

/** Returns the number of turns between steps of slow processes: 3 if a turn is a month or less, and otherwise 1. */
export const getSlowStepInterval = ({ climate }: Environment): number => (climate.turns_per_year >= 12 ? 3 : 1);

/**
 * Returns a copy of `turn` that spans `getSlowStepInterval` turns if a slow step is due, and otherwise undefined.
 * `phase` offsets the schedule, in turns, so that slow processes can be distributed over different turns.
 */
export function getSlowTurn(turn: TurnContext, environment: Environment, phase: number): TurnContext | undefined {
  const stride = getSlowStepInterval(environment);
  if ((turn.number + phase) % stride !== 0) return undefined;
  return { ...turn, number: (turn.number + phase) / stride, years: turn.years * stride };
}
