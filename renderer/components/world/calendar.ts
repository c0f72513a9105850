export const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];
const SEASONS = ['winter', 'spring', 'summer', 'autumn'];

export interface CalendarDate {
  /** The year number, starting at 1. */
  year: number;
  month: string;
  /** The name of the season in the northern hemisphere. */
  season: string;
}

/** Returns the zero-based month of `turn`, where 0 is January. */
export const getMonthIndex = (turn: number, turnsPerYear: number): number =>
  Math.floor((12 * (turn % turnsPerYear)) / turnsPerYear);

export function getCalendarDate(turn: number, turnsPerYear: number): CalendarDate {
  const month = getMonthIndex(turn, turnsPerYear);
  return {
    year: Math.floor(turn / turnsPerYear) + 1,
    month: MONTHS[month],
    season: SEASONS[Math.floor(((month + 1) % 12) / 3)],
  };
}

/** Returns the number of turns that the scrubber spans: ten years, doubled until it exceeds `maxTurn`. */
export function computeScrubberSpan(maxTurn: number, turnsPerYear: number): number {
  let span = 10 * turnsPerYear;
  while (span <= maxTurn) span *= 2;
  return span;
}
