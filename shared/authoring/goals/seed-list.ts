import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { MAX_SEED } from '../../content/worlds/world-arguments';

export const MAX_SEED_COUNT = 10_000;

/** Parses a comma-separated list of seeds and ranges, such as "7" or "1..200". Duplicates are removed. */
export function parseSeeds(text: string): number[] {
  const seeds = new Set<number>();
  for (const part of text.split(',')) {
    const [, from, to = from] = /^\s*(\d+)\s*(?:(?:\.\.|[-–…])\s*(\d+)\s*)?$/.exec(part) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first <= last && last <= MAX_SEED)) {
      throw new UserError(
        'bad-seeds',
        `${quoteText(part.trim())} is not a seed or a rising range of seeds. Write them like 1..50 or 3,7,20..30.`,
      );
    }
    for (let seed = first; seed <= last; seed++) {
      if (seeds.add(seed).size > MAX_SEED_COUNT)
        throw new UserError('bad-seeds', `A sweep takes ${MAX_SEED_COUNT.toLocaleString('en-US')} seeds at most.`);
    }
  }
  return [...seeds];
}
