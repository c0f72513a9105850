import type { Point } from '@shared/base/hex/hex-layout';
import { MODELS, type Shape } from './models';

export const FLOATS_PER_PROP = 8;

export interface Appearance {
  /** The colour, as the integer 0xRRGGBB. */
  color: number;
  /** A multiplier of the model's default size. */
  scale: number;
  turn: number;
  glow?: number;
  snow?: number;
  /** If true, lens tints and shadows do not affect the model's colour. */
  isSign?: boolean;
}

/** The instance data of each model, in the layout that the prop shader reads. */
export class Placements {
  readonly byShape = new Map<Shape, number[]>();

  add(shape: Shape, { x, z }: Point, y: number, { color, scale, turn, glow = 0, snow = 0, isSign }: Appearance): void {
    const values = this.byShape.getOrInsertComputed(shape, () => []);
    values.push(x, y, z, scale * MODELS[shape].size, color, turn, isSign ? -Math.max(glow, 0.01) : glow, snow);
  }
}
