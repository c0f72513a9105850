import { BLEND_MODES } from '@shared/content/schemas/lens-schema';
import { DataArrayTexture, NearestFilter, type WebGLRenderTarget } from 'three';
import type { SceneData } from '../scene-data';
import tintShader from '../shaders/tint.frag.glsl?raw';
import { createBakeTarget, type Gpu } from './gpu';

/** The maximum number of lens layers drawn. Excess layers at the bottom of the stack are omitted. */
const MAX_LAYERS = 32;
const DIMMING_BY_KNOWLEDGE = [255, 105, 0];
const UNHIGHLIGHTED_DIMMING = 135;
const HIGHLIGHT_GLOW = 22;

/** Composites the lenses, the highlight and the fog of war into a per-tile tint texture. */
export class LensTint {
  private readonly target = createBakeTarget({ minFilter: NearestFilter, magFilter: NearestFilter });
  private readonly uniforms = {
    uSlices: { value: new DataArrayTexture() },
    uLayers: { value: new Float32Array(2 * MAX_LAYERS) },
    uLayerCount: { value: 0 },
  };
  private readonly renderTintPass: (target: WebGLRenderTarget) => void;

  constructor(gpu: Gpu) {
    this.renderTintPass = gpu.createPass(tintShader, { uniforms: this.uniforms, defines: { MAX_LAYERS } });
    gpu.uniforms.uTint.value = this.target.texture;
  }

  update({ frame: { width, height }, layers: allLayers = [], lit, knowledge }: SceneData): void {
    const sliceBytes = 4 * width * height;
    // Layers computed for a previous map size, which can remain briefly after a resize, are skipped.
    const layers = allLayers.filter(({ colors }) => colors.length === sliceBytes).slice(-MAX_LAYERS);
    const slices = new Uint8Array(sliceBytes * (layers.length + 1));
    layers.forEach(({ colors, blend, strength }, index) => {
      slices.set(colors, index * sliceBytes);
      this.uniforms.uLayers.value.set([BLEND_MODES.indexOf(blend), strength], 2 * index);
    });

    const emphasis = slices.subarray(layers.length * sliceBytes);
    const highlight = lit?.length === width * height ? lit : undefined;
    for (let tile = 0; (highlight || knowledge) && tile < width * height; tile++) {
      const fog = DIMMING_BY_KNOWLEDGE[knowledge?.[tile] ?? 2];
      emphasis[4 * tile] = Math.max(fog, highlight?.[tile] === 0 ? UNHIGHLIGHTED_DIMMING : 0);
      emphasis[4 * tile + 1] = highlight?.[tile] ? HIGHLIGHT_GLOW : 0;
    }

    this.uniforms.uSlices.value.dispose();
    this.uniforms.uSlices.value = new DataArrayTexture(slices, width, height, layers.length + 1);
    this.uniforms.uSlices.value.needsUpdate = true;
    this.uniforms.uLayerCount.value = layers.length;
    this.target.setSize(width, height);
    this.renderTintPass(this.target);
  }
}
