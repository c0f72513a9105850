import type { HexGrid } from '@shared/base/hex/hex-grid';
import type { Landform } from '@shared/content/worlds/world-frame';
import {
  CustomBlending,
  DoubleSide,
  FloatType,
  HalfFloatType,
  MaxEquation,
  Mesh,
  RedFormat,
  Vector2,
  type WebGLRenderTarget,
} from 'three';
import lightShader from '../shaders/light.frag.glsl?raw';
import reliefShader from '../shaders/relief.frag.glsl?raw';
import strokeShader from '../shaders/stroke.glsl?raw';
import verticesShader from '../shaders/vertices.frag.glsl?raw';
import type { BakePlan } from './bake-plan';
import { createBakeTarget, replaceGeometry, disableCulling, type Gpu } from './gpu';
import { BLOCK_SIZE } from './ground-geometry';
import { HeightField } from '../height-field';
import { createRiverGeometry } from './rivers';

type Pass = (target: WebGLRenderTarget) => void;

/**
 * Bakes the relief and lighting of the visible area at about screen resolution. The cost therefore depends on the
 * window size rather than the map size, and a small camera move needs no new bake.
 */
export class Relief {
  private readonly rivers = createBakeTarget({ type: HalfFloatType, format: RedFormat });
  private readonly relief = createBakeTarget({ type: FloatType });
  private readonly light = createBakeTarget();
  private readonly vertices = createBakeTarget({ type: FloatType });
  private readonly vertexCounts = new Vector2();
  private readonly riverMesh: Mesh;
  private readonly renderReliefPass: Pass;
  private readonly renderLightPass: Pass;
  private readonly sampleVertices: Pass;

  constructor(private readonly gpu: Gpu) {
    const riverMaterial = gpu.createMaterial(strokeShader, strokeShader, {
      defines: { RIVER: true },
      blending: CustomBlending,
      blendEquation: MaxEquation,
      side: DoubleSide,
      depthTest: false,
    });
    this.riverMesh = disableCulling(new Mesh(undefined, riverMaterial));
    this.renderReliefPass = gpu.createPass(reliefShader, { uniforms: { uRivers: { value: this.rivers.texture } } });
    this.renderLightPass = gpu.createPass(lightShader);
    this.sampleVertices = gpu.createPass(verticesShader, { uniforms: { uVertices: { value: this.vertexCounts } } });
    gpu.uniforms.uRelief.value = this.relief.texture;
    gpu.uniforms.uLight.value = this.light.texture;
  }

  bake(grid: HexGrid, landform: Landform, { area, texel, vertexSpacing }: BakePlan): HeightField {
    const { gpu } = this;
    gpu.uniforms.uArea.value.set(area.x, area.z, area.width, area.depth);
    gpu.uniforms.uTexel.value = texel;
    for (const target of [this.rivers, this.relief, this.light]) {
      target.setSize(Math.ceil(area.width / texel), Math.ceil(area.depth / texel));
    }
    replaceGeometry(this.riverMesh, createRiverGeometry(grid, landform, area, texel));
    gpu.renderToTarget(this.rivers, this.riverMesh, true);
    this.renderReliefPass(this.relief);

    const [columns, rows] = [area.width, area.depth].map(
      (side) => BLOCK_SIZE * Math.ceil(side / vertexSpacing / BLOCK_SIZE) + 1,
    );
    this.vertexCounts.set(columns, rows);
    this.vertices.setSize(columns, rows);
    this.sampleVertices(this.vertices);
    const samples = new Float32Array(4 * columns * rows);
    gpu.renderer.readRenderTargetPixels(this.vertices, 0, 0, columns, rows, samples);
    // Issued after the readback, so that the CPU builds the mesh while the GPU bakes the lighting.
    this.renderLightPass(this.light);
    gpu.renderer.getContext().flush();
    return new HeightField({ area, columns, rows, samples });
  }
}
