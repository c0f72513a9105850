import type { Environment } from '../../content/worlds/environment';
import { clamp, ROW_PITCH } from '../../base/hex/hex-layout';
import { getTileIndex } from '../../base/hex/hex-grid';
import type { WorldFrame } from '../../content/worlds/world-frame';
import { createHexLattice } from '../../base/hex/hex-lattice';
import { computeGroundColors, computeHillshade, getRiverColor, computeEdgeRiverSizes } from './tile-colors';

export interface MapStyle {
  /** The width of one tile, in pixels. */
  hexWidth: number;
  /** Modifies the ground colours in place, for example to apply a lens. `colors` has one RGBA value per tile. */
  recolor?: (colors: Uint8ClampedArray) => void;
}

/** An image with three bytes per pixel, in row-major order from the top. */
export interface RgbImage {
  width: number;
  height: number;
  rgb: Uint8ClampedArray;
}

const DEFAULT_IMAGE_WIDTH = 2048;
const MARGIN = 2;
/**
 * The weight of the three nearest tiles' blended colour in a pixel. Water is smooth, while land keeps visible tile
 * edges.
 */
const BLENDING = { land: 0.15, water: 0.6 };

export const getDefaultHexWidth = (columns: number): number =>
  clamp(2 * Math.round(DEFAULT_IMAGE_WIDTH / columns / 2), 2, 32);

export const getRowHeight = (hexWidth: number): number => Math.round(hexWidth * ROW_PITCH);

/** Returns the tile index of each cell of the map padded by `MARGIN`, so that the image fills a rectangle. */
function createPaddedTileIndices(frame: WorldFrame): Int32Array {
  const { width, height, topology } = frame;
  const stride = width + 2 * MARGIN;
  return new Int32Array(stride * (height + 2 * MARGIN)).map((_, paddedIndex) => {
    const [column, row] = [(paddedIndex % stride) - MARGIN, Math.floor(paddedIndex / stride) - MARGIN];
    return getTileIndex(
      frame,
      topology === 'flat' ? clamp(column, 0, width - 1) : column,
      topology === 'torus' ? row : clamp(row, 0, height - 1),
    );
  });
}

/** Renders `frame` as a hillshaded hex map with shores and rivers. */
export function drawMap(frame: WorldFrame, environment: Environment, { hexWidth, recolor }: MapStyle): RgbImage {
  const rowHeight = getRowHeight(hexWidth);
  const [width, height] = [frame.width * hexWidth, frame.height * rowHeight];
  const stride = frame.width + 2 * MARGIN;
  const lattice = createHexLattice(hexWidth, rowHeight).map((pixel) => ({
    ...pixel,
    steps: pixel.rows.map((row, corner) => row * stride + pixel.columns[corner]),
  }));
  const tiles = createPaddedTileIndices(frame);
  const colors = computeGroundColors(frame, environment);
  recolor?.(colors);
  const shade = computeHillshade(frame, environment);
  const spokes = computeEdgeRiverSizes(frame);
  const river = getRiverColor(frame, environment);
  const { waterDepthM } = frame.landform;
  const riverOpacity = recolor ? 0.35 : 0.95;
  const gridStrength = hexWidth >= 8 ? 0.07 : 0;

  function getRiverCoverage(tile: number, distances: number[]): number {
    let coverage = 0;
    for (let direction = 0; direction < 6; direction++) {
      const size = spokes[tile * 6 + direction];
      if (size > 0) coverage = Math.max(coverage, hexWidth * (0.05 + (0.12 * size) / 255) + 0.5 - distances[direction]);
    }
    return Math.min(1, coverage);
  }

  const rgb = new Uint8ClampedArray(width * height * 3);

  /** Draws one pixel row, starting at `firstPaddedIndex` in the padded map and at `firstByte` in the output. */
  function drawRow(pixels: typeof lattice, firstPaddedIndex: number, firstByte: number): void {
    for (const [pixelX, { steps, weights, edges, spokes: distances }] of pixels.entries()) {
      // Values that depend only on the position within a tile are computed once for all tiles of the row.
      const [centreStep, adjacentStep, thirdStep] = steps;
      const [centreWeight, secondWeight, thirdWeight] = weights;
      const [nearEdge, farEdge] = edges;
      const outline = Math.max(0, 1 - nearEdge) * gridStrength;
      for (let column = 0; column < frame.width; column++) {
        const centreTile = tiles[firstPaddedIndex + column + centreStep];
        const adjacentTile = tiles[firstPaddedIndex + column + adjacentStep];
        const thirdTile = tiles[firstPaddedIndex + column + thirdStep];
        const isWater = waterDepthM[centreTile] > 0;
        // Colours are not blended across a shoreline.
        const second = waterDepthM[adjacentTile] > 0 === isWater ? adjacentTile : centreTile;
        const third = waterDepthM[thirdTile] > 0 === isWater ? thirdTile : centreTile;
        const toShore = second !== adjacentTile ? nearEdge : third !== thirdTile ? farEdge : hexWidth;

        const shore = Math.max(0, 1 - toShore / (hexWidth * (isWater ? 0.3 : 0.1)));
        const smooth = shade[centreTile] * centreWeight + shade[second] * secondWeight + shade[third] * thirdWeight;
        const meanShade = (smooth + shade[centreTile]) / 2;
        const light = meanShade * (isWater ? 1 - 0.5 * outline : (1 - outline) * (1 - 0.3 * shore));
        const surf = isWater ? 0.4 * shore * shore : 0;
        const riverAlpha = isWater ? 0 : getRiverCoverage(centreTile, distances) * riverOpacity;
        const blending = isWater ? BLENDING.water : BLENDING.land;
        const byteOffset = firstByte + (column * hexWidth + pixelX) * 3;
        for (let channel = 0; channel < 3; channel++) {
          const baseColor = colors[centreTile * 4 + channel];
          const mixed =
            baseColor * centreWeight +
            colors[second * 4 + channel] * secondWeight +
            colors[third * 4 + channel] * thirdWeight;
          const ground = (baseColor + (mixed - baseColor) * blending) * light;
          rgb[byteOffset + channel] = ground + (river[channel] - ground) * riverAlpha + (255 - ground) * surf;
        }
      }
    }
  }

  for (let y = 0; y < height; y++) {
    const firstPixel = (y % (2 * rowHeight)) * hexWidth;
    const firstPaddedIndex = (2 * Math.floor(y / (2 * rowHeight)) + MARGIN) * stride + MARGIN;
    drawRow(lattice.slice(firstPixel, firstPixel + hexWidth), firstPaddedIndex, y * width * 3);
  }
  return { width, height, rgb };
}
