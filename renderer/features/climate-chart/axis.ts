import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { dequantise, fromReal, getFieldRange, type Field } from '@shared/content/fields/field';
import { describeField } from '@shared/content/fields/field-table';
import type { Range } from '@shared/base/schema/schema-types';
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { createPhysicalScale, type PhysicalScale } from '../../components/forms/real-units';
import { formatGroupedNumber } from '../../workspace/formatting';
import { findClimateKey, getClimateRange, type BiomeRanges } from './boundaries';

export interface Axis {
  name: string;
  field: Field;
  real: PhysicalScale;
  /** The scale from stored field values to pixel positions. */
  pixel: ScaleLinear<number, number>;
  ticks: { at: number; label: string }[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const PIXELS_PER_TICK = 56;

/**
 * Returns the range of stored values of the field `name` over `tiles`, padded by two quantization steps. Returns the
 * field's full range for an integer field, or if `bytes` is undefined or `tiles` is empty.
 */
export function computeAxisExtent(name: string, bytes: Uint8Array | undefined, tiles: readonly number[]): Range {
  const field = describeField(name);
  if (!bytes || tiles.length === 0 || field.whole) return getFieldRange(field);
  let [min, max] = [255, 0];
  for (const tile of tiles) {
    min = Math.min(min, bytes[tile]);
    max = Math.max(max, bytes[tile]);
  }
  return [dequantise(field, Math.max(0, min - 2)), dequantise(field, Math.min(255, max + 2))];
}

/**
 * Creates an axis for the field `name` that maps `extent`, widened to round numbers in the display unit, onto the pixel
 * range `pixels`.
 */
export function createAxis(name: string, climate: ClimateParams, extent: Range, pixels: Range): Axis {
  const field = describeField(name);
  const real = createPhysicalScale(field, climate);
  const tickCount = Math.abs(pixels[1] - pixels[0]) / PIXELS_PER_TICK;
  const [low, high] = scaleLinear(extent.map(real.show), pixels)
    .nice(tickCount * 2)
    .domain();
  const displayDomain = [Math.max(real.min, low), Math.min(real.max, high)];
  const pixel = scaleLinear(
    displayDomain.map((end) => fromReal(field, end, climate)),
    pixels,
  ).clamp(true);
  const ticks = scaleLinear(displayDomain, pixels)
    .ticks(tickCount)
    .map((tick) => ({ at: pixel(fromReal(field, tick, climate)), label: formatGroupedNumber(tick) }));
  return { name, field, real, pixel, ticks };
}

/** Returns the stored value at the pixel `position`, rounded to the axis's step in the display unit. */
export const getValueAtPixel = ({ real, pixel }: Axis, position: number): number =>
  real.store(Math.round(real.show(pixel.invert(position)) / real.step) * real.step);

export function getRangeBox([xRange, yRange]: Range[], [xAxis, yAxis]: Axis[]): Box {
  const [[left, right], [bottom, top]] = [xRange.map((end) => xAxis.pixel(end)), yRange.map((end) => yAxis.pixel(end))];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const getBiomeBox = (biome: BiomeRanges, axes: Axis[]): Box =>
  getRangeBox(
    axes.map(({ name }) => getClimateRange(biome, name)),
    axes,
  );

/** Returns whether every climate range of `biome` is on one of `axes`. */
export const isBiomeFullyPlotted = (biome: BiomeRanges, axes: Axis[]): boolean =>
  Object.keys(biome.climate).every((key) => axes.some(({ name }) => findClimateKey(biome, name) === key));

/** Returns the `biomes` whose boxes contain the point, with fully plotted biomes first. */
export const findBiomesAtPoint = <Candidate extends BiomeRanges>(
  biomes: Candidate[],
  axes: Axis[],
  [px, py]: number[],
): Candidate[] =>
  biomes
    .filter((biome) => {
      const { x, y, width, height } = getBiomeBox(biome, axes);
      return px >= x && px <= x + width && py >= y && py <= y + height;
    })
    .sort((a, b) => Number(isBiomeFullyPlotted(b, axes)) - Number(isBiomeFullyPlotted(a, axes)));
