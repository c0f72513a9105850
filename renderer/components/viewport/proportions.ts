import type { GridSize } from '@shared/base/hex/hex-layout';

/**
 * Returns the vertical scale factor for a map of `width` by `height` tiles, which is 1 at 128 by 80. It grows with the
 * map, so that relief stays visible when zoomed out.
 */
export const getReliefScale = ({ width, height }: GridSize): number => ((width * height) / (128 * 80)) ** 0.42;

export const getSlabDepth = ({ width, height }: GridSize): number => 0.048 * Math.sqrt(width * height) + 0.3;
