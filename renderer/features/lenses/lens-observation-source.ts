import type { Environment } from '@shared/content/worlds/environment';
import type { Lens } from '@shared/content/schemas/lens-schema';
import type { LensView } from '@shared/gameplay/lenses/lens-view';
import type { WorldFrame } from '@shared/content/worlds/world-frame';

/** The data that lenses read: the entire world for the author, or one player's observations in the Chronicle. */
export interface LensObservationSource {
  frame: WorldFrame;
  environment: Environment;
  /** The labels of the player (`who`) and the world (`where`). Undefined for the author's source. */
  caption?: { who: string; where: string };
  /** Returns the view of `lens`, or undefined if it is locked. */
  getLensView(lens: Lens): LensView | undefined;
  /** Returns why `lens` is locked, or undefined if it is unlocked. */
  getLockReason(lens: Lens): string | undefined;
  /** Returns why the unlocked `lens` has no data or only partial data, or undefined if its data is complete. */
  getMissingDataMessage(lens: Lens): string | undefined;
}

/** Returns the name of the cover on `tile`, or else of its biome. */
export function getSurfaceName(frame: WorldFrame, { biomes, runtimeBiomes }: Environment, tile: number): string {
  return (runtimeBiomes[frame.cover[tile] - 1] ?? biomes[frame.biome[tile]])?.name ?? '';
}
