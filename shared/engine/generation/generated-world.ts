import { NORMAL_FIELDS, type Normals } from './climate-normals/normals';
import { TERRAIN_FIELDS } from '../../content/fields/terrain-fields';
import type { Tiles } from '../kernels/tiles';
import type { HexGrid } from '../../base/hex/hex-grid';
import type { Landform } from '../../content/worlds/world-frame';

/** A generation target from the content (`asked`) and the value measured in the generated world (`achieved`). */
export interface TargetResult {
  name: string;
  asked: number;
  achieved: number;
  unit: 'share' | 'count';
}

export interface Portal {
  tile: number;
  /** The id of the destination environment. */
  to: string;
  /** The id of the rule that placed it. */
  rule: string;
}

/** The minimum normalised `elevation` of a hill tile and of a mountain tile. */
export const HILL_ELEVATION = 0.11;
export const MOUNTAIN_ELEVATION = 0.34;

/** The names of the fields that generation computes before biomes and substrates are assigned. */
export const GENERATED_FIELDS = [...TERRAIN_FIELDS.map(({ name }) => name), ...NORMAL_FIELDS, 'wetness'];

/** A world before its first turn. Its arrays are read-only, and valid until its generator is next used. */
export interface GeneratedWorld {
  grid: HexGrid;
  /** The tile storage that holds the per-tile arrays of this world. */
  tiles: Tiles;
  /** `GENERATED_FIELDS`, and the substrates' `fertility` and `permeability`. */
  fields: Record<string, Float32Array>;
  /** Each tile's height in metres, rounded to an integer. Sea tiles have heights of 0 or below. */
  heightM: Float32Array;
  /** Non-zero for sea, lake and pond tiles, and for rivers that cover an entire tile. */
  isWater: Uint8Array;
  isSea: Uint8Array;
  biome: Uint16Array;
  /** The core tags of each tile's biome, as `TAG_BITS`. */
  tags: Uint16Array;
  /** 1 where a placement rule or a pin assigned the biome. */
  fixed: Uint8Array;
  /** Indices into the environment's substrates; 65535 where none matches. */
  substrate: Uint16Array;
  landform: Landform;
  landformKey: string;
  normals: Normals;
  shares: TargetResult[];
  /** The number of tiles that match no biome's ranges. */
  gaps: number;
  portals: Portal[];
  volcanoes: number[];
}
