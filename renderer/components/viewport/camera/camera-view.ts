import { clamp, getMapArea, type Area, type GridSize, type Point } from '@shared/base/hex/hex-layout';
import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3, type Ray } from 'three';
import { getReliefScale } from '../proportions';

/** The camera's target and orbit. Angles are in radians, and a `tilt` of 0 looks straight down. */
export interface CameraPose extends Point {
  grid: GridSize;
  distance: number;
  tilt: number;
  heading: number;
  /** `whole` fits the entire map, `fills` fills the view with it, and `free` applies once the user moves the camera. */
  framing: 'whole' | 'fills' | 'free';
}

/** The size of a view, in CSS pixels. */
export interface ViewSize {
  width: number;
  height: number;
}

const FIELD_OF_VIEW_DEG = 26;
const SCREEN_CORNERS = [new Vector2(-1, 1), new Vector2(1, 1), new Vector2(1, -1), new Vector2(-1, -1)];

/** A perspective camera at one pose, with conversions between world and screen coordinates. */
export class CameraView {
  readonly camera: PerspectiveCamera;

  constructor(
    readonly pose: CameraPose,
    readonly size: ViewSize,
  ) {
    const { x, z, distance, tilt, heading } = pose;
    const target = new Vector3(x, 0, z);
    this.camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, size.width / size.height, distance / 12, distance * 6);
    this.camera.position.setFromSphericalCoords(distance, tilt, heading).add(target);
    this.camera.lookAt(target);
    this.camera.updateMatrixWorld();
  }

  /** The width of a tile at the centre of the view, in CSS pixels. */
  get pixelsPerHex(): number {
    return this.size.height / (2 * this.pose.distance * Math.tan((FIELD_OF_VIEW_DEG * Math.PI) / 360));
  }

  getPixelRay(pixelX: number, pixelY: number): Ray {
    return this.getNdcRay(new Vector2((2 * pixelX) / this.size.width - 1, 1 - (2 * pixelY) / this.size.height));
  }

  /** Projects a world point to CSS pixels. Returns undefined if it is behind the camera. */
  project({ x, z }: Point, y: number): { x: number; y: number } | undefined {
    const projected = new Vector3(x, y, z).project(this.camera);
    if (projected.z >= 1) return undefined;
    return { x: ((1 + projected.x) * this.size.width) / 2, y: ((1 - projected.y) * this.size.height) / 2 };
  }

  /** Returns the intersections of the screen corners' rays with the horizontal plane at `height`. */
  getFootprint(height = 0): Point[] {
    const plane = new Plane(new Vector3(0, 1, 0), -height);
    return SCREEN_CORNERS.map(
      (corner) => this.getNdcRay(corner).intersectPlane(plane, new Vector3()) ?? this.camera.position,
    );
  }

  /** Returns the visible area of the map, extended on each side by the fraction `margin`. */
  getVisibleArea(margin = 0): Area {
    const map = getMapArea(this.pose.grid);
    const getAxisSpan = (axis: keyof Point, length: number): [number, number] => {
      const [min, max] = this.getVisibleRange(axis);
      const extra = margin * (max - min);
      const end = map[axis] + length;
      const from = clamp(min - extra, map[axis], end - 0.5);
      return [from, clamp(max + extra, from + 0.5, end) - from];
    };
    const [[x, width], [z, depth]] = [getAxisSpan('x', map.width), getAxisSpan('z', map.depth)];
    return { x, z, width, depth };
  }

  /** Returns the range of world coordinates on `axis` in which terrain can be visible, including elevated terrain. */
  getVisibleRange(axis: keyof Point): [min: number, max: number] {
    const points = [...this.getFootprint(), ...this.getFootprint(2 * getReliefScale(this.pose.grid))];
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  }

  private getNdcRay(screen: Vector2): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(screen, this.camera);
    return caster.ray;
  }
}
