import type { EnvironmentEntry } from '../environments/environment-entry';
import type { World } from '../../content/schemas/game-schema';
import type { ResolvedPack } from '../resolved-pack';
import { DEFAULT_WORLD } from '../../content/worlds/recipe';
import { parseSize, type HandMadeMap, type Size } from './hand-made-map';

export interface ShippedWorld {
  /** The selected world or, for a plane, the world that it overlays. */
  world?: World;
  isPlane: boolean;
}

/** Finds the world or plane of `pack` with the id `name`, or else the first one that uses the environment `entry`. */
export function findShippedWorld(pack: ResolvedPack, entry: EnvironmentEntry | undefined, name?: string): ShippedWorld {
  const { worlds, planes } = pack.game;
  const worldsAndPlanes = [...worlds, ...planes];
  const worldOrPlane =
    worldsAndPlanes.find(({ id }) => id === name) ??
    worldsAndPlanes.find(({ environment }) => pack.findEnvironment(environment) === entry);
  const plane = planes.find((candidate) => candidate === worldOrPlane);
  return {
    world: worlds.find((world) => (plane ? world.id === plane.overlays : world === worldOrPlane)),
    isPlane: plane !== undefined,
  };
}

/**
 * Returns the default seed and size: those of `world` if `map` is undefined or is the world's own map, then those of
 * `map`, then `DEFAULT_WORLD`.
 */
export function getDefaultSeedAndSize(world: World | undefined, map: HandMadeMap | undefined): Size & { seed: number } {
  const shipped = map && map.id !== world?.map ? undefined : world;
  const { width, height } = shipped?.size ? parseSize(shipped.size) : (map ?? DEFAULT_WORLD);
  return { seed: shipped?.seed ?? map?.seed ?? DEFAULT_WORLD.seed, width, height };
}
