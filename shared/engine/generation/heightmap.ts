import { hasPngSignature } from 'fast-png';
import { getErrorMessage, UserError } from '../../base/diagnostics/diagnostic';
import { LIMITS } from '../../base/limits';
import type { Range } from '../../base/schema/schema-types';
import type { Relief } from '../../content/worlds/recipe';
import { decodePngSamples, MIN_PNG_BYTES, readPngHeader, type PngSamples } from './png-samples';

/**
 * The maximum number of heightmap samples, four per tile of the largest map. Larger images are downsampled to limit
 * memory use in each thread that generates a world.
 */
const MAX_SAMPLES = 4096 * 2048;
const TRANSPARENT = -1;

/** A heightmap's grey levels in row-major order. */
export interface Heightmap {
  width: number;
  height: number;
  /** The grey level of each sample, from 0 (black) to `whiteLevel`, or `TRANSPARENT`. */
  levels: Int32Array;
  whiteLevel: number;
}

interface PixelReader {
  whiteLevel: number;
  /** Returns the pixel's red, green, blue and alpha, in an array that the next call may reuse. */
  getPixel: (x: number, y: number) => number[];
}

function createPixelReader({ depth, channels, palette, transparency, getSample }: PngSamples): PixelReader {
  // The palette of a truecolour image is only a suggestion for displays with few colours.
  if (palette && channels === 1) {
    const colors = palette.map(([red, green, blue, alpha = 255]) => [red, green, blue, alpha]);
    const getPixel = (x: number, y: number): number[] => {
      const index = getSample(x, y, 0);
      if (index >= colors.length) throw new Error(`pixel ${x},${y} has index ${index}, past the end of the palette`);
      return colors[index];
    };
    return { whiteLevel: 255, getPixel };
  }
  const whiteLevel = 2 ** depth - 1;
  const [isGrey, hasAlpha] = [channels < 3, channels % 2 === 0];
  const pixel = [0, 0, 0, whiteLevel];
  const isColorKey = (key: Uint16Array): boolean => key.every((level, channel) => level === pixel[channel]);
  const getPixel = (x: number, y: number): number[] => {
    pixel[0] = getSample(x, y, 0);
    pixel[1] = isGrey ? pixel[0] : getSample(x, y, 1);
    pixel[2] = isGrey ? pixel[0] : getSample(x, y, 2);
    if (hasAlpha) pixel[3] = getSample(x, y, channels - 1);
    else if (transparency) pixel[3] = isColorKey(transparency) ? 0 : whiteLevel;
    return pixel;
  };
  return { whiteLevel, getPixel };
}

/** Returns the index of the pixel at the centre of each sample along one axis. */
function listSampledPixels(pixelCount: number, scale: number): number[] {
  const length = Math.floor(pixelCount * scale);
  return Array.from({ length }, (_, sample) => Math.floor(((sample + 0.5) * pixelCount) / length));
}

function readLevels(bytes: Uint8Array, name: string): Heightmap {
  const { width, height } = readPngHeader(bytes);
  if (width > LIMITS.heightmapWidth || height > LIMITS.heightmapHeight) {
    const limit = `${LIMITS.heightmapWidth}×${LIMITS.heightmapHeight}`;
    throw new UserError('heightmap-too-large', `${name} is ${width}×${height}, past the limit of ${limit} pixels.`);
  }
  const { whiteLevel, getPixel } = createPixelReader(decodePngSamples(bytes));
  const scale = Math.min(1, Math.sqrt(MAX_SAMPLES / (width * height)));
  const [columns, rows] = [listSampledPixels(width, scale), listSampledPixels(height, scale)];
  const levels = new Int32Array(columns.length * rows.length);
  let index = 0;
  for (const y of rows) {
    for (const x of columns) {
      const pixel = getPixel(x, y);
      const isTransparent = pixel[3] < whiteLevel / 2;
      if (!isTransparent && Math.abs(pixel[1] - pixel[0]) + Math.abs(pixel[2] - pixel[0]) > whiteLevel / 16) {
        throw new UserError(
          'bad-heightmap',
          `${name} has colour at pixel ${x},${y}, which gives no height. Save it as grey.`,
        );
      }
      levels[index++] = isTransparent ? TRANSPARENT : pixel[0];
    }
  }
  return { width: columns.length, height: rows.length, levels, whiteLevel };
}

/** Decodes a PNG whose opaque pixels are grey, in any colour type and bit depth. `name` identifies it in errors. */
export function decodeHeightmap(bytes: Uint8Array, name: string): Heightmap {
  if (bytes.length < MIN_PNG_BYTES || !hasPngSignature(bytes))
    throw new UserError('bad-heightmap', `${name} is not a PNG. Save the heightmap as a grey PNG.`);
  try {
    return readLevels(bytes, name);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('bad-heightmap', `${name} is damaged and cannot be read (${getErrorMessage(error)}).`);
  }
}

/**
 * Converts a heightmap to heights in metres, mapping black and white linearly to the bounds of `heightRangeM`. A
 * transparent pixel gets the lower of 0 m and the height of black.
 */
export function toRelief({ width, height, levels, whiteLevel }: Heightmap, heightRangeM: Range): Relief {
  const [blackM, whiteM] = heightRangeM;
  const heightM = new Float32Array(levels.length);
  for (let index = 0; index < levels.length; index++) {
    const level = levels[index];
    heightM[index] = level === TRANSPARENT ? Math.min(blackM, 0) : blackM + (level * (whiteM - blackM)) / whiteLevel;
  }
  return { width, height, heightM };
}

export const readHeightmap = (bytes: Uint8Array, heightRangeM: Range, name = 'The heightmap'): Relief =>
  toRelief(decodeHeightmap(bytes, name), heightRangeM);
