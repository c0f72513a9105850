// Finds where a pack defines a biome, without resolving its environments.
import type { ComposedPack } from './composed-pack';
import type { PackLayer } from '../packs/layer-stack';
import type { Source } from '../files/traced';
import { isCollectionFile } from './collection-entry';

const collectionCache = new WeakMap<ComposedPack, Map<string, string>>();
const earlierIdCache = new WeakMap<PackLayer, Set<string>>();

const listIds = ({ file }: Source): string[] => file.entries.map(({ value }) => value.id as string);

/** Returns the id of the last collection that defines `biomeId`, whether or not an environment subscribes to it. */
export function findDefiningCollection(pack: ComposedPack, biomeId: string): string | undefined {
  const collectionByBiomeId = collectionCache.getOrInsertComputed(pack, () => {
    const sources = pack.stack.listSharedSources('biomes', 'collection', isCollectionFile);
    return new Map(sources.flatMap((source) => listIds(source).map((id) => [id, source.file.owner] as const)));
  });
  return collectionByBiomeId.get(biomeId);
}

/** Returns whether an environment that `pack` uses has `biomeId` before the data/ directory of `packLayer` is read. */
export function isDefinedBefore(pack: ComposedPack, packLayer: PackLayer, biomeId: string): boolean {
  const ids = earlierIdCache.getOrInsertComputed(packLayer, () => {
    const { stack, usedEnvironments } = pack;
    const earlierLayers = stack.packLayers.slice(0, stack.packLayers.indexOf(packLayer));
    const sharedSources = [...earlierLayers, packLayer].flatMap((sharedLayer) =>
      stack.listLayerSharedSources(sharedLayer, 'biomes', 'collection', (file) =>
        usedEnvironments.some(({ directory, collections }) =>
          isCollectionFile(file) ? collections.includes(file.owner) : directory === file.owner,
        ),
      ),
    );
    const packSources = earlierLayers.flatMap((earlierLayer) => stack.listLayerPackSources(earlierLayer, 'biomes'));
    return new Set([...sharedSources, ...packSources].flatMap(listIds));
  });
  return ids.has(biomeId);
}
