import type { LensOverlay } from '@shared/gameplay/lenses/lens-layer';
import { findNearestTile, type Point } from '@shared/base/hex/hex-layout';
import { drawOverlay, type OverlayContext } from '@shared/authoring/maps/overlay-marks';
import { Visibility } from '@shared/gameplay/observation/record';
import { Color, DoubleSide, Group, Mesh } from 'three';
import { parseRawColor } from '../colors';
import type { HeightField } from '../height-field';
import strokeShader from '../shaders/stroke.glsl?raw';
import { replaceGeometry, disableCulling, type Gpu } from './gpu';
import { Strokes } from './strokes';

const RENDER_ORDER = 6;
const OPACITY_IN_FOG = 0.45;

/** The strokes of one overlay. All outlines are rendered in a first pass, so that none overlaps an adjacent stroke. */
export class OverlayMesh {
  readonly group = new Group();
  private readonly color = { value: new Color() };
  private readonly passes: Mesh[];

  constructor(gpu: Gpu) {
    const options = { uniforms: { uColor: this.color }, transparent: true, depthTest: false, side: DoubleSide };
    this.passes = [{ RIM: true }, {}].map((defines, pass) =>
      disableCulling(
        new Mesh(undefined, gpu.createMaterial(strokeShader, strokeShader, { ...options, defines })),
        RENDER_ORDER + pass,
      ),
    );
    this.group.add(...this.passes);
  }

  /** Rebuilds the strokes of `overlay` at the heights of `field`, with reduced opacity in fog. */
  setOverlay(
    overlay: LensOverlay,
    sheet: Omit<OverlayContext, 'pen'>,
    field: HeightField,
    knowledge?: Uint8Array,
  ): void {
    const getOpacity = (point: Point): number =>
      knowledge?.[findNearestTile(sheet.grid, point)] === Visibility.fog ? OPACITY_IN_FOG : 1;
    const pen = new Strokes(2 * sheet.pixel, field.getHeight, getOpacity);
    drawOverlay(overlay, { ...sheet, pen });
    const geometry = pen.createGeometry();
    this.color.value = parseRawColor(overlay.color);
    for (const mesh of this.passes) replaceGeometry(mesh, geometry);
  }
}
