import type { Biome } from '@shared/content/schemas/biome-schema';
import { getFieldRange } from '@shared/content/fields/field';
import { describeField } from '@shared/content/fields/field-table';
import type { Range } from '@shared/base/schema/schema-types';

export type BiomeRanges = Pick<Biome, 'climate'>;
type IdentifiedBiomeRanges = Pick<Biome, 'id' | 'climate'>;

/** One endpoint of the climate range of the biome `id`: `end` is 0 for the lower bound and 1 for the upper bound. */
export interface Edge {
  id: string;
  end: 0 | 1;
}

const isSameField = (a: string, b: string): boolean => describeField(a).name === describeField(b).name;

/** Returns the key in `climate` that names `field` or one of its aliases, or undefined if there is no range on it. */
export const findClimateKey = ({ climate }: BiomeRanges, field: string): string | undefined =>
  Object.keys(climate).find((key) => isSameField(key, field));

export function getClimateRange(biome: BiomeRanges, field: string): Range {
  const key = findClimateKey(biome, field);
  return key === undefined ? getFieldRange(describeField(field)) : biome.climate[key];
}

/** Returns whether the ranges of `a` and `b` overlap on every field except `field`. */
const overlapsOnOtherFields = (a: BiomeRanges, b: BiomeRanges, field: string): boolean =>
  Object.keys(a.climate).every((other) => {
    const [[lowA, highA], [lowB, highB]] = [getClimateRange(a, other), getClimateRange(b, other)];
    return isSameField(other, field) || Math.max(lowA, lowB) < Math.min(highA, highB);
  });

/**
 * Returns `start` and the edges transitively adjacent to it on `field`. They must move together to avoid a coverage
 * gap.
 */
export function findConnectedEdges(biomes: readonly IdentifiedBiomeRanges[], start: Edge, field: string): Edge[] {
  const first = biomes.find(({ id }) => id === start.id)!;
  const value = getClimateRange(first, field)[start.end];
  const ends = new Map([[first, start.end]]);
  for (const [biome, end] of ends) {
    const opposite = end === 0 ? 1 : 0;
    for (const other of biomes) {
      if (
        !ends.has(other) &&
        getClimateRange(other, field)[opposite] === value &&
        overlapsOnOtherFields(biome, other, field)
      )
        ends.set(other, opposite);
    }
  }
  return Array.from(ends, ([{ id }, end]) => ({ id, end }));
}

/** Returns the interval within which `edges` can move on `field` without inverting any range. */
export function computeDragLimits(
  biomes: readonly IdentifiedBiomeRanges[],
  edges: readonly Edge[],
  field: string,
): Range {
  let [min, max] = getFieldRange(describeField(field));
  for (const { id, end } of edges) {
    const [low, high] = getClimateRange(
      biomes.find((biome) => biome.id === id)!,
      field,
    );
    if (end === 0) max = Math.min(max, high);
    else min = Math.max(min, low);
  }
  return [min, max];
}
