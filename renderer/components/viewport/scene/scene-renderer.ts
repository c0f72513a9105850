import { CachedStage } from '@shared/base/caching/cached-stage';
import { CameraView, type CameraPose, type ViewSize } from '../camera/camera-view';
import type { HeightField, HeightSamples } from '../height-field';
import type { RenderData } from '../scene-data';
import {
  containsArea,
  HARDWARE_BUDGET,
  createBakePlan,
  SOFTWARE_BUDGET,
  type BakePlan,
  type RenderBudget,
} from './bake-plan';
import { Gpu, RenderError, type RenderedImage } from './gpu';
import { SceneBuilder, type ViewOptions } from './scene-builder';

const PLAY_SECONDS_PER_TURN = 0.5;
/**
 * With software rendering, terrain that changes twice within this interval, as during a brush stroke, is baked at draft
 * quality until the view is idle.
 */
const TERRAIN_EDIT_INTERVAL_MS = 1500;
/**
 * The maximum ratio between the current zoom and a bake's zoom at which the bake is full quality (`fine`) and reusable
 * (`serves`).
 */
const ZOOM_DRIFT = { fine: 1.08, serves: 1.8 };

/** The camera and display parameters of one frame. */
export interface RenderRequest {
  pose: CameraPose;
  size: ViewSize;
  pixelRatio: number;
  options: ViewOptions;
  /** Whether clouds and particles may animate between turns. */
  isPlaying: boolean;
  /** `interactive` favours speed while the user moves the camera, and `idle` requests full quality. */
  mode: 'interactive' | 'normal' | 'idle';
}

export interface RenderResult extends RenderedImage {
  /** Omitted if the terrain is unchanged since the previous result. */
  heights?: HeightSamples;
  /** The total number of terrain bakes. */
  bakes: number;
  /** Whether the image is full quality, so that an `idle` request would not improve it. */
  isFine: boolean;
  /** Whether repeating the request would render the next frame of an animation. */
  isAnimating: boolean;
}

interface Bake {
  plan: BakePlan;
  pixelsPerHex: number;
  pixelRatio: number;
  isDraft: boolean;
}

/** Renders a world with adaptive quality. Rendering blocks the thread, so it runs in a worker. */
export class SceneRenderer {
  private readonly gpu: Gpu;
  private readonly sceneBuilder: SceneBuilder;
  private readonly budget: RenderBudget;
  private readonly layout = new CachedStage<RenderData['frame']>();
  private last: { frame: RenderData['frame']; bake: Bake; field: HeightField; at: number } | undefined;
  private lastTerrainEditTime = -Infinity;
  /** The playback time, in seconds. */
  private time = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.gpu = new Gpu(gl);
    this.budget = this.gpu.isSoftware ? SOFTWARE_BUDGET : HARDWARE_BUDGET;
    this.sceneBuilder = new SceneBuilder(this.gpu);
  }

  render(data: RenderData, request: RenderRequest): RenderResult {
    const { gpu, sceneBuilder, last } = this;
    const { maxTextureSize } = gpu.renderer.capabilities;
    if (Math.max(data.frame.width, data.frame.height) > maxTextureSize)
      throw new RenderError(`This graphics driver draws maps of at most ${maxTextureSize} tiles on each side.`);
    const { west = 0 } = request.pose.grid;
    const frame = this.layout.run([data.frame, west], () => ({ ...data.frame, west }));
    const { options } = request;
    const view = new CameraView(request.pose, request.size);
    const bake = this.selectBake(frame, view, request);

    const timestamp = performance.now();
    const isAnimating = request.isPlaying && !gpu.isSoftware;
    if (isAnimating && last) this.time += Math.min(timestamp - last.at, 100) / 1000;
    else if (last?.frame.turn !== frame.turn) this.time = frame.turn * PLAY_SECONDS_PER_TURN;

    // With software rendering, a quarter of the pixels are rendered while the camera moves.
    const isLowResolution = gpu.isSoftware && request.mode === 'interactive';
    const pixelRatio = request.pixelRatio / (isLowResolution ? 2 : 1);
    gpu.uniforms.uViewDistance.value = request.pose.distance;
    gpu.uniforms.uTime.value = this.time;
    gpu.uniforms.uPixelsPerHex.value = view.pixelsPerHex * pixelRatio;
    gpu.uniforms.uGridStrength.value = Number(options.grid);
    const propTriangles = this.budget.propTriangles / (bake.isDraft ? 3 : 1);
    const field = sceneBuilder.update({ ...data, frame }, { ...bake, propTriangles, options, time: this.time });
    const image = gpu.renderImage(sceneBuilder.scene, view, pixelRatio);
    this.last = { frame, bake, field, at: timestamp };
    return {
      ...image,
      heights: field === last?.field ? undefined : field.baked,
      bakes: sceneBuilder.bakes,
      isFine: !isLowResolution && isFullQualityBake(bake, view),
      isAnimating,
    };
  }

  /**
   * Returns the previous bake if it is reusable, or else plans a new one. Baking is the most expensive part of a frame.
   */
  private selectBake(frame: RenderData['frame'], view: CameraView, { pixelRatio, mode }: RenderRequest): Bake {
    const { last, budget } = this;
    const createBake = (isDraft: boolean): Bake => {
      const area = view.getVisibleArea(budget.margin * (isDraft ? 4 : 1));
      const { pixelsPerHex } = view;
      return {
        plan: createBakePlan(area, pixelsPerHex * pixelRatio, budget, isDraft),
        pixelsPerHex,
        pixelRatio,
        isDraft,
      };
    };
    if (last?.frame.width !== frame.width || last.frame.height !== frame.height) return createBake(false);
    const { bake } = last;
    const isReusable =
      bake.pixelRatio === pixelRatio &&
      last.frame.west === frame.west &&
      containsArea(bake.plan.area, view.getVisibleArea()) &&
      computeZoomDrift(bake, view) <= ZOOM_DRIFT.serves;
    if (mode === 'idle') return isReusable && isFullQualityBake(bake, view) ? bake : createBake(false);

    const isTerrainChanged = last.frame.landformKey !== frame.landformKey;
    const keepsChanging = isTerrainChanged && performance.now() - this.lastTerrainEditTime < TERRAIN_EDIT_INTERVAL_MS;
    if (isTerrainChanged) this.lastTerrainEditTime = performance.now();
    return isReusable && !(keepsChanging && this.gpu.isSoftware) ? bake : createBake(this.gpu.isSoftware);
  }
}

const computeZoomDrift = (bake: Bake, { pixelsPerHex }: CameraView): number =>
  Math.max(pixelsPerHex / bake.pixelsPerHex, bake.pixelsPerHex / pixelsPerHex);

const isFullQualityBake = (bake: Bake, view: CameraView): boolean =>
  !bake.isDraft && computeZoomDrift(bake, view) < ZOOM_DRIFT.fine;
