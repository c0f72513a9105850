<script lang="ts">
  import { getMapArea, findNearestTile, wrapToPeriod } from '@shared/base/hex/hex-layout';
  import type { CameraRig } from './camera/camera-rig';
  import type { CameraView } from './camera/camera-view';
  import { toTexel } from './colors';
  import type { SceneData } from './scene-data';

  interface Props {
    data: SceneData;
    rig: CameraRig;
    cameraView: CameraView;
    longerSidePx: number;
  }

  let { data, rig, cameraView, longerSidePx }: Props = $props();

  const HIGHLIGHT_TEXEL = toTexel('#ffd966');

  const area = $derived(getMapArea(data.frame));
  const scale = $derived(longerSidePx / Math.max(area.width, area.depth));
  const footprint = $derived.by(() => {
    const { x: centreX, grid } = cameraView.pose;
    const wrapOffset = grid.west ? centreX - wrapToPeriod(centreX, grid.width) : 0;
    return cameraView
      .getFootprint()
      .map(({ x, z }) => `${(x - wrapOffset) * scale},${z * scale}`)
      .join(' ');
  });
  /** A view that crosses the wrap seam is drawn at both ends of the minimap. */
  const wrapIndices = $derived(cameraView.pose.grid.west ? [-1, 0, 1] : [0]);

  function drawMinimap(canvas: HTMLCanvasElement): void {
    const { frame, environment, knowledge, lit } = data;
    const context = canvas.getContext('2d')!;
    const image = context.createImageData(
      (canvas.width = Math.ceil(area.width * scale)),
      (canvas.height = Math.ceil(area.depth * scale)),
    );
    const texels = new Uint32Array(image.data.buffer);
    const palette = environment.biomes.map(({ color }) => toTexel(color));
    for (let pixel = 0; pixel < texels.length; pixel++) {
      const tile = findNearestTile(frame, {
        x: (pixel % image.width) / scale,
        z: Math.floor(pixel / image.width) / scale,
      });
      texels[pixel] =
        (knowledge?.[tile] === 0 ? 0 : lit?.[tile] ? HIGHLIGHT_TEXEL : palette[frame.biome[tile]]) | 0xff000000;
    }
    context.putImageData(image, 0, 0);
  }

  function moveCamera(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    rig.focusTile(findNearestTile(data.frame, { x: event.offsetX / scale, z: event.offsetY / scale }));
  }
</script>

<div class="floating" role="img" aria-label="Minimap" onpointerdown={moveCamera} onpointermove={moveCamera}>
  <canvas {@attach drawMinimap}></canvas>
  <svg>
    {#each wrapIndices as wrapIndex (wrapIndex)}<polygon
        points={footprint}
        transform="translate({wrapIndex * data.frame.width * scale})"
      />{/each}
  </svg>
</div>

<style>
  div {
    position: absolute;
    bottom: 10px;
    left: 10px;
    z-index: 2;
    display: flex;
    overflow: hidden;
    border-radius: var(--radius);
    cursor: pointer;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: #fff2;
    stroke: #fff;
    pointer-events: none;
  }
</style>
