import { getMapArea, type GridSize } from '@shared/base/hex/hex-layout';
import { Mesh, PlaneGeometry, type WebGLRenderTarget } from 'three';
import { getReliefScale } from '../proportions';
import coverShader from '../shaders/cloud-cover.frag.glsl?raw';
import cloudsShader from '../shaders/clouds.frag.glsl?raw';
import placed from '../shaders/ground.vert.glsl?raw';
import { replaceGeometry, disableCulling, type Gpu } from './gpu';

/** The cloud speed in tile widths per second, on a map 128 tiles wide. */
const DRIFT_PER_SECOND = 0.9;

/** The cloud layer. The terrain shader samples the same shade map for cloud shadows. */
export class Clouds {
  readonly mesh: Mesh;
  private readonly uniforms = { uCloudStrength: { value: 0 }, uDrift: { value: 0 } };
  private readonly renderCoverPass: (target: WebGLRenderTarget) => void;

  constructor(private readonly gpu: Gpu) {
    this.renderCoverPass = gpu.createPass(coverShader, { uniforms: this.uniforms });
    const material = gpu.createMaterial(placed, cloudsShader, { transparent: true, depthWrite: false });
    this.mesh = disableCulling(new Mesh(undefined, material), 5);
  }

  fitToGrid(grid: GridSize): void {
    const { x, width, depth } = getMapArea(grid);
    const plane = new PlaneGeometry(width, depth).rotateX(-Math.PI / 2);
    replaceGeometry(this.mesh, plane.translate(x + width / 2, 2.4 * getReliefScale(grid), depth / 2));
  }

  /**
   * Renders the cloud thickness, scaled by `strength`, over the entire `shade` target. `time` is the playback time in
   * seconds.
   */
  renderShadeMap(shade: WebGLRenderTarget, strength: number, time: number): void {
    this.mesh.visible = strength > 0;
    this.uniforms.uCloudStrength.value = strength;
    this.uniforms.uDrift.value = time * DRIFT_PER_SECOND;
    if (strength > 0) return this.renderCoverPass(shade);
    this.gpu.renderer.setRenderTarget(shade);
    this.gpu.renderer.clear();
  }
}
