import { convertOklabToRgb, convertRgbToOklab, parseHex, type Rgb } from 'culori/fn';
import type { Ramp } from '../../content/schemas/ramp-schema';

export const parseRgb = (hex: string): Rgb => parseHex(hex) ?? { mode: 'rgb', r: 0, g: 0, b: 0 };

/**
 * Returns a function from a ramp position (0 to 1) to its colour. Stops are interpolated in Oklab, which is
 * perceptually uniform.
 */
export function createRampSampler({ stops, interpolation }: Ramp): (position: number) => Required<Rgb> {
  const sorted = stops
    .toSorted((a, b) => a.at - b.at)
    .map((stop) => ({ ...stop, ...convertRgbToOklab(parseRgb(stop.color)) }));
  return (position) => {
    const low = sorted.findLast((stop) => stop.at <= position) ?? sorted[0];
    const high = (interpolation === 'smooth' && sorted.find((stop) => stop.at > position)) || low;
    const fraction = high === low ? 0 : (position - low.at) / (high.at - low.at);
    const interpolate = (key: 'l' | 'a' | 'b' | 'opacity'): number => low[key] + (high[key] - low[key]) * fraction;
    return {
      ...convertOklabToRgb({ l: interpolate('l'), a: interpolate('a'), b: interpolate('b') }),
      alpha: interpolate('opacity'),
    };
  };
}

const tables = new WeakMap<Ramp, Uint8ClampedArray>();

/** Returns 256 evenly spaced colours of `ramp` as RGBA bytes. The result is cached per ramp. */
export function getRampTable(ramp: Ramp): Uint8ClampedArray {
  let table = tables.get(ramp);
  if (!table) {
    table = new Uint8ClampedArray(256 * 4);
    const sampleColor = createRampSampler(ramp);
    for (let step = 0; step < 256; step++) {
      const { r, g, b, alpha } = sampleColor(step / 255);
      table.set([r * 255, g * 255, b * 255, alpha * 255], step * 4);
    }
    tables.set(ramp, table);
  }
  return table;
}

const createGlowRamp = (color: string): Ramp => ({
  id: color,
  name: color,
  interpolation: 'smooth',
  stops: [0, 1].map((at) => ({ at, color, opacity: at })),
});

/** The default ramp of each channel. */
export const CHANNEL_RAMPS = {
  r: createGlowRamp('#ff3b30'),
  g: createGlowRamp('#2ecc5b'),
  b: createGlowRamp('#2f7bff'),
  a: createGlowRamp('#ffffff'),
};
