import { clamp } from '@shared/base/hex/hex-layout';
import type { SceneData } from '../scene-data';

/**
 * `findLandFocus` keeps the current position while its land score is at least this fraction of the best score, so that
 * edits do not move the view.
 */
const MIN_LAND_FRACTION = 0.85;
const MAX_SAMPLED_ROWS = 100;

/**
 * Returns per-column prefix sums of land tiles, or of explored tiles if `knowledge` is given. Rows are sampled at a
 * stride, and the 12% nearest each pole are excluded, because they are mostly ice.
 */
export function computeLandPrefixSums({ frame: { width, height, landform }, knowledge }: SceneData): Uint32Array {
  const sums = new Uint32Array(width + 1);
  const stride = Math.ceil(height / MAX_SAMPLED_ROWS);
  for (let row = Math.floor(0.12 * height); row < 0.88 * height; row += stride) {
    for (let column = 0, tile = row * width; column < width; column++, tile++) {
      sums[column + 1] += Number(knowledge ? knowledge[tile] > 0 : landform.waterDepthM[tile] === 0);
    }
  }
  for (let column = 0; column < width; column++) sums[column + 1] += sums[column];
  return sums;
}

/**
 * Returns the x at which to centre a view `span` columns wide to show the most land. Returns `currentX`, rounded and
 * clamped, if its score is at least `MIN_LAND_FRACTION` of the best score.
 */
export function findLandFocus(landPrefixSums: Uint32Array, span: number, currentX: number): number {
  const width = landPrefixSums.length - 1;
  const half = Math.round(span / 2);
  if (2 * half >= width) return (width + 0.5) / 2;
  const countLand = (centre: number, radius: number): number =>
    landPrefixSums[centre + radius] - landPrefixSums[centre - radius];
  const scoreCentre = (centre: number): number => countLand(centre, half) + countLand(centre, half >> 1);
  const current = clamp(Math.round(currentX), half, width - half);
  let best = current;
  for (let centre = half; centre <= width - half; centre++) if (scoreCentre(centre) > scoreCentre(best)) best = centre;
  return scoreCentre(current) >= MIN_LAND_FRACTION * scoreCentre(best) ? current : best;
}
