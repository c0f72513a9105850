import { formatSize } from '../../project/recipes/hand-made-map';
import type { LayerSpec, WorldChoice, WorldSpec } from '../../content/worlds/world-spec';
import { toTileCoordinate, toTileIndex } from '../../base/hex/hex-paths';
import { getPlaytestSize, type Playtest, type PlaytestLayer } from '../../content/schemas/playtest-schema';

type PlaytestWorld = Omit<Playtest, 'description' | 'turns' | 'players'>;

/** Returns the world that a playtest's file selects. */
export function toWorldChoice(playtest: PlaytestWorld): WorldChoice {
  const { environment, seed, base } = playtest;
  const size = getPlaytestSize(playtest);
  const readLayer = ({ map, forced_events = [] }: PlaytestLayer): Partial<LayerSpec> => ({
    map,
    forcedEvents: forced_events.map(({ turn, kind, hex }) => ({ turn, kind, tile: toTileIndex(size, hex) })),
  });
  return { environment, seed, ...size, ...readLayer(playtest), base: base && readLayer(base) };
}

/** Returns the keys with which a playtest's file selects the world of `spec`. */
export function toPlaytestWorld(spec: WorldSpec): PlaytestWorld {
  const { environment, seed, base } = spec;
  const writeLayer = ({ map, forcedEvents }: LayerSpec): PlaytestLayer => ({
    map,
    ...(forcedEvents.length > 0 && {
      forced_events: forcedEvents.map(({ turn, kind, tile }) => ({ turn, kind, hex: toTileCoordinate(spec, tile) })),
    }),
  });
  return { environment, seed, size: formatSize(spec), ...writeLayer(spec), ...(base && { base: writeLayer(base) }) };
}
