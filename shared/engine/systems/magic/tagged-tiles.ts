import type { EngineTag } from '../../../content/tags/engine-tags';
import type { SystemContext } from '../framework/builtin-system';

/** Returns the tiles whose generated biome has `tag`. */
export function listTaggedTiles({ environment, generated }: SystemContext, tag: EngineTag): number[] {
  const hasTagByBiome = environment.biomes.map(({ tags }) => tags.includes(tag));
  const tiles = [];
  for (let tile = 0; tile < generated.biome.length; tile++) if (hasTagByBiome[generated.biome[tile]]) tiles.push(tile);
  return tiles;
}
