import type { Point } from '@shared/base/hex/hex-layout';
import { Pen } from '@shared/authoring/maps/pen';
import { BufferGeometry, Float32BufferAttribute } from 'three';

/** Accumulates river or overlay strokes into a mesh with one quad per segment. */
export class Strokes extends Pen {
  private readonly positions: number[] = [];
  private readonly segments: number[] = [];
  private readonly radii: number[] = [];
  private readonly opacities: number[] = [];
  private readonly indices: number[] = [];

  /** `margin` is the distance by which each quad extends beyond the stroke's edge. */
  constructor(
    private readonly margin: number,
    private readonly getHeight: (point: Point) => number = () => 0,
    private readonly getOpacity: (point: Point) => number = () => 1,
  ) {
    super();
  }

  protected draw(from: Point, to: Point, fromRadius: number, toRadius: number): void {
    const length = Math.hypot(to.x - from.x, to.z - from.z);
    const [alongX, alongZ] = [(to.x - from.x) / length, (to.z - from.z) / length];
    const halfWidth = Math.max(fromRadius, toRadius) + this.margin;
    const [fromY, toY] = [this.getHeight(from), this.getHeight(to)];
    const opacity = this.getOpacity(from);
    const first = this.positions.length / 3;
    for (let corner = 0; corner < 4; corner++) {
      const along = corner & 1 ? length + halfWidth : -halfWidth;
      const across = corner & 2 ? halfWidth : -halfWidth;
      const x = from.x + along * alongX - across * alongZ;
      this.positions.push(x, corner & 1 ? toY : fromY, from.z + along * alongZ + across * alongX);
      this.segments.push(along, across, length);
      this.radii.push(fromRadius, toRadius);
      this.opacities.push(opacity);
    }
    this.indices.push(first, first + 2, first + 1, first + 1, first + 2, first + 3);
  }

  createGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('segment', new Float32BufferAttribute(this.segments, 3))
      .setAttribute('radii', new Float32BufferAttribute(this.radii, 2))
      .setAttribute('opacity', new Float32BufferAttribute(this.opacities, 1))
      .setIndex(this.indices);
  }
}
