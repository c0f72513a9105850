import type { EnvironmentAppearance } from '@shared/content/schemas/decoration-schema';
import {
  Camera,
  Color,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderer,
  WebGLRenderTarget,
  type BufferGeometry,
  type IUniform,
  type Object3D,
  type RenderTargetOptions,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import type { CameraView } from '../camera/camera-view';
import { parseRawColor } from '../colors';
import common from '../shaders/common.glsl?raw';
import passVertex from '../shaders/pass.vert.glsl?raw';
import { createCellTexture, createNoiseTexture } from './noise-texture';

const createTextureUniform = (): IUniform<Texture | null> => ({ value: null });

/** A permanent rendering failure: the graphics driver cannot draw the scene, even with a new context. */
export class RenderError extends Error {}

export interface RenderedImage {
  bitmap: ImageBitmap;
  calls: number;
  triangles: number;
}

/** The WebGL context and the uniforms shared by all of a scene's shaders. */
export class Gpu {
  readonly renderer: WebGLRenderer;
  /** True for a software rasterizer, which needs lower pixel and triangle budgets. */
  readonly isSoftware: boolean;
  readonly uniforms = {
    uGrid: { value: new Vector2() },
    uWest: { value: 0 },
    uArea: { value: new Vector4() },
    uTexel: { value: 1 },
    uPixelsPerHex: { value: 1 },
    uReliefScale: { value: 1 },
    uSlabDepth: { value: 1 },
    uSunDirection: { value: new Vector3(-0.72, 0.66, 0.2).normalize() },
    uSunColor: { value: new Color() },
    uSkyColor: { value: new Color() },
    uRiverColor: { value: new Color() },
    uViewDistance: { value: 1 },
    uMemory: { value: 0 },
    uTime: { value: 0 },
    uGridStrength: { value: 1 },
    uNoise: { value: createNoiseTexture() },
    uCells: { value: createCellTexture() },
    uLand: createTextureUniform(),
    uGround: createTextureUniform(),
    uCover: createTextureUniform(),
    uState: createTextureUniform(),
    uTint: createTextureUniform(),
    uRelief: createTextureUniform(),
    uLight: createTextureUniform(),
    uShade: createTextureUniform(),
  };

  private readonly materials: ShaderMaterial[] = [];
  private readonly quad = new Mesh(new PlaneGeometry(2, 2));
  private readonly passCamera = new Camera();
  private setting: EnvironmentAppearance['setting'] = 'surface';

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: gl.canvas, context: gl });
    this.renderer.autoClear = false;
    this.renderer.info.autoReset = false;
    this.renderer.debug.onShaderError = (_gl, program, ...shaders) => {
      const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      const [firstLine] = logs.join('\n').trim().split('\n');
      throw new RenderError(`A shader failed to compile: ${firstLine}`, { cause: logs });
    };
    const debugInfo = gl.getExtension('WEBGL_debug_renderer_info');
    const name = String(gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    this.isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(name);
    this.quad.frustumCulled = false;
  }

  /**
   * Creates a material with the shared uniforms. A source that contains both stages distinguishes them by the `VERTEX`
   * define.
   */
  createMaterial(vertex: string, fragment: string, options: ShaderMaterialParameters = {}): ShaderMaterial {
    const material = new ShaderMaterial({
      ...options,
      uniforms: { ...this.uniforms, ...options.uniforms },
      defines: { ...options.defines, [this.setting.toUpperCase()]: true },
      vertexShader: `#define VERTEX\n${common}\n${vertex}`,
      fragmentShader: `${common}\n${fragment}`,
      forceSinglePass: true,
    });
    this.materials.push(material);
    return material;
  }

  /** Returns a function that renders the shader `fragment` as a full-screen pass into a target. */
  createPass(fragment: string, options: ShaderMaterialParameters = {}): (target: WebGLRenderTarget) => void {
    const material = this.createMaterial(passVertex, fragment, { ...options, depthTest: false });
    return (target) => {
      this.quad.material = material;
      this.renderToTarget(target, this.quad);
    };
  }

  renderToTarget(target: WebGLRenderTarget, object: Object3D, clear = false): void {
    this.renderer.setRenderTarget(target);
    if (clear) this.renderer.clear();
    this.renderer.render(object, this.passCamera);
  }

  /**
   * Renders `scene` to a bitmap. The returned `calls` and `triangles` count all rendering since the previous call,
   * including bakes.
   */
  renderImage(scene: Object3D, { camera, size }: CameraView, pixelRatio: number): RenderedImage {
    const { renderer, gl } = this;
    const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * pixelRatio)));
    if (gl.canvas.width !== width || gl.canvas.height !== height) renderer.setSize(width, height, false);
    renderer.setRenderTarget(null);
    renderer.clear();
    renderer.render(scene, camera);
    // `readPixels` blocks the worker until rendering finishes. Without it, the main thread would block or frames would
    // accumulate in the queue.
    if (this.isSoftware) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const { calls, triangles } = renderer.info.render;
    renderer.info.reset();
    return { bitmap: (gl.canvas as OffscreenCanvas).transferToImageBitmap(), calls, triangles };
  }

  setLook({ setting, sky_color, sun_color }: EnvironmentAppearance): void {
    this.uniforms.uSkyColor.value = parseRawColor(sky_color);
    this.uniforms.uSunColor.value = parseRawColor(sun_color);
    if (setting === this.setting) return;
    for (const material of this.materials) {
      delete material.defines[this.setting.toUpperCase()];
      material.defines[setting.toUpperCase()] = true;
      material.needsUpdate = true;
    }
    this.setting = setting;
  }
}

export const createBakeTarget = (options: RenderTargetOptions = {}): WebGLRenderTarget =>
  new WebGLRenderTarget(1, 1, { depthBuffer: false, minFilter: LinearFilter, ...options });

export function replaceGeometry(mesh: { geometry: BufferGeometry }, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}

/**
 * Disables frustum culling for `object`, sets its `renderOrder` and returns it. three.js cannot compute the bounds of
 * vertices that shaders position.
 */
export function disableCulling<SceneObject extends Object3D>(object: SceneObject, renderOrder = 0): SceneObject {
  object.frustumCulled = false;
  object.renderOrder = renderOrder;
  return object;
}
