import type { Medium } from '@shared/authoring/checks/environments/coverage';
import type { Range } from '@shared/base/schema/schema-types';
import { formatHex, oklch } from 'culori';

/** OKLCH hues, in degrees: red-brown to green for land, and teal to blue for water. */
const HUE_RANGES: Record<Medium, Range> = { land: [40, 160], water: [205, 260] };
const VARIANT_LIGHTNESS_OFFSET = 0.08;
/** The fractional parts of multiples of the golden ratio are evenly distributed, so successive colours differ. */
const GOLDEN_RATIO = 1.618_034;

/** Returns the default colour of a new biome. `biomeCount` varies the hue; a variant gets a shade of `parentColor`. */
export function chooseInitialColor(medium: Medium, biomeCount: number, parentColor?: string): string {
  const fraction = (biomeCount * GOLDEN_RATIO) % 1;
  const parent = oklch(parentColor);
  if (parent) {
    const offset = VARIANT_LIGHTNESS_OFFSET * (1 + fraction);
    return formatHex({ ...parent, l: parent.l + (parent.l > 0.6 ? -offset : offset) });
  }
  const [minHue, maxHue] = HUE_RANGES[medium];
  return formatHex({ mode: 'oklch', l: 0.66, c: 0.11, h: minHue + (maxHue - minHue) * fraction });
}
