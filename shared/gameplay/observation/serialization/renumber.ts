import type { Environment } from '../../../content/worlds/environment';
import { type Aliases, resolveAlias } from '../../../project/packs/aliases';
import { getStoreIds, ObservationStore } from '../observation-store';
import { GROUND_CHANNELS } from '../record';

/**
 * Returns `store` with its biome and cover indices remapped to those of `environment`. An id that no longer exists is
 * appended to `shape.ids`, so that the history still loads and resolves again if the id is restored.
 */
export function remapStoreIds(store: ObservationStore, environment: Environment, aliases: Aliases): ObservationStore {
  const saved = store.shape.ids;
  if (!saved) return store;
  const ids = getStoreIds(environment);
  const mapIndices = (currentIds: string[], savedIds: string[]): number[] =>
    savedIds.map((savedId) => {
      const id = currentIds.includes(savedId) ? savedId : resolveAlias(aliases, 'biome', savedId);
      return currentIds.includes(id) ? currentIds.indexOf(id) : currentIds.push(id) - 1;
    });
  const biomeIndices = mapIndices(ids.biomes, saved.biomes);
  const coverIndices = [0, ...mapIndices(ids.covers, saved.covers).map((index) => index + 1)];

  const { biomeLow, biomeHigh, cover } = GROUND_CHANNELS;
  const turns = store.turns.map((observation) => {
    const [low, high, covers] = [biomeLow, biomeHigh, cover].map((channel) => observation.extras.get(channel));
    if (!low || !high || !covers) return observation;
    const getBiomeIndex = (row: number): number => biomeIndices[low[row] | (high[row] << 8)];
    const extras = new Map(observation.extras)
      .set(
        biomeLow,
        low.map((_, row) => getBiomeIndex(row)),
      )
      .set(
        biomeHigh,
        high.map((_, row) => getBiomeIndex(row) >> 8),
      )
      .set(
        cover,
        covers.map((number) => coverIndices[number]),
      );
    return { ...observation, extras };
  });
  return new ObservationStore({ ...store.shape, ids }, turns);
}
