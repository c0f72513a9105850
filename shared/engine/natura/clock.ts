import { assertArgument, NUMBER } from '../../base/diagnostics/argument-checks';

export type Seconds = number;

export type Season = 'spring' | 'summer' | 'autumn' | 'winter';

const DAY = 86_400;
const YEAR = 365.25 * DAY;

export const UNITS = {
  SECOND: 1,
  MINUTE: 60,
  HOUR: 3600,
  DAY,
  WEEK: 7 * DAY,
  MONTH: YEAR / 12,
  YEAR,
  DECADE: 10 * YEAR,
  CENTURY: 100 * YEAR,
  MILLENNIUM: 1000 * YEAR,
  EON: 1e9 * YEAR,
} as const;

/** The simulation time, from which every cycle is derived. Time 0 is midnight on the first of January. */
export class Clock {
  readonly units = UNITS;

  constructor(public t: Seconds = 0) {
    assertArgument('t', t, NUMBER);
  }

  advance(dt: Seconds): Seconds {
    return (this.t += dt);
  }

  /** Returns the position within a cycle of `period` seconds, in [0, 1). */
  phase(period: Seconds): number {
    return (((this.t % period) + period) % period) / period;
  }

  dayPhase(): number {
    return this.phase(this.units.DAY);
  }

  yearPhase(): number {
    return this.phase(this.units.YEAR);
  }

  /** Returns the position within the current season, in [0, 1). Winter begins one month before the year does. */
  seasonPhase(): number {
    return ((this.yearPhase() * 12 + 1) % 3) / 3;
  }

  /** Returns the season in the northern hemisphere. */
  season(): Season {
    return (['winter', 'spring', 'summer', 'autumn'] as const)[Math.floor((this.yearPhase() * 12 + 1) / 3) % 4];
  }

  /**
   * Returns the relative daylight: 0 from 18:00 to 06:00, and 1 at noon. Uses a parabola, because `Math.sin` may differ
   * between machines.
   */
  daylight(): number {
    const fromNoon = 4 * (this.dayPhase() - 0.5);
    return Math.max(0, 1 - fromNoon * fromNoon);
  }

  years(): number {
    return this.t / this.units.YEAR;
  }

  eons(): number {
    return this.t / this.units.EON;
  }
}
