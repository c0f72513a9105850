import type { EnvironmentAppearance } from '@shared/content/schemas/decoration-schema';
import { getMapArea, type Area, type GridSize } from '@shared/base/hex/hex-layout';
import { DoubleSide, Group, Mesh, Shape, ShapeGeometry, Vector2, type BufferGeometry } from 'three';
import { getSlabDepth } from '../proportions';
import groundShader from '../shaders/ground.frag.glsl?raw';
import placed from '../shaders/ground.vert.glsl?raw';
import shadowShader from '../shaders/slab-shadow.frag.glsl?raw';
import slabShader from '../shaders/slab.frag.glsl?raw';
import undersideShader from '../shaders/underside.glsl?raw';
import { replaceGeometry, disableCulling, type Gpu } from './gpu';
import { createGroundGeometry, createSkirtGeometry } from './ground-geometry';
import type { HeightSamples } from '../height-field';

/** Returns a rectangular ring around the base of the slab, wide enough to receive its shadow. */
function createShadowGeometry({ x: west, width, depth }: Area, slabDepth: number): BufferGeometry {
  const createRectangle = (margin: number): Shape =>
    new Shape(
      [
        [-margin, margin],
        [width + margin, margin],
        [width + margin, -depth - margin],
        [-margin, -depth - margin],
      ].map(([x, y]) => new Vector2(x, y)),
    );
  const frame = createRectangle(3 * slabDepth);
  frame.holes.push(createRectangle(-0.5));
  return new ShapeGeometry(frame).rotateX(-Math.PI / 2).translate(west, -slabDepth, 0);
}

/**
 * The terrain surface mesh with its slab (side walls and drop shadow). In the `void` setting, an underside mesh
 * replaces the slab.
 */
export class TerrainMesh {
  readonly group = new Group();
  private readonly ground: Mesh;
  private readonly skirt: Mesh;
  private readonly shadow: Mesh;
  private readonly underside: Mesh;
  private readonly groundMaterial;

  constructor(private readonly gpu: Gpu) {
    this.groundMaterial = gpu.createMaterial(placed, groundShader);
    this.ground = disableCulling(new Mesh(undefined, this.groundMaterial), 1);
    this.skirt = disableCulling(new Mesh(undefined, gpu.createMaterial(placed, slabShader)), 2);
    this.shadow = disableCulling(
      new Mesh(undefined, gpu.createMaterial(placed, shadowShader, { transparent: true })),
      2,
    );
    this.underside = disableCulling(
      new Mesh(undefined, gpu.createMaterial(undersideShader, undersideShader, { side: DoubleSide })),
    );
    this.group.add(this.ground, this.skirt, this.shadow, this.underside);
  }

  /** Rebuilds the geometries from `heights`. `tolerance` is the maximum height error of the simplified mesh. */
  build(grid: GridSize, heights: HeightSamples, setting: EnvironmentAppearance['setting'], tolerance: number): void {
    const isVoid = setting === 'void';
    const slabDepth = (this.gpu.uniforms.uSlabDepth.value = getSlabDepth(grid));
    replaceGeometry(this.ground, createGroundGeometry(heights, tolerance));
    replaceGeometry(this.skirt, createSkirtGeometry(heights, this.ground.geometry, slabDepth));
    replaceGeometry(this.shadow, createShadowGeometry(getMapArea(grid), slabDepth));
    this.underside.geometry = this.ground.geometry;
    this.underside.visible = isVoid;
    this.skirt.visible = this.shadow.visible = !isVoid;
    this.groundMaterial.transparent = isVoid;
  }
}
