import type { Rng } from '../../natura/random';

/** Returns a random integer in [0, `count`). */
export const sampleIndex = (random: Rng, count: number): number => Math.floor(random() * count);

/** Rounds `mean` stochastically: its integer part, plus 1 with a probability equal to its fractional part. */
export const sampleEventCount = (random: Rng, mean: number): number => Math.floor(mean + random());

/**
 * Returns a smoothed triangle wave that is 0 at integer values of `cycles` and 1 halfway between them. It is used
 * instead of `Math.sin`, whose last bits may differ between machines.
 */
export function computeSmoothWave(cycles: number): number {
  const height = 1 - Math.abs(2 * (cycles - Math.floor(cycles)) - 1);
  return height * height * (3 - 2 * height);
}
