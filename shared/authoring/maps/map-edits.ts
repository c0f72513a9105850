import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import { addSchemaPointer } from '../../content/file-kinds/published-schemas';
import { formatJson } from '../../base/text-edits/text-layout';
import { getMapSizeError } from '../../content/worlds/recipe-checks';
import type { Relief } from '../../content/worlds/recipe';
import type { Landform } from '../../content/worlds/world-frame';
import {
  formatSize,
  parseSize,
  scalePins,
  type HandMadeMap,
  type Pin,
  type Size,
} from '../../project/recipes/hand-made-map';
import type { MapFile } from '../../content/schemas/map-schema';
import { ReliefWriter } from './relief-rows';

/** A placeholder for one relief row, long enough that the formatter puts each row on its own line. */
const ROW_PLACEHOLDER = '.'.repeat(100);

export interface NewMap extends Size {
  environment: string;
  seed: number;
  relief: Relief;
}

/** Returns the relief that exactly reproduces a landform's heights. */
export const toRelief = ({ width, height }: Size, { heightM }: Landform): Relief => ({
  width,
  height,
  heightM: new Float32Array(heightM),
});

/**
 * Downsamples `relief` to fit `maxSize`. Each tile averages only its majority class of samples, land or water, because
 * deep sea samples would otherwise submerge coasts.
 */
export function downsampleRelief(relief: Relief, maxSize: Size): Relief {
  const [width, height] = [Math.min(relief.width, maxSize.width), Math.min(relief.height, maxSize.height)];
  if (width === relief.width && height === relief.height) return relief;
  const heightM = new Float32Array(width * height);
  const scaleIndex = (index: number, from: number, to: number): number => Math.round((index * from) / to);
  for (let row = 0; row < height; row++) {
    const [top, bottom] = [scaleIndex(row, relief.height, height), scaleIndex(row + 1, relief.height, height)];
    for (let column = 0; column < width; column++) {
      const [left, right] = [scaleIndex(column, relief.width, width), scaleIndex(column + 1, relief.width, width)];
      let [land, landSum, waterSum] = [0, 0, 0];
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const sample = relief.heightM[y * relief.width + x];
          if (sample > 0) {
            land++;
            landSum += sample;
          } else waterSum += sample;
        }
      }
      const water = (bottom - top) * (right - left) - land;
      const isLand = land === water ? (column + row) % 2 === 0 : land > water;
      heightM[row * width + column] = isLand ? landSum / land : waterSum / water;
    }
  }
  return { width, height, heightM };
}

export function addMap(
  builder: EditBuilder,
  path: string,
  { environment, seed, relief, ...size }: NewMap,
): EditBuilder {
  const stored = downsampleRelief(relief, size);
  // The rows may total megabytes, so the file is formatted with placeholders, which are fast to format and parse.
  const placeholders = Array<string>(stored.height).fill(ROW_PLACEHOLDER);
  const map: MapFile = { environment, seed, size: formatSize(size), pins: {}, relief: placeholders };
  builder.write(path, addSchemaPointer(path, formatJson(map)));
  return new ReliefWriter(path, stored, true).write(builder, placeholders.keys());
}

/** Writes `pins` grouped by biome and in row-major order, so that the text is deterministic. */
export function setPins(builder: EditBuilder, path: string, pins: Pin[]): EditBuilder {
  const sortedPins = pins.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const hexesByBiome = [...Map.groupBy(sortedPins, ({ biome }) => biome)].map(([biome, biomePins]) => [
    biome,
    biomePins.map(({ column, row }) => `${column},${row}`),
  ]);
  return builder.set(path, ['pins'], Object.fromEntries(hexesByBiome));
}

/** Sets a map's size, such as "128x80", and moves its pins with its relief. Throws a `UserError` if the size is invalid. */
export function resizeMap(builder: EditBuilder, map: HandMadeMap, sizeText: string): EditBuilder {
  const normalized = sizeText.trim().replace(/\s*[xX×]\s*/, 'x');
  if (!/^\d+x\d+$/.test(normalized))
    throw new UserError('map-size', `A size is a width and a height, such as 128x80; received ${quoteText(sizeText)}.`);
  const size = parseSize(normalized);
  const error = getMapSizeError(size.width, size.height);
  if (error) throw new UserError('map-size', error);
  builder.set(map.file.path, ['size'], formatSize(size));
  if (map.pins.length === 0) return builder;
  const pinByTile = new Map(scalePins(map.pins, map, size).map((pin) => [`${pin.column},${pin.row}`, pin]));
  return setPins(builder, map.file.path, [...pinByTile.values()]);
}

/** Returns `pins` with `tiles` pinned to `biome`, or unpinned if `biome` is undefined. */
export function updatePins(pins: Pin[], { width }: Size, tiles: number[], biome: string | undefined): Pin[] {
  const tileSet = new Set(tiles);
  const retainedPins = pins.filter(({ column, row }) => column >= width || !tileSet.has(row * width + column));
  return biome === undefined
    ? retainedPins
    : [
        ...retainedPins,
        ...[...tileSet].map((tile) => ({ column: tile % width, row: Math.floor(tile / width), biome })),
      ];
}
