import { Slot } from '../core';

/**
 * The terrain generator's unscaled base height. Tiles whose value exceeds the sea-level threshold become land. For
 * caves it is the floor height.
 */
export declare const crust: Slot;
/**
 * The terrain generator's relative land height, from 0 to about 2. The cave generator instead stores the signed
 * openness of the rock: higher values are more open, and negative values lie outside the passages.
 */
export declare const uplift: Slot;
export declare const magma: Slot;
export declare const tectonic_activity: Slot;
/** Height in integer metres, before volcanoes are added. Values of 0 and below are water. */
export declare const reliefM: Slot;
export declare const heightM: Slot;
export declare const isSea: Slot;
export declare const bodyTiles: Slot;
export declare const slope: Slot;
export declare const latitude: Slot;
export declare const coast_distance: Slot;
