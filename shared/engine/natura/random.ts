/** Returns a uniform value in [0, 1). */
export type Rng = () => number;

/** A random generator whose entire state is one number, so that it can be saved and restored. */
export type Stream = Rng & { state: number };

export function mulberry32(seed: number): Stream {
  const stream: Stream = Object.assign(
    () => {
      const state = (stream.state = (stream.state + 0x6d2b79f5) | 0);
      let bits = Math.imul(state ^ (state >>> 15), state | 1);
      bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
      return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
    },
    { state: seed | 0 },
  );
  return stream;
}

/**
 * Returns an unsigned 32-bit hash of `seed` and the integer `value`, so that consecutive values give uncorrelated
 * seeds.
 */
export function mixSeed(seed: number, value: number): number {
  let bits = Math.imul(seed, 0x9e3779b1) ^ Math.imul(value + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Returns a system's random stream, which depends only on the world's `seed` and the system's `name`. */
export const createSystemStream = (seed: number, name: string): Stream =>
  mulberry32([...name].reduce((mixed, character) => mixSeed(mixed, character.codePointAt(0) ?? 0), seed));
