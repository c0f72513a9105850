import { CORE_TAGS, type CoreTag } from '../../content/tags/core-tags';

/** The bit of each core tag. The values must match those in `native/core/tags.ts`. */
export const TAG_BITS = Object.fromEntries(Object.keys(CORE_TAGS).map((tag, bit) => [tag, 1 << bit])) as Record<
  CoreTag,
  number
>;

export const toTagBits = (tags: readonly string[]): number =>
  Object.entries(TAG_BITS).reduce((bits, [tag, bit]) => (tags.includes(tag) ? bits | bit : bits), 0);
