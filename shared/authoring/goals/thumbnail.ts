import { parseRgb } from '../../gameplay/lenses/ramp-colors';
import type { LivingWorld } from '../../engine/simulation/living-world';

export interface Thumbnail {
  width: number;
  height: number;
  rgba: Uint8Array;
}

const MAX_SIDE_PX = 128;
/** The height difference in metres from the north-west pixel at which shading saturates. */
const FULL_SHADE_M = 1200;
const SHADE_DEPTH = 0.22;

/** Renders a small hillshaded biome map, with at most one pixel per tile. */
export function createThumbnail({ grid, biome, environment, generated }: LivingWorld): Thumbnail {
  const stride = Math.ceil(Math.max(grid.width, grid.height) / MAX_SIDE_PX);
  const [width, height] = [Math.ceil(grid.width / stride), Math.ceil(grid.height / stride)];
  const colors = environment.biomes.map(({ color }) => parseRgb(color));
  const { heightM, isWater } = generated;
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const tile = (Math.floor(pixel / width) * grid.width + (pixel % width)) * stride;
    const northWest = Math.max(0, tile - stride * (grid.width + 1));
    const rise = isWater[tile] ? 0 : (heightM[tile] - Math.max(0, heightM[northWest])) / FULL_SHADE_M;
    const light = 255 * (1 + SHADE_DEPTH * Math.max(-1, Math.min(1, rise)));
    const { r, g, b } = colors[biome[tile]];
    pixels[pixel * 4] = r * light;
    pixels[pixel * 4 + 1] = g * light;
    pixels[pixel * 4 + 2] = b * light;
    pixels[pixel * 4 + 3] = 255;
  }
  return { width, height, rgba: new Uint8Array(pixels.buffer) };
}
