import {
  convertRgbToOklab,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  modeRgb,
  type Rgb,
  useMode,
} from 'culori/fn';
import type { Biome } from '../../content/schemas/biome-schema';
import { blendLayer } from './flat-map';
import { compositeRamp, getSourceRamp } from './lens-painter';
import type { DataSource, Lens, Ramp } from '../../content/schemas/lens-schema';
import { parseRgb } from './ramp-colors';

useMode(modeRgb);

export interface ColorVision {
  name: string;
  filterColor(color: Rgb): Rgb;
}

export const COLOR_VISIONS: readonly ColorVision[] = [
  { name: 'Full colour', filterColor: (color) => color },
  { name: 'Protanopia', filterColor: filterDeficiencyProt(1) },
  { name: 'Deuteranopia', filterColor: filterDeficiencyDeuter(1) },
  { name: 'Tritanopia', filterColor: filterDeficiencyTrit(1) },
];

const readPixelColor = (pixels: Uint8ClampedArray, offset: number): Rgb => ({
  mode: 'rgb',
  r: pixels[offset] / 255,
  g: pixels[offset + 1] / 255,
  b: pixels[offset + 2] / 255,
});

/** Returns a copy of the RGBA `pixels` filtered to simulate `vision`. */
export function simulateColorVision(vision: ColorVision, pixels: Uint8ClampedArray): Uint8ClampedArray {
  const filtered = pixels.slice();
  const colors = new Uint32Array(filtered.buffer);
  // A map has far fewer colours than pixels, so results are cached by colour.
  const filteredByColor = new Map<number, number>();
  for (let pixel = 0; pixel < colors.length; pixel++) {
    const color = colors[pixel];
    if (!filteredByColor.has(color)) {
      const { r, g, b } = vision.filterColor(readPixelColor(filtered, 4 * pixel));
      filtered.set([r * 255, g * 255, b * 255], 4 * pixel);
      filteredByColor.set(color, colors[pixel]);
    }
    colors[pixel] = filteredByColor.get(color)!;
  }
  return filtered;
}

/** Converts `#rrggbb` `colors` to opaque RGBA pixels. */
export function toRgbaPixels(colors: readonly string[]): Uint8ClampedArray {
  return Uint8ClampedArray.from(colors.map(parseRgb).flatMap(({ r, g, b }) => [r * 255, g * 255, b * 255, 255]));
}

/** The number of evenly spaced values along a ramp that must be distinguishable. */
const STEP_COUNT = 5;
/** The approximate just-noticeable difference in Oklab. */
const MIN_OKLAB_DISTANCE = 0.02;

export interface IndistinctSteps {
  source: DataSource;
  /** Two ramp positions, from 0 to 1, whose colours are indistinguishable. */
  at: [number, number];
  /** The names of the biomes over which they are indistinguishable. */
  biomes: string[];
}

/**
 * Blends each ramp of `lens` over each applicable biome, and returns the pairs of steps that are indistinguishable with
 * `vision`.
 */
export const findIndistinctSteps = (
  lens: Lens,
  ramps: readonly Ramp[],
  biomes: readonly Biome[],
  vision: ColorVision,
): IndistinctSteps[] =>
  lens.rendering.data_sources
    .filter(({ channel }) => channel !== 'a')
    .flatMap((source) => findIndistinctSourceSteps(lens, source, ramps, biomes, vision));

function findIndistinctSourceSteps(
  lens: Lens,
  source: DataSource,
  ramps: readonly Ramp[],
  allBiomes: readonly Biome[],
  vision: ColorVision,
): IndistinctSteps[] {
  const { data_sources, blend_mode, blend_strength } = lens.rendering;
  const biomes = allBiomes.filter(
    ({ tags }) => source.on === 'all' || tags.includes('is_water') === (source.on === 'water'),
  );
  const positions = Array.from({ length: STEP_COUNT }, (_, step) => step / (STEP_COUNT - 1));
  const colors = new Uint8Array(4 * STEP_COUNT);
  const steps = Uint8Array.from(positions.keys());
  const paintSource = (paintedSource: DataSource, rampPositions: number[]): void =>
    compositeRamp(
      colors,
      steps,
      new Uint8Array(STEP_COUNT).fill(1),
      Uint8ClampedArray.from(rampPositions, (position) => position * 255),
      getSourceRamp(lens, paintedSource, ramps),
    );
  // A secondary channel is drawn over the `r` channel, which is approximated by the midpoint of its ramp.
  const primarySource = data_sources.find(({ channel }) => channel === 'r');
  if (primarySource && primarySource !== source)
    paintSource(
      primarySource,
      positions.map(() => 0.5),
    );
  paintSource(source, positions);
  const oklabByBiome = biomes.map(({ color }) => {
    const pixels = toRgbaPixels(positions.map(() => color));
    blendLayer(pixels, { colors, blend: blend_mode, strength: blend_strength });
    const filtered = simulateColorVision(vision, pixels);
    return positions.map((_, step) => convertRgbToOklab(readPixelColor(filtered, 4 * step)));
  });
  return positions.flatMap((from, first) =>
    positions.flatMap((to, second): IndistinctSteps[] => {
      if (second <= first) return [];
      const affectedBiomes = biomes.filter((_, biome) => {
        const [one, other] = [oklabByBiome[biome][first], oklabByBiome[biome][second]];
        return Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b) < MIN_OKLAB_DISTANCE;
      });
      return affectedBiomes.length > 0
        ? [{ source, at: [from, to], biomes: affectedBiomes.map(({ name }) => name) }]
        : [];
    }),
  );
}
