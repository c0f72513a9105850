import { expect, test } from 'vitest';
import { getTileCentre, getMapArea, type Point } from '../../base/hex/hex-layout';
import { drawOverlay } from './overlay-marks';
import { Pen } from './pen';

/** Records the endpoints that no other segment shares. */
class OpenEndpointRecorder extends Pen {
  readonly ends: Point[] = [];

  protected draw(from: Point, to: Point) {
    for (const end of [from, to]) {
      const matchIndex = this.ends.findIndex(({ x, z }) => Math.hypot(x - end.x, z - end.z) < 1e-3);
      if (matchIndex < 0) this.ends.push(end);
      else this.ends.splice(matchIndex, 1);
    }
  }
}

test.each([1, 2, 3, 4])('contours around a hill are closed at a sampling stride of %i', (stride) => {
  const grid = { width: 80, height: 80, topology: 'cylinder' as const };
  const magnitude = Uint8Array.from({ length: 6400 }, (_, tile) => {
    const { x, z } = getTileCentre(grid, tile);
    return Math.max(0, 200 - 8 * Math.hypot(x - 40, z - 35));
  });
  const mask = new Uint8Array(6400).fill(1);
  const pen = new OpenEndpointRecorder();
  const sheet = { grid, area: getMapArea(grid), pen, mostSegments: 64_000, pixel: (stride - 0.5) / 6, time: 0 };
  drawOverlay({ kind: 'lines', magnitude, mask, color: '#000', interval: 21.25 }, sheet);
  expect(pen.count).toBeGreaterThan(200);
  expect(pen.ends).toEqual([]);
});
