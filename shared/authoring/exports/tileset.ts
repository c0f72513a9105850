import { encode } from 'fast-png';
import { STEPS } from '../../base/hex/hex-layout';
import { getDistanceToRay } from '../../base/hex/hex-lattice';

/** The dimensions of a tileset hexagon, in pixels. Consecutive map rows are `(height + side) / 2` pixels apart. */
export const HEX = { width: 56, height: 64, side: 32 };
export const TILESET_COLUMNS = 16;

const RIVER_RADIUS = 4;

/** A hexagon filled with `color` or, if `directions` is set, a river from the centre to those edges. */
export interface TileDrawing {
  color: number[];
  directions?: number[];
}

function isPainted(x: number, y: number, directions: number[] | undefined): boolean {
  // Half a pixel of overlap keeps seams from showing between neighbours.
  const isInHex = STEPS.every((toward) => x * toward.x + y * toward.z <= HEX.width / 2 + 0.5);
  return isInHex && (directions?.some((direction) => getDistanceToRay(x, y, direction) <= RIVER_RADIUS) ?? true);
}

export function drawTileset(tiles: TileDrawing[]): { png: Uint8Array; width: number; height: number } {
  const [width, height] = [TILESET_COLUMNS * HEX.width, Math.ceil(tiles.length / TILESET_COLUMNS) * HEX.height];
  const data = new Uint8Array(width * height * 4);
  tiles.forEach(({ color, directions }, index) => {
    const [left, top] = [(index % TILESET_COLUMNS) * HEX.width, Math.floor(index / TILESET_COLUMNS) * HEX.height];
    for (let y = 0; y < HEX.height; y++) {
      for (let x = 0; x < HEX.width; x++) {
        if (isPainted(x + 0.5 - HEX.width / 2, y + 0.5 - HEX.height / 2, directions))
          data.set(color, ((top + y) * width + left + x) * 4);
      }
    }
  });
  return { png: encode({ width, height, data }), width, height };
}
