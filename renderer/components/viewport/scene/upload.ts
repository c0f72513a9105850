import type { GridSize } from '@shared/base/hex/hex-layout';
import {
  DataTexture,
  FloatType,
  LinearFilter,
  RepeatWrapping,
  RGBAFormat,
  UnsignedByteType,
  type IUniform,
  type Texture,
} from 'three';

/** Uploads RGBA `texels` to the texture of `uniform`, reallocating it only if its size changed. */
export function uploadTexture(
  uniform: IUniform<Texture | null>,
  { width, height }: GridSize,
  texels: Uint8Array | Float32Array,
  { smooth = false } = {},
): void {
  let texture = uniform.value as DataTexture | null;
  if (texture?.image.width !== width || texture.image.height !== height) {
    texture?.dispose();
    const type = texels instanceof Float32Array ? FloatType : UnsignedByteType;
    uniform.value = texture = new DataTexture(null, width, height, RGBAFormat, type);
    texture.wrapS = RepeatWrapping;
    if (smooth) texture.minFilter = texture.magFilter = LinearFilter;
  }
  texture.image.data = texels;
  texture.needsUpdate = true;
}
