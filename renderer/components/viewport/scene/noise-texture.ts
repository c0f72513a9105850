import { hashTile } from '@shared/base/hex/hex-layout';
import { DataTexture, LinearFilter, RepeatWrapping } from 'three';

const SIZE = 256;
const OCTAVES = [
  { cells: 16, weight: 0.62 },
  { cells: 32, weight: 0.3 },
  { cells: 64, weight: 0.14 },
];

/** Adds one octave of gradient noise, with `cells` lattice cells per side, to `channel` of `sums`. */
function addOctave(sums: Float32Array, channel: number, cells: number, weight: number): void {
  const span = SIZE / cells;
  const fades = Float32Array.from({ length: span }, (_, step) => 1 - (step / span) ** 2 * (3 - (2 * step) / span));
  for (let cell = 0; cell < cells * cells; cell++) {
    const angle = 7 * hashTile(cell, channel * 97 + cells);
    const slopeX = (weight * Math.cos(angle)) / span;
    const slopeY = (weight * Math.sin(angle)) / span;
    const x = (cell % cells) * span;
    const y = Math.floor(cell / cells) * span;
    for (let dy = 1 - span; dy < span; dy++) {
      const row = ((y + dy) & (SIZE - 1)) * SIZE;
      for (let dx = 1 - span; dx < span; dx++) {
        const fade = fades[Math.abs(dx)] * fades[Math.abs(dy)];
        sums[4 * (row + ((x + dx) & (SIZE - 1))) + channel] += fade * (slopeX * dx + slopeY * dy);
      }
    }
  }
}

function generateGradientNoise(): Float32Array {
  const sums = new Float32Array(4 * SIZE * SIZE).fill(0.5);
  for (let channel = 0; channel < 4; channel++) {
    for (const { cells, weight } of OCTAVES) addOctave(sums, channel, cells, weight);
  }
  return sums;
}

function generateCellularNoise(): Float32Array {
  const values = new Float32Array(4 * SIZE * SIZE);
  const cells = 16;
  const randomValues = Float32Array.from({ length: 4 * cells * cells }, (_, index) => hashTile(index, 0));
  for (let texel = 0; texel < SIZE * SIZE; texel++) {
    const x = ((texel % SIZE) * cells) / SIZE;
    const y = (Math.floor(texel / SIZE) * cells) / SIZE;
    let nearest = 9;
    let second = 9;
    let owner = 0;
    for (let neighbourIndex = 0; neighbourIndex < 9; neighbourIndex++) {
      const column = Math.floor(x) + (neighbourIndex % 3) - 1;
      const row = Math.floor(y) + Math.floor(neighbourIndex / 3) - 1;
      const cell = 4 * (((row + cells) % cells) * cells + ((column + cells) % cells));
      const dx = column + randomValues[cell] - x;
      const dy = row + randomValues[cell + 1] - y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance >= nearest) continue;
      nearest = distance;
      owner = cell;
    }
    values[4 * texel] = second - nearest;
    values[4 * texel + 1] = nearest;
    values[4 * texel + 2] = randomValues[owner + 2];
    values[4 * texel + 3] = randomValues[owner + 3];
  }
  return values;
}

function toBytes(fractions: Float32Array): Uint8Array {
  const bytes = new Uint8ClampedArray(fractions.length);
  for (let index = 0; index < fractions.length; index++) bytes[index] = 255 * fractions[index];
  return new Uint8Array(bytes.buffer);
}

function createTilingTexture(fractions: Float32Array): DataTexture {
  const texture = new DataTexture(toBytes(fractions), SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/**
 * Returns a tileable texture with four independent gradient noise channels centred on 0.5, so that one lookup yields
 * four samples.
 */
export const createNoiseTexture = (): DataTexture => createTilingTexture(generateGradientNoise());

/**
 * Returns a Worley noise texture for ice floes and rock slabs. Its channels are the difference between the distances to
 * the two nearest feature points (F2 - F1), the distance to the nearest (F1), and two per-cell random values.
 */
export const createCellTexture = (): DataTexture => createTilingTexture(generateCellularNoise());
