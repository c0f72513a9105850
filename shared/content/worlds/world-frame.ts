import type { Topology } from '../../base/hex/hex-grid';

export interface MapEvent {
  turn: number;
  system: string;
  kind: string;
  /** The tile index, or -1 for a world-wide event. */
  tile: number;
  /** The event's intensity, from 0 to 1. */
  strength: number;
  species?: string;
  /** The cause of a herd's death or an extinction: `age`, `hunger` or `habitat`. A script may report any string. */
  cause?: string;
}

export interface MapMarker {
  kind: 'herd' | 'portal' | 'scout';
  tile: number;
  label: string;
  color: string;
  /** The marker's relative size, from 0 to 1. */
  size: number;
}

/** The terrain geometry, which changes with an edit but not between turns. */
export interface Landform {
  /** The height of each tile in metres. The sea floor is negative, and a lake tile has the height of its bed. */
  heightM: Int16Array;
  /** The water depth of each tile in metres; 0 on land. */
  waterDepthM: Uint16Array;
  /** The direction of the neighbour that each tile drains to (see `hex-grid.ts`), or 255 for none. */
  flowDirection: Uint8Array;
  /** The river size of each tile, from 0 for no river to 255 for the largest. */
  riverSize: Uint8Array;
}

/**
 * A snapshot of one turn of a world, for rendering and observation. Tile arrays are row-major, with one entry per tile.
 */
export interface WorldFrame {
  width: number;
  height: number;
  topology: Topology;
  turn: number;
  /** The fraction of the year that has elapsed, from 0 at the start of January to 1. */
  yearPhase: number;
  landform: Landform;
  /**
   * A cache key that changes whenever `landform` does, so that an unchanged landform need not be sent or uploaded
   * again.
   */
  landformKey: string;
  /** Indices into the environment's biomes. */
  biome: Uint16Array;
  /** The cover of each tile: 0 for none, or else its index in the environment's runtime biomes plus 1. */
  cover: Uint8Array;
  /** The requested fields that this world has, each quantised over its range. */
  fields: Record<string, Uint8Array>;
  events: MapEvent[];
  markers: MapMarker[];
}
