import { getMaskBounds, findNearestTile } from '@shared/base/hex/hex-layout';
import { CameraRig } from './camera/camera-rig';
import { computeLandPrefixSums } from './camera/land-focus';
import type { CameraView, ViewSize } from './camera/camera-view';
import { HeightField } from './height-field';
import { emitPerformanceMark } from './performance-mark';
import { sleep, RenderWorkerClient } from './render-worker-client';
import { hasIdenticalElements } from './same-items';
import type { RenderData, SceneData } from './scene-data';
import type { RenderRequest, RenderResult } from './scene/scene-renderer';
import type { ViewOptions } from './scene/scene-builder';

/** The idle time after which a draft frame is replaced by a full-quality one. */
const IDLE_DELAY_MS = 280;
/** The delay for coalescing changes into one frame: a fraction of the last render time, up to a maximum. */
const COALESCING = { renderTimeFraction: 0.1, maxDelayMs: 30 };
const MAX_PIXEL_RATIO = 2;
/**
 * The worker restart policy. `delayMs` lets a reset graphics driver recover, and restarts stop after more than
 * `maxFailures` failures within `windowMs`.
 */
const RESTART = { delayMs: 300, maxFailures: 3, windowMs: 60_000 };

const listDataParts = ({ layers = [], overlays = [], ...rest }: RenderData): unknown[] => [
  ...Object.values(rest),
  ...layers,
  ...overlays,
];

/** The render statistics, camera view and height field of the displayed frame. */
export interface DrawReport extends Pick<RenderResult, 'bakes' | 'calls' | 'triangles'> {
  /** The number of frames drawn since the scene was created. */
  draws: number;
  cameraView: CameraView;
  field: HeightField;
}

export interface SceneListener {
  onDraw(report: DrawReport): void;
  /** Called with whether the displayed frame is final, with no newer or higher-quality frame pending. */
  onSettledChange(isSettled: boolean): void;
  /** Called when rendering fails permanently. Without `error`, WebGL is unavailable. */
  onError(error?: string): void;
}

/** The 3D world on a canvas. It renders on demand, only when its inputs change. */
export class WorldScene {
  readonly rig: CameraRig;
  private renderWorker = this.startRenderWorker();
  private failureTimes: number[] = [];
  private data: RenderData | undefined;
  private options: ViewOptions = { grid: true, clouds: true, props: true };
  private isPlaying = false;
  private hasSize = false;
  private report: DrawReport | undefined;
  private field: HeightField | undefined;
  private renderedMoveCount = 0;
  private lastRenderMs = 0;
  /** The mode of the queued frame, or undefined if no frame is queued. */
  private pendingMode: 'normal' | 'idle' | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer = 0;
  private restartTimer = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listener: SceneListener,
  ) {
    this.rig = new CameraRig(canvas, () => this.invalidate());
  }

  /** Sets the scene data. Skips rendering if every property, layer and overlay is identical to the previous one. */
  setData({ frame, environment, layers, overlays, lit, knowledge, memory }: SceneData): void {
    const data = { frame, environment, layers, overlays, lit, knowledge, memory };
    if (this.data && hasIdenticalElements(listDataParts(this.data), listDataParts(data))) return;
    const last = this.data?.frame;
    this.data = data;
    if (last?.landformKey !== frame.landformKey || last.width !== frame.width || last.height !== frame.height) {
      this.rig.setLand(frame, computeLandPrefixSums(this.data));
    }
    this.invalidate();
  }

  setOptions(options: ViewOptions): void {
    if (hasIdenticalElements(Object.values(this.options), Object.values(options))) return;
    this.options = options;
    this.invalidate();
  }

  /**
   * Sets whether playback is running. While it is, clouds and particles animate between turns, unless rendering is in
   * software or the user prefers reduced motion.
   */
  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.isPlaying) this.invalidate();
  }

  resize(size: ViewSize): void {
    this.hasSize = size.width > 0 && size.height > 0;
    if (this.hasSize) this.rig.resize(size);
  }

  /** Fits the view to the whole map or, in a player's view, to the explored area. */
  fitMap(): void {
    const explored = this.data?.knowledge && getMaskBounds(this.data.frame, this.data.knowledge);
    if (explored) this.rig.frameArea(explored);
    else this.rig.fitMap();
  }

  /** Returns the tile displayed at the canvas pixel (`pixelX`, `pixelY`), if any. */
  pickTile(pixelX: number, pixelY: number): number | undefined {
    if (!this.report || !this.data) return undefined;
    const { cameraView, field } = this.report;
    const { grid } = cameraView.pose;
    // The displayed frame may still show a map of a different size.
    if (grid.width !== this.data.frame.width || grid.height !== this.data.frame.height) return undefined;
    const point = field.intersect(cameraView.getPixelRay(pixelX, pixelY));
    return point && findNearestTile(grid, point);
  }

  /** Renders the view as a PNG with a transparent background, at `scale` pixels per CSS pixel. */
  async captureImage(scale: number): Promise<Blob | undefined> {
    const renderResult = await this.enqueue(() =>
      this.render({ ...this.createRenderRequest('idle'), pixelRatio: scale }),
    );
    if (!renderResult) return undefined;
    const canvas = new OffscreenCanvas(renderResult.bitmap.width, renderResult.bitmap.height);
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(renderResult.bitmap);
    return canvas.convertToBlob();
  }

  dispose(): void {
    clearTimeout(this.idleTimer);
    clearTimeout(this.restartTimer);
    this.rig.dispose();
    this.renderWorker.terminate();
  }

  private startRenderWorker(): RenderWorkerClient {
    const renderWorker = RenderWorkerClient.acquire();
    renderWorker.onFailure = (error) => {
      if (error) return this.listener.onError(error);
      const now = performance.now();
      this.failureTimes = [...this.failureTimes.filter((time) => now - time < RESTART.windowMs), now];
      if (this.failureTimes.length > RESTART.maxFailures) return this.listener.onError();
      this.listener.onSettledChange(false);
      this.restartTimer = window.setTimeout(() => {
        this.renderWorker = this.startRenderWorker();
        this.invalidate();
      }, RESTART.delayMs);
    };
    return renderWorker;
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = Promise.allSettled([result]);
    return result;
  }

  private invalidate(mode: 'normal' | 'idle' = 'normal'): void {
    clearTimeout(this.idleTimer);
    this.listener.onSettledChange(false);
    if (!this.pendingMode) void this.enqueue(() => this.drawFrame());
    this.pendingMode = mode;
  }

  private createRenderRequest(mode: RenderRequest['mode']): RenderRequest {
    const { pose, size } = this.rig.cameraView;
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    return { pose, size, pixelRatio, options: this.options, isPlaying: this.isPlaying, mode };
  }

  private async render(request: RenderRequest): Promise<RenderResult | undefined> {
    const renderResult = this.data && this.hasSize ? await this.renderWorker.render(this.data, request) : undefined;
    if (renderResult?.heights) this.field = new HeightField(renderResult.heights);
    return renderResult;
  }

  private async drawFrame(): Promise<void> {
    // Coalesces changes that arrive close together, such as a preview and its final result, into one frame.
    await sleep(
      this.rig.userMoveCount === this.renderedMoveCount
        ? Math.min(this.lastRenderMs * COALESCING.renderTimeFraction, COALESCING.maxDelayMs)
        : 0,
    );
    const { cameraView, userMoveCount } = this.rig;
    const request = this.createRenderRequest(
      userMoveCount === this.renderedMoveCount ? this.pendingMode! : 'interactive',
    );
    this.renderedMoveCount = userMoveCount;
    this.pendingMode = undefined;
    const start = performance.now();
    const renderResult = await this.render(request);
    if (!renderResult) return;
    this.lastRenderMs = performance.now() - start;

    const { canvas } = this;
    const { bitmap, bakes, calls, triangles } = renderResult;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
    this.report = { draws: (this.report?.draws ?? 0) + 1, bakes, calls, triangles, cameraView, field: this.field! };
    this.listener.onDraw(this.report);
    emitPerformanceMark('new picture');

    if (renderResult.isAnimating) this.invalidate();
    if (!this.pendingMode && renderResult.isFine) this.listener.onSettledChange(true);
    else if (!this.pendingMode) this.idleTimer = window.setTimeout(() => this.invalidate('idle'), IDLE_DELAY_MS);
    // Limits rendering to the display's refresh rate, and pauses it in a hidden window.
    await new Promise(requestAnimationFrame);
  }
}
