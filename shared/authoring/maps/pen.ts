import type { Point } from '../../base/hex/hex-layout';

/** Draws tapered segments with round caps. A subclass implements `draw` for its output surface. */
export abstract class Pen {
  /** The number of segments drawn. */
  count = 0;

  drawSegment(from: Point, to: Point, fromRadius: number, toRadius = fromRadius): void {
    if (Math.hypot(to.x - from.x, to.z - from.z) < 1e-5) return;
    this.count++;
    this.draw(from, to, fromRadius, toRadius);
  }

  /** Draws a polyline through `points`, with the radius interpolated from `fromRadius` to `toRadius`. */
  drawPolyline(points: Point[], fromRadius: number, toRadius = fromRadius): void {
    const getRadius = (index: number): number => fromRadius + ((toRadius - fromRadius) * index) / (points.length - 1);
    for (let index = 1; index < points.length; index++) {
      this.drawSegment(points[index - 1], points[index], getRadius(index - 1), getRadius(index));
    }
  }

  /** Draws one segment. A radius may be negative, for a stroke that fades out before its end. */
  protected abstract draw(from: Point, to: Point, fromRadius: number, toRadius: number): void;
}
