import { encode } from 'fast-png';
import type { Environment } from '../../content/worlds/environment';
import type { Range } from '../../base/schema/schema-types';
import { DIRECTIONS } from '../../base/hex/hex-grid';
import { MODEL_VERSION } from '../../content/worlds/recipe';
import type { WorldFrame } from '../../content/worlds/world-frame';

/** One turn of a world, as input to the map export formats. */
export interface BakedWorld {
  frame: WorldFrame;
  environment: Environment;
  seed: number;
  hash: string;
  /** Additional fields by name, with one value per tile. */
  fields: Record<string, ArrayLike<number | string>>;
}

/** Returns the metadata needed to reproduce a world. */
export const getProvenance = ({ frame, environment, seed, hash }: BakedWorld): Record<string, string | number> => ({
  environment: environment.id,
  topology: frame.topology,
  seed,
  turn: frame.turn,
  model_version: MODEL_VERSION,
  hash,
});

/** Formats `world` as JSON: row-major tile arrays, and the biome and cover lists that they index. */
export function formatTilesJson(world: BakedWorld): string {
  const { width, height, biome, cover, landform } = world.frame;
  const tiles = {
    biome: [...biome],
    cover: Array.from(cover, (index) => (index === 0 ? null : index - 1)),
    elevation: [...landform.heightM],
    water_depth: [...landform.waterDepthM],
    flow_direction: Array.from(landform.flowDirection, (direction) =>
      direction < DIRECTIONS.length ? direction : null,
    ),
    river_size: [...landform.riverSize],
  };
  const fields = Object.fromEntries(Object.entries(world.fields).map(([name, values]) => [name, Array.from(values)]));
  const { biomes, runtimeBiomes: covers } = world.environment;
  const layout = { width, height, layout: 'odd-r', directions: DIRECTIONS };
  return `${JSON.stringify({ ...getProvenance(world), ...layout, biomes, covers, tiles, fields })}\n`;
}

/** Returns the minimum and maximum tile heights in metres. The range spans at least 1 m. */
export function getHeightRange({ landform: { heightM } }: WorldFrame): Range {
  const minHeightM = heightM.reduce((a, b) => Math.min(a, b));
  return [minHeightM, heightM.reduce((a, b) => Math.max(a, b), minHeightM + 1)];
}

/**
 * Encodes a 16-bit greyscale PNG with one pixel per tile. The heights `blackM` and `whiteM` are stored in a text chunk.
 */
export function encodeHeightmapPng({ width, height, landform }: WorldFrame, [blackM, whiteM]: Range): Uint8Array {
  const toGreyLevel = (metres: number): number =>
    Math.round(65_535 * Math.min(1, Math.max(0, (metres - blackM) / (whiteM - blackM))));
  const data = Uint16Array.from(landform.heightM, toGreyLevel);
  return encode({ width, height, data, channels: 1, depth: 16, text: { 'height-range': `${blackM},${whiteM}` } });
}
