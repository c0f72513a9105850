import { getTileCentre, clamp, getMapArea, wrapToPeriod, type Area, type GridSize } from '@shared/base/hex/hex-layout';
import type { HexGrid } from '@shared/base/hex/hex-grid';
import { MOUSE, PerspectiveCamera, Spherical, Vector2, Vector3 } from 'three';
import { MapControls } from 'three/addons/controls/MapControls.js';
import { getReliefScale, getSlabDepth } from '../proportions';
import { findLandFocus } from './land-focus';
import { CameraView, type CameraPose, type ViewSize } from './camera-view';

const INITIAL_TILT = 0.86;
const FIT_MAP_TILT = 0.55;
const MAX_TILT = 1.08;
/** In `fills` framing, the maximum ratio of the map width to the view width. */
const MAX_WIDTH_RATIO = 3;
/** The fraction of the map's depth that the initial view includes, which excludes the southern polar sea. */
const INITIAL_DEPTH_FRACTION = 0.84;
const MIN_DISTANCE = 9;
const ZOOM_STEP = 1.3;

/**
 * The camera and its mouse controls: the left or middle button pans, the right button orbits, and the wheel zooms to
 * the cursor.
 */
export class CameraRig {
  cameraView: CameraView;
  /** Called after each user-initiated camera move. */
  onUserMove?: (pose: CameraPose) => void;
  /** The number of user-initiated camera moves. */
  userMoveCount = 0;
  private readonly controls: MapControls;
  private grid: GridSize = { width: 1, height: 1 };
  private wraps = false;
  private size: ViewSize = { width: 1, height: 1 };
  private landPrefixSums: Uint32Array = new Uint32Array(2);

  constructor(
    element: HTMLElement,
    private readonly onmove: () => void,
  ) {
    this.controls = new MapControls(new PerspectiveCamera(), element);
    Object.assign(this.controls, {
      zoomToCursor: true,
      zoomSpeed: 2.4,
      rotateSpeed: 0.6,
      maxPolarAngle: MAX_TILT,
    });
    this.controls.mouseButtons.MIDDLE = MOUSE.PAN;
    this.controls.addEventListener('change', () => this.syncFromControls());
    const { grid } = this;
    const x = getMapArea(grid).width / 2;
    this.cameraView = this.createView({
      grid,
      x,
      z: 0,
      distance: MIN_DISTANCE,
      tilt: INITIAL_TILT,
      heading: 0,
      framing: 'fills',
    });
  }

  get pose(): CameraPose {
    return this.cameraView.pose;
  }

  /** Whether dragging with the left mouse button pans. Set it to false while a map tool uses that button. */
  set pansWithLeftButton(pans: boolean) {
    this.controls.mouseButtons.LEFT = pans ? MOUSE.PAN : null;
  }

  resize(size: ViewSize): void {
    this.size = size;
    this.setPose(this.pose);
  }

  setLand({ width, height, topology }: HexGrid, landPrefixSums: Uint32Array): void {
    this.wraps = topology !== 'flat';
    this.grid = { width, height };
    this.landPrefixSums = landPrefixSums;
    this.setPose(this.pose);
  }

  /** Applies `requestedPose`. A pose for a different map size is scaled to keep the same relative map area in view. */
  setPose(requestedPose: CameraPose): void {
    const { grid, controls } = this;
    const [before, after] = [getMapArea(requestedPose.grid), getMapArea(grid)];
    const scaleX = after.width / before.width;
    const z = (requestedPose.z * after.depth) / before.depth;
    const pose = { ...requestedPose, grid, x: requestedPose.x * scaleX, z, distance: requestedPose.distance * scaleX };
    const west = Math.round((requestedPose.grid.west ?? 0) * scaleX);
    if (pose.framing !== 'free') this.cameraView = this.createView(this.computeFittedPose(pose));
    else if (this.wraps) this.cameraView = this.createWrappedView({ ...pose, grid: { ...grid, west } });
    else this.cameraView = this.createView(west === 0 ? pose : { ...pose, x: wrapToPeriod(pose.x, grid.width) });
    controls.object.copy(this.cameraView.camera);
    controls.target.set(this.pose.x, 0, this.pose.z);
    [controls.minDistance, controls.maxDistance] = this.distanceRange;
    this.onmove();
  }

  fitMap(): void {
    this.applyUserMove({ tilt: FIT_MAP_TILT, heading: 0, framing: 'whole' });
  }

  frameArea(area: Area): void {
    this.move(this.computeFittedPose({ ...this.pose, grid: this.grid, framing: 'whole' }, area));
  }

  lookDown(): void {
    this.applyUserMove({ tilt: 0, heading: 0 });
  }

  move(change: Partial<CameraPose>): void {
    this.applyUserMove({ ...change, framing: 'free' });
  }

  /** Centres the view on `tile`, at a distance of at most `maxDistance`. */
  focusTile(tile: number, maxDistance = Infinity): void {
    const { grid, distance } = this.pose;
    this.move({ ...getTileCentre(grid, tile), distance: Math.min(distance, maxDistance) });
  }

  zoom(steps: number): void {
    this.move({ distance: this.pose.distance / ZOOM_STEP ** steps });
  }

  /** Pans the view by `right` and `down`, as fractions of its height. */
  pan(right: number, down: number): void {
    const { x, z, heading } = this.pose;
    const step = new Vector2(right, down)
      .multiplyScalar(this.size.height / this.cameraView.pixelsPerHex)
      .rotateAround(new Vector2(), -heading);
    this.move({ x: x + step.x, z: z + step.y });
  }

  dispose(): void {
    this.controls.dispose();
  }

  private get distanceRange(): [min: number, max: number] {
    const { grid, size } = this;
    const { width, depth } = getMapArea(grid);
    return [
      MIN_DISTANCE * Math.max(1, getReliefScale(grid) * 0.55),
      Math.max(MIN_DISTANCE, 4.5 * Math.max((width * size.height) / size.width, depth)),
    ];
  }

  private syncFromControls(): void {
    const { object, target } = this.controls;
    const { radius, phi, theta } = new Spherical().setFromVector3(object.position.clone().sub(target));
    this.move({ x: target.x, z: target.z, distance: radius, tilt: phi, heading: theta });
  }

  private applyUserMove(change: Partial<CameraPose>): void {
    this.userMoveCount++;
    this.setPose({ ...this.pose, ...change });
    this.onUserMove?.(this.pose);
  }

  /** Returns the view from `pose`, clamped to the allowed position, distance and tilt. */
  private createView(pose: CameraPose): CameraView {
    const { x: west, width, depth } = getMapArea(pose.grid);
    const clamped = {
      x: clamp(pose.x, west, west + width),
      z: clamp(pose.z, 0, depth),
      distance: clamp(pose.distance, ...this.distanceRange),
      tilt: clamp(pose.tilt, 0.001, MAX_TILT),
    };
    return new CameraView({ ...pose, ...clamped }, this.size);
  }

  /**
   * Returns the view from `pose` on a wrapping map. If a view narrower than the map would cross its edge, the seam is
   * moved so that the map is centred on the view.
   */
  private createWrappedView(pose: CameraPose): CameraView {
    const view = this.createView(pose);
    const { width, west = 0 } = pose.grid;
    const [min, max] = view.getVisibleRange('x');
    if (max - min > width - 2 || (min >= west && max <= west + width)) return view;
    return this.createView({ ...pose, grid: { ...pose.grid, west: Math.round((min + max - width) / 2) } });
  }

  /**
   * Iteratively computes the pose that fits the given area (default: the entire map) in the view, with the tilt,
   * heading and framing of `from`.
   */
  private computeFittedPose(from: CameraPose, { x: west, z: north, width, depth } = getMapArea(this.grid)): CameraPose {
    const levels = [getReliefScale(this.grid), -getSlabDepth(this.grid)];
    const corners = [west, west + width].flatMap((x) =>
      [north, north + depth * (from.framing === 'whole' ? 1 : INITIAL_DEPTH_FRACTION)].flatMap((z) =>
        levels.map((y) => new Vector3(x, y, z)),
      ),
    );
    const pose = { ...from, x: west + width / 2, z: north + depth / 2, distance: 3 * Math.max(width, depth) };
    const maxExtentX = from.framing === 'whole' ? 0.97 : MAX_WIDTH_RATIO;
    for (let iteration = 0; iteration < 12; iteration++) {
      const { camera } = this.createView(pose);
      const projected = corners.map((corner) => corner.clone().project(camera));
      const heights = projected.map(({ y }) => y);
      pose.z -= 0.1 * (Math.min(...heights) + Math.max(...heights)) * pose.distance;
      pose.distance *=
        Math.max(...projected.flatMap(({ x, y }) => [Math.abs(x) / maxExtentX, Math.abs(y) / 0.94])) ** 0.7;
    }
    if (from.framing === 'whole') return pose;
    return {
      ...pose,
      x: findLandFocus(this.landPrefixSums, this.size.width / this.createView(pose).pixelsPerHex, from.x),
    };
  }
}
