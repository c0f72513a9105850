/**
 * Returns the ids in `parentIdById` that biome `id` can extend without a cycle: all but itself and its descendants.
 * `parentIdById` maps each biome id to the id that it extends.
 */
export function listExtendsCandidates(id: string, parentIdById: ReadonlyMap<string, string | undefined>): string[] {
  const childrenByParentId = Map.groupBy(parentIdById.keys(), (childId) => parentIdById.get(childId));
  const excludedIds = new Set([id]);
  // A set iterates over the items that are added during the loop.
  for (const parentId of excludedIds)
    for (const childId of childrenByParentId.get(parentId) ?? []) excludedIds.add(childId);
  return [...parentIdById.keys()].filter((candidate) => !excludedIds.has(candidate));
}
