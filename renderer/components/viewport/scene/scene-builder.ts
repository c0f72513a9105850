import { CachedStage } from '@shared/base/caching/cached-stage';
import { clamp } from '@shared/base/hex/hex-layout';
import type { Landform } from '@shared/content/worlds/world-frame';
import { Scene } from 'three';
import { parseRawColor } from '../colors';
import { getReliefScale } from '../proportions';
import { placeDecorations } from '../props/decoration';
import { addEventAndMarkerFigures } from '../props/figures';
import { PropMeshes } from './prop-meshes';
import type { RenderData, SceneData } from '../scene-data';
import type { BakePlan } from './bake-plan';
import { Clouds } from './clouds';
import { TerrainMesh } from './terrain-mesh';
import { createBakeTarget, type Gpu } from './gpu';
import type { HeightField } from '../height-field';
import { computeLandTexels, maskUnexploredLandform } from './land-shape';
import { LensTint } from './lens-tint';
import { OverlayMesh } from './overlay-mesh';
import { Relief } from './relief';
import { computeCoverTexels, computeGroundTexels, getRiverColor, computeStateTexels } from './tile-colors';
import { uploadTexture } from './upload';

const MAX_OVERLAYS = 8;
const MAX_OVERLAY_SEGMENTS = 64_000;

/** The visibility of the optional scene elements. */
export interface ViewOptions {
  grid: boolean;
  clouds: boolean;
  props: boolean;
}

/** The view-dependent inputs of `SceneBuilder.update`. */
export interface ViewParameters {
  plan: BakePlan;
  /** The zoom level for which props and overlays are laid out. */
  pixelsPerHex: number;
  propTriangles: number;
  options: ViewOptions;
  /** The playback time, in seconds. */
  time: number;
}

const hasSameExploredTiles = (a?: Uint8Array, b?: Uint8Array): boolean =>
  a === b || (!!a && a.length === b?.length && a.every((known, tile) => !known === !b[tile]));

/** Builds the three.js scene from scene data, recomputing only the stages whose inputs changed. */
export class SceneBuilder {
  readonly scene = new Scene();
  private readonly stages = {
    land: new CachedStage<Landform>(),
    tiles: new CachedStage(),
    tint: new CachedStage(),
    ground: new CachedStage<HeightField>(),
    props: new CachedStage(),
    shade: new CachedStage(),
    overlays: new CachedStage(),
  };
  private readonly shade = createBakeTarget();
  private readonly tint: LensTint;
  private readonly relief: Relief;
  private readonly terrain: TerrainMesh;
  private readonly clouds: Clouds;
  private readonly props: PropMeshes;
  private readonly overlays: OverlayMesh[];
  private explored: Uint8Array | undefined;

  constructor(private readonly gpu: Gpu) {
    this.tint = new LensTint(gpu);
    this.relief = new Relief(gpu);
    this.terrain = new TerrainMesh(gpu);
    this.clouds = new Clouds(gpu);
    this.props = new PropMeshes(gpu);
    this.overlays = Array.from({ length: MAX_OVERLAYS }, () => new OverlayMesh(gpu));
    gpu.uniforms.uShade.value = this.shade.texture;
    this.scene.add(this.terrain.group, this.props.group, this.clouds.mesh, ...this.overlays.map(({ group }) => group));
  }

  /** The total number of terrain bakes. */
  get bakes(): number {
    return this.stages.ground.version;
  }

  update(data: RenderData, viewParameters: ViewParameters): HeightField {
    const { frame, environment, knowledge, layers } = data;
    const { plan, pixelsPerHex, options, time } = viewParameters;
    const { stages } = this;
    const { setting } = environment.look;
    this.gpu.setLook(environment.look);
    const landform = this.updateTileTextures(data);

    const field = stages.ground.run([stages.land.version, plan], () => {
      this.gpu.uniforms.uWest.value = frame.west ?? 0;
      this.clouds.fitToGrid(frame);
      const heightField = this.relief.bake(frame, landform, plan);
      this.terrain.build(frame, heightField.baked, setting, 0.6 * plan.texel);
      return heightField;
    });

    stages.props.run([field, stages.tiles.version, options.props, pixelsPerHex], () => {
      const { placements, isNear } = placeDecorations(
        data,
        field,
        options.props ? pixelsPerHex : 0,
        viewParameters.propTriangles,
      );
      addEventAndMarkerFigures(placements, data, field, pixelsPerHex);
      this.props.setPlacements(placements, isNear);
    });

    // Clouds fade out as the camera zooms in, and are hidden while a lens or a highlight is displayed.
    const hasClouds = options.clouds && frame.fields.cloud && setting === 'surface' && !layers?.length && !data.lit;
    const cloudiness = hasClouds ? clamp(2.4 - (pixelsPerHex * Math.max(frame.width, 96)) / 1500, 0, 1) : 0;
    stages.shade.run([stages.props.version, cloudiness, cloudiness && time], () => {
      this.shade.setSize(Math.ceil(plan.area.width / plan.texel), Math.ceil(plan.area.depth / plan.texel));
      this.clouds.renderShadeMap(this.shade, cloudiness, time);
      this.props.renderShadows(this.shade);
    });

    const overlays = (data.overlays ?? [])
      .filter(({ mask }) => mask.length === frame.biome.length)
      .slice(-MAX_OVERLAYS);
    const hasParticles = overlays.some(({ kind }) => kind === 'particles');
    stages.overlays.run([field, pixelsPerHex, hasParticles && time, knowledge, ...overlays], () => {
      const overlayContext = {
        grid: frame,
        area: field.area,
        pixel: 1 / pixelsPerHex,
        time,
        mostSegments: MAX_OVERLAY_SEGMENTS / overlays.length,
      };
      this.overlays.forEach((mesh, index) => {
        mesh.group.visible = index < overlays.length;
        if (mesh.group.visible) mesh.setOverlay(overlays[index], overlayContext, field, knowledge);
      });
    });
    return field;
  }

  /** Updates the per-tile textures and returns the landform with unexplored tiles masked. */
  private updateTileTextures(data: SceneData): Landform {
    const { frame, environment, knowledge, layers = [], lit, memory } = data;
    const { stages } = this;
    const { uniforms } = this.gpu;
    const { setting } = environment.look;
    if (!hasSameExploredTiles(this.explored, knowledge)) this.explored = knowledge;

    const landform = stages.land.run([frame.landformKey, frame.width, frame.height, setting, this.explored], () => {
      const visibleLandform = knowledge ? maskUnexploredLandform(frame, frame.landform, knowledge) : frame.landform;
      uniforms.uGrid.value.set(frame.width, frame.height);
      uniforms.uReliefScale.value = getReliefScale(frame);
      uploadTexture(uniforms.uLand, frame, computeLandTexels(frame, visibleLandform, setting));
      return visibleLandform;
    });
    stages.tiles.run([frame, environment.biomes, environment.runtimeBiomes, stages.land.version], () => {
      uniforms.uRiverColor.value = parseRawColor(getRiverColor(environment.biomes));
      uploadTexture(uniforms.uGround, frame, computeGroundTexels(data));
      uploadTexture(uniforms.uCover, frame, computeCoverTexels(data), { smooth: true });
      uploadTexture(uniforms.uState, frame, computeStateTexels(data), { smooth: true });
    });
    uniforms.uMemory.value = Number(memory ?? false);
    stages.tint.run([stages.tiles.version, lit, knowledge, memory, ...layers], () => this.tint.update(data));
    return landform;
  }
}
