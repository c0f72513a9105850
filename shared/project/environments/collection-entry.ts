import type { LayerStack } from '../packs/layer-stack';
import type { ContentFile } from '../files/content-file';
import { stripMountRoot } from '../../content/file-kinds/project-paths';

export interface CollectionEntry {
  id: string;
  name: string;
  description: string;
  /** The path of the biomes.json that first defines the collection. */
  file: string;
  biomeIds: string[];
}

export const isCollectionFile = (file: ContentFile): boolean =>
  stripMountRoot(file.path).normalize('NFC').startsWith(`worlds/collections/${file.owner}/`);

/** Lists the biome collections in `stack`. A mod's file at a collection's path adds biomes to that collection. */
export function listCollections(stack: LayerStack): CollectionEntry[] {
  const byId = new Map<string, CollectionEntry>();
  for (const { file } of stack.listSharedSources('biomes', 'collection', isCollectionFile)) {
    const getString = (key: string): string | undefined =>
      typeof file.value?.[key] === 'string' ? file.value[key] : undefined;
    const entry = byId.get(file.owner) ?? {
      id: file.owner,
      name: getString('name') ?? file.owner,
      description: getString('description') ?? '',
      file: file.path,
      biomeIds: [],
    };
    entry.biomeIds = [...new Set([...entry.biomeIds, ...file.entries.map(({ value }) => value.id as string)])];
    byId.set(file.owner, entry);
  }
  return [...byId.values()];
}
