import { clamp, containsPoint, type Area, type Point } from '@shared/base/hex/hex-layout';
import { Box3, Vector3, type Ray } from 'three';

/**
 * A grid of `columns` by `rows` terrain vertices over `area`. `samples` has four values per vertex: height, shore
 * value, rock height (or negated water depth) and river value.
 */
export interface HeightSamples {
  area: Area;
  columns: number;
  rows: number;
  samples: Float32Array;
}

/**
 * The baked relief at each terrain vertex, read back from the GPU so that objects are placed on the rendered surface.
 */
export class HeightField {
  readonly area: Area;
  private readonly maxHeight: number;

  constructor(readonly baked: HeightSamples) {
    const { area, samples } = baked;
    this.area = area;
    let maxHeight = 0;
    for (let index = 0; index < samples.length; index += 4) maxHeight = Math.max(maxHeight, samples[index]);
    this.maxHeight = maxHeight;
  }

  getHeight = (point: Point): number => this.sampleChannel(point, 0);

  /** Returns the shore value at `point`: positive on land, up to 0.5 inland. */
  getShore = (point: Point): number => this.sampleChannel(point, 1);

  /** Returns the height of rock above the tile's base level at `point`. */
  getRock = (point: Point): number => this.sampleChannel(point, 2);

  /** Returns the river value at `point`, which is positive inside a river. */
  getRiver = (point: Point): number => this.sampleChannel(point, 3);

  /** Returns the first intersection of `ray` with the terrain, or undefined if there is none. */
  intersect(ray: Ray): Vector3 | undefined {
    const { x, z, width, depth } = this.area;
    const bounds = new Box3(new Vector3(x, -0.1, z), new Vector3(x + width, this.maxHeight + 0.01, z + depth));
    const point = bounds.containsPoint(ray.origin) ? ray.origin.clone() : ray.intersectBox(bounds, new Vector3());
    // A ray that enters the bounds below the surface has hit the side of the slab.
    if (!point || point.y < this.getHeight(point)) return undefined;
    const stride = Math.min(0.05, width / this.baked.columns / 2);
    while (point.y > this.getHeight(point)) point.addScaledVector(ray.direction, stride);
    for (let step = stride / 2; step > 1e-3; step /= 2) {
      point.addScaledVector(ray.direction, point.y > this.getHeight(point) ? step : -step);
    }
    return containsPoint(this.area, point) ? point : undefined;
  }

  private sampleChannel({ x, z }: Point, channel: number): number {
    const { area, columns, rows, samples } = this.baked;
    const gridX = clamp((x - area.x) / area.width, 0, 0.999999) * (columns - 1);
    const gridZ = clamp((z - area.z) / area.depth, 0, 0.999999) * (rows - 1);
    const east = gridX % 1;
    const north = 4 * (Math.floor(gridZ) * columns + Math.floor(gridX)) + channel;
    const south = north + 4 * columns;
    const northern = samples[north] + (samples[north + 4] - samples[north]) * east;
    const southern = samples[south] + (samples[south + 4] - samples[south]) * east;
    return northern + (southern - northern) * (gridZ % 1);
  }
}
