import type { LensLayer } from './lens-layer';
import type { BlendMode } from '../../content/schemas/lens-schema';

type Pixels = Uint8Array | Uint8ClampedArray;

/** Blend functions on sRGB values from 0 to 1, matching the terrain shader. */
const BLEND_FUNCTIONS: Record<BlendMode, (base: number, over: number) => number> = {
  mix: (_base, over) => over,
  multiply: (base, over) => base * over,
  screen: (base, over) => 1 - (1 - base) * (1 - over),
  overlay: (base, over) => (base < 0.5 ? 2 * base * over : 1 - 2 * (1 - base) * (1 - over)),
  add: (base, over) => Math.min(1, base + over),
};

/** Blends a lens layer into `ground` in place. `ground` has one RGBA colour per tile. */
export function blendLayer(ground: Pixels, { colors, blend, strength }: LensLayer): void {
  const mix = BLEND_FUNCTIONS[blend];
  for (let offset = 0; offset < colors.length; offset += 4) {
    const opacity = (colors[offset + 3] / 255) * strength;
    for (let component = offset; component < offset + 3; component++) {
      const base = ground[component] / 255;
      ground[component] = Math.round(255 * (base + (mix(base, colors[component] / 255) - base) * opacity));
    }
  }
}
