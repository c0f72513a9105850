import type { BlendMode } from '../../content/schemas/lens-schema';

/** The colours of one lens over the map. Layers are blended in order, each over the previous result. */
export interface LensLayer {
  /** sRGB with straight (non-premultiplied) alpha, four bytes per tile. */
  colors: Uint8Array;
  blend: BlendMode;
  /** The factor by which each tile's alpha is multiplied when the layer is blended. */
  strength: number;
}

/** Vector marks drawn over the map. Arrays have one byte per tile, and nothing is drawn where `mask` is 0. */
export interface LensOverlay {
  /**
   * Arrows and particles follow `direction`. Lines follow it if it is set, and are otherwise contours of `magnitude`.
   */
  kind: 'arrows' | 'lines' | 'particles';
  magnitude: Uint8Array;
  /** Each tile's direction, as an index from 0 to 5 into `DIRECTIONS`. */
  direction?: Uint8Array;
  mask: Uint8Array;
  color: string;
  /** The contour interval, in the byte units of `magnitude`. */
  interval: number;
}
