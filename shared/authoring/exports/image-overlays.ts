import type { LensOverlay } from '../../gameplay/lenses/lens-layer';
import { clamp, getMapArea, type Point, ROW_PITCH } from '../../base/hex/hex-layout';
import { drawOverlay } from '../maps/overlay-marks';
import { Pen } from '../maps/pen';
import type { HexGrid } from '../../base/hex/hex-grid';
import type { RgbImage } from './map-image';
import { toRgbaBytes } from './tile-colors';

/** An exported image is usually viewed scaled down, so its strokes are thicker than the studio's. */
const STROKE_SCALE = 1.5;
const MAX_SEGMENTS = 2_000_000;

class ImagePen extends Pen {
  private readonly hexWidth: number;
  private readonly pixelsPerDepth: number;

  constructor(
    private readonly image: RgbImage,
    grid: HexGrid,
    private readonly color: number[],
  ) {
    super();
    this.hexWidth = image.width / grid.width;
    this.pixelsPerDepth = image.height / (grid.height * ROW_PITCH);
  }

  protected draw(from: Point, to: Point, fromRadius: number, toRadius: number): void {
    const { image, color, hexWidth, pixelsPerDepth } = this;
    const [startX, startY] = [from.x * hexWidth, from.z * pixelsPerDepth];
    const [runX, runY] = [to.x * hexWidth - startX, to.z * pixelsPerDepth - startY];
    const paddingPx = Math.max(fromRadius, toRadius) * hexWidth + 1;
    const getPixelRange = (start: number, run: number, size: number): number[] =>
      [start + Math.min(0, run) - paddingPx, start + Math.max(0, run) + paddingPx].map((end) =>
        clamp(Math.round(end), 0, size),
      );
    const [[left, right], [top, bottom]] = [
      getPixelRange(startX, runX, image.width),
      getPixelRange(startY, runY, image.height),
    ];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const offX = x + 0.5 - startX;
        const offY = y + 0.5 - startY;
        const fraction = clamp((offX * runX + offY * runY) / (runX * runX + runY * runY), 0, 1);
        const distance = Math.sqrt((offX - fraction * runX) ** 2 + (offY - fraction * runY) ** 2);
        const coverage = Math.min(1, (fromRadius + (toRadius - fromRadius) * fraction) * hexWidth + 0.5 - distance);
        if (coverage <= 0) continue;
        const byteOffset = (y * image.width + x) * 3;
        for (let channel = 0; channel < 3; channel++)
          image.rgb[byteOffset + channel] += (color[channel] - image.rgb[byteOffset + channel]) * coverage;
      }
    }
  }
}

/** Draws a lens's arrows, particles and lines onto `image`, which shows the entire map. */
export function drawImageOverlays(image: RgbImage, grid: HexGrid, overlays: LensOverlay[]): void {
  const sheet = { grid, area: getMapArea(grid), mostSegments: MAX_SEGMENTS, time: 0 };
  const pixel = (STROKE_SCALE * grid.width) / image.width;
  for (const overlay of overlays)
    drawOverlay(overlay, { ...sheet, pixel, pen: new ImagePen(image, grid, toRgbaBytes(overlay.color)) });
}
