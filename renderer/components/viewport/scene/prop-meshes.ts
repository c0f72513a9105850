import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  Group,
  MaxEquation,
  Mesh,
  Points,
  type InstancedBufferGeometry,
  type IUniform,
  type ShaderMaterial,
  type Texture,
  type WebGLRenderTarget,
} from 'three';
import { replaceGeometry, disableCulling, type Gpu } from './gpu';
import { uploadTexture } from './upload';
import shadowShader from '../shaders/prop-shadow.glsl?raw';
import propShader from '../shaders/prop.glsl?raw';
import { BATCH, createBatchGeometry } from '../props/model-geometry';
import { MODELS, type Part, type Shape } from '../props/models';
import { FLOATS_PER_PROP, type Placements } from '../props/placements';

const PROPS_WIDTH = 2048;
/** The ratio of a model's shadow length to its height. */
const SHADOW_LENGTH = 1.5;
const SHAPES_WITHOUT_SHADOW = new Set<Shape>(['flame', 'bolt', 'ring', 'wisp', 'coral', 'grass', 'reed']);

/**
 * Renders placements with one draw call per shape. The geometries are built once, and only a data texture is updated.
 */
export class PropMeshes {
  readonly group = new Group();
  private readonly meshes = new Map<Part[], Mesh<InstancedBufferGeometry, ShaderMaterial>>();
  private readonly uProps: IUniform<Texture | null> = { value: null };
  private readonly shadows: Points;

  constructor(private readonly gpu: Gpu) {
    const material = gpu.createMaterial(shadowShader, shadowShader, {
      uniforms: { uProps: this.uProps },
      defines: { PROPS_WIDTH },
      blending: CustomBlending,
      blendEquation: MaxEquation,
      depthTest: false,
    });
    this.shadows = disableCulling(new Points(new BufferGeometry(), material));
  }

  setPlacements({ byShape }: Placements, isNear: boolean): void {
    const total = [...byShape.values()].reduce((sum, values) => sum + values.length / FLOATS_PER_PROP, 0);
    // The last batch of a shape can read beyond the shape's data, so the texture has one padding row.
    const height = Math.ceil((2 * total) / PROPS_WIDTH) + 1;
    const texels = new Float32Array(4 * PROPS_WIDTH * height);
    const shadowLengths = new Float32Array(3 * total);
    for (const mesh of this.meshes.values()) mesh.visible = false;
    let first = 0;
    for (const [shape, values] of byShape) {
      const count = values.length / FLOATS_PER_PROP;
      const { near, far = near } = MODELS[shape];
      const mesh = this.getMesh(isNear ? near : far);
      mesh.visible = true;
      mesh.geometry.instanceCount = Math.ceil(count / BATCH);
      mesh.material.uniforms.uFirst.value = first;
      mesh.material.uniforms.uCount.value = count;
      texels.set(values, first * FLOATS_PER_PROP);
      if (!SHAPES_WITHOUT_SHADOW.has(shape)) shadowLengths.fill(SHADOW_LENGTH, 3 * first, 3 * (first + count));
      first += count;
    }
    uploadTexture(this.uProps, { width: PROPS_WIDTH, height }, texels);
    replaceGeometry(this.shadows, new BufferGeometry().setAttribute('position', new BufferAttribute(shadowLengths, 3)));
  }

  renderShadows(shade: WebGLRenderTarget): void {
    this.gpu.renderToTarget(shade, this.shadows);
  }

  private getMesh(parts: Part[]): Mesh<InstancedBufferGeometry, ShaderMaterial> {
    let mesh = this.meshes.get(parts);
    if (!mesh) {
      const material = this.gpu.createMaterial(propShader, propShader, {
        uniforms: { uProps: this.uProps, uFirst: { value: 0 }, uCount: { value: 0 } },
        defines: { PROPS_WIDTH, BATCH },
      });
      mesh = disableCulling(new Mesh(createBatchGeometry(parts), material));
      this.meshes.set(parts, mesh);
      this.group.add(mesh);
    }
    return mesh;
  }
}
