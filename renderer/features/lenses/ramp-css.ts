import { createRampSampler } from '@shared/gameplay/lenses/ramp-colors';
import type { Ramp } from '@shared/content/schemas/ramp-schema';
import { formatRgb } from 'culori/fn';

const SMOOTH_STEPS = 16;

/** Returns `ramp` as a CSS background, over a neutral colour that shows through its transparent parts. */
export function toRampCss(ramp: Ramp): string {
  const sampleColor = createRampSampler(ramp);
  const edges = [0, ...ramp.stops.map(({ at }) => at).sort((a, b) => a - b), 1];
  const colors =
    ramp.interpolation === 'steps'
      ? edges.slice(1).map((end, band) => `${formatRgb(sampleColor(edges[band]))} 0 ${100 * end}%`)
      : Array.from({ length: SMOOTH_STEPS + 1 }, (_, step) => formatRgb(sampleColor(step / SMOOTH_STEPS)));
  return `linear-gradient(to right, ${colors.join()}) var(--surface-3)`;
}
