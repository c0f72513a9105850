import type { WorldFrame } from '@shared/content/worlds/world-frame';

export type TileFilter = 'land' | 'water' | 'all';

const MAX_SAMPLES = 24_000;

export const matchesTileFilter = (filter: TileFilter, waterDepthM: number): boolean =>
  filter === 'all' || waterDepthM > 0 === (filter === 'water');

/** Returns the indices of the tiles of `frame` that match `filter`. A large map is sampled at a fixed stride. */
export function sampleTiles(frame: WorldFrame | undefined, filter: TileFilter): number[] {
  const depths = frame?.landform.waterDepthM ?? [];
  // An odd stride avoids sampling only a few columns of a map whose width is even.
  const stride = Math.ceil(depths.length / MAX_SAMPLES) | 1;
  const tiles: number[] = [];
  for (let tile = 0; tile < depths.length; tile += stride)
    if (matchesTileFilter(filter, depths[tile])) tiles.push(tile);
  return tiles;
}
