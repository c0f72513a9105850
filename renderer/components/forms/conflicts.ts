import { formatPath, isJsonEqual, listLeafPaths, type JsonPath } from '@shared/base/json/json-value';
import type { Origin, Traced } from '@shared/project/files/traced';

/** An entity that several sources in the same layer define differently. */
export interface EntityConflict {
  name: string;
  /** Sorted by descending precedence. */
  owners: string[];
  /** The differing fields, each with its `origins` sorted by descending precedence. */
  fields: { path: JsonPath; origins: Origin[] }[];
}

/**
 * Returns one conflict that lists the collections that define `biome` and their differing fields, or an empty array if
 * fewer than two collections define it.
 */
export function findCollectionConflicts(biome: Traced<{ name: string }>): EntityConflict[] {
  const collectionContributions = biome.contributions.filter(({ layer }) => layer === 'collection');
  if (collectionContributions.length < 2) return [];
  const paths = new Map(
    collectionContributions.flatMap(({ patch }) => listLeafPaths(patch)).map((path) => [formatPath(path), path]),
  );
  const fields = [...paths.values()]
    .map((path) => ({
      path,
      origins: biome.listOrigins(path).filter(({ layer, inheritedFrom }) => layer === 'collection' && !inheritedFrom),
    }))
    .filter(({ origins: [winner, ...losers] }) => losers.some(({ value }) => !isJsonEqual(value, winner.value)));
  return [{ name: biome.value.name, owners: collectionContributions.map(({ owner }) => owner).toReversed(), fields }];
}
