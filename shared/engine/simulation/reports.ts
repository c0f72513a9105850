import type { TileClimate } from '../generation/climate-normals/tile-climate';
import type { GeneratedWorld } from '../generation/generated-world';

/** One tile at the current turn. Values are in stored field units; `formatValue` converts them to physical units. */
export interface TileReport {
  tile: number;
  turn: number;
  /** The biome's id. `cover`, `substrate` and `successor` are ids too. */
  biome: string;
  cover?: string;
  substrate?: string;
  /** The biome that the tile is changing to through succession. */
  successor?: string;
  /** The cover's tags if the tile has one, and otherwise the biome's. */
  tags: string[];
  /** The height above sea level in metres, negative for the sea floor. */
  heightM: number;
  values: Record<string, number>;
  herds: { species: string; animals: number; stage: string }[];
  climate: TileClimate;
  isWater: boolean;
  /** Whether a pin or a placement rule set the biome, instead of its ranges. */
  fixed: boolean;
  /** The values that biome ranges read, by field: annual means instead of the current turn's weather. */
  rangeValues: Record<string, number>;
}

/** A tile's field values from `firstTurn` to the current turn. */
export interface TileHistory {
  firstTurn: number;
  values: Record<string, Float32Array>;
}

/** Statistics of the entire world at the current turn. */
export interface WorldStatistics {
  landFraction: number;
  /** The tile count by biome index. */
  biomeTiles: number[];
  /** The targets of `terrain_fractions.json` and the placement rules, with the actual values. */
  shares: GeneratedWorld['shares'];
  /** The animal count by species id. */
  populations: Record<string, number>;
}
