import { Slot } from '../core';

/** The tile that each land tile drains to, or `NO_TILE`. */
export declare const drainsTo: Slot;
export declare const flowDirection: Slot;
/**
 * The land tiles that the priority flood reached, in topological order: each comes after the land tile that it drains
 * to.
 */
export declare const floodOrder: Slot;
/**
 * The highest tile on a tile's path to the sea. A tile lower than its sill is in a depression, which the sill
 * identifies.
 */
export declare const sillTileIndices: Slot;
/** Indexed by sill: the depression's tile count. */
export declare const hollowTiles: Slot;
/** Indexed by sill: the depression's maximum depth. */
export declare const hollowDepthM: Slot;
/** Parallel arrays of every tile in a depression and its lake score. */
export declare const depressionTileIndices: Slot;
export declare const lakeScores: Slot;
/** The water flow through each tile, in km³ per year. */
export declare const discharge: Slot;
export declare const tags: Slot;
/** There is no surface water or runoff above this height. In a cave, higher tiles are solid rock. */
export declare const ceilingM: Slot;

export const NO_DIRECTION: u8 = 255;
