import type { Area } from '@shared/base/hex/hex-layout';

/** The area and resolution of a terrain bake. Sizes are in tile widths. */
export interface BakePlan {
  area: Area;
  texel: number;
  vertexSpacing: number;
}

/**
 * Resource limits for one frame. They keep a frame under 1.5M triangles, including the slab, the `void` setting's
 * underside and lens overlays.
 */
export interface RenderBudget {
  texels: number;
  texelsPerPixel: number;
  /** The fraction of the view that is baked beyond each side, so that a short pan needs no new bake. */
  margin: number;
  vertices: number;
  propTriangles: number;
}

export const HARDWARE_BUDGET: RenderBudget = {
  texels: 6e6,
  texelsPerPixel: 1.4,
  margin: 0.18,
  vertices: 170_000,
  propTriangles: 370_000,
};
export const SOFTWARE_BUDGET: RenderBudget = {
  texels: 2.2e6,
  texelsPerPixel: 1.1,
  margin: 0.07,
  vertices: 150_000,
  propTriangles: 320_000,
};

const TEXELS_PER_VERTEX = 3;
const MIN_TEXEL_SIZE = 1 / 110;
const MAX_TEXTURE_SIZE = 4096;

/**
 * Returns the texel size and vertex spacing for baking `area` at `pixelsPerHex` within `budget`. `isDraft` halves the
 * resolution, for use while the camera or a brush moves.
 */
export function createBakePlan(area: Area, pixelsPerHex: number, budget: RenderBudget, isDraft: boolean): BakePlan {
  const size = area.width * area.depth;
  const minTexelSize = Math.max(
    MIN_TEXEL_SIZE,
    Math.sqrt(size / budget.texels),
    Math.max(area.width, area.depth) / MAX_TEXTURE_SIZE,
  );
  const texel = Math.max(1 / (budget.texelsPerPixel * pixelsPerHex), minTexelSize) * (isDraft ? 2 : 1);
  return { area, texel, vertexSpacing: Math.max(TEXELS_PER_VERTEX * texel, Math.sqrt(size / budget.vertices)) };
}

export function containsArea(outer: Area, inner: Area): boolean {
  const epsilon = 1e-3;
  return (
    outer.x <= inner.x + epsilon &&
    outer.z <= inner.z + epsilon &&
    outer.x + outer.width >= inner.x + inner.width - epsilon &&
    outer.z + outer.depth >= inner.z + inner.depth - epsilon
  );
}
