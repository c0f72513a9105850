<script lang="ts">
  import MonitorX from '@lucide/svelte/icons/monitor-x';
  import { untrack } from 'svelte';
  import { Button, EmptyState } from '../../ui/widgets';
  import { CameraLink } from './camera/camera-link.svelte';
  import Minimap from './Minimap.svelte';
  import Outlines from './Outlines.svelte';
  import { removeCovers, type MapTool, type SceneData, type TileDescription } from './scene-data';
  import TileTooltip from './TileTooltip.svelte';
  import { registerInputListeners } from './view-input';
  import { VIEW_OPTIONS } from './view-options';
  import { WorldScene, type DrawReport } from './world-scene';

  interface Props {
    data: SceneData;
    label?: string;
    describe?: (tile: number) => TileDescription | undefined;
    hovered?: number;
    onhover?: (tile: number | undefined) => void;
    selected?: number;
    onpick?: (tile: number | undefined) => void;
    tool?: MapTool;
    link?: CameraLink;
    isPlaying?: boolean;
    hasMinimap?: boolean;
    scene?: WorldScene;
  }

  let {
    data,
    label = 'World map',
    describe,
    hovered,
    onhover,
    selected,
    onpick,
    tool,
    link = new CameraLink(),
    isPlaying = false,
    hasMinimap = false,
    scene = $bindable(),
  }: Props = $props();

  /**
   * The maximum map width and height in tiles. Scene textures have one texel per tile, and software WebGL limits
   * textures to this size.
   */
  const MAX_SIDE_TILES = 8192;
  const NO_WEBGL_ERROR = {
    title: 'The 3D world needs WebGL 2',
    description:
      'Turn on hardware acceleration in your browser, or update your graphics driver. Everything else works without it.',
  };

  const helpId = $props.id();

  let width = $state(0);
  let height = $state(0);
  let report: DrawReport | undefined = $state.raw();
  let pointer: { x: number; y: number } | undefined = $state.raw();
  let isSettled = $state(false);
  let failure: { title: string; description: string } | undefined = $state.raw();

  const sourceFrame = $derived(data.frame);
  const frame = $derived(VIEW_OPTIONS.covers.value ? sourceFrame : removeCovers(sourceFrame));
  const description = $derived(pointer && hovered !== undefined ? describe?.(hovered) : undefined);

  const sizeError = $derived.by(() => {
    const sides = [sourceFrame.width, sourceFrame.height];
    if (Math.max(...sides) <= MAX_SIDE_TILES) return undefined;
    const [columns, rows, limit] = [...sides, MAX_SIDE_TILES].map((count) => count.toLocaleString('en-US'));
    return `The map is ${columns}×${rows}, and the view draws at most ${limit} tiles on each side. It can still be simulated and exported.`;
  });

  function attachScene(canvas: HTMLCanvasElement): () => void {
    const newScene = new WorldScene(canvas, {
      onDraw: (drawn) => (report = drawn),
      onSettledChange: (settled) => (isSettled = settled),
      onError: (error) =>
        (failure = error ? { title: 'The 3D world cannot be drawn', description: error } : NO_WEBGL_ERROR),
    });
    newScene.setData(data);
    if (link.pose) newScene.rig.setPose(link.pose);
    newScene.rig.onUserMove = (pose) => (link.pose = pose);
    const stopListening = registerInputListeners(canvas, newScene, {
      getFrame: () => data.frame,
      getTool: () => tool,
      getSelectedTile: () => selected,
      onHover: (tile, pixel) => {
        pointer = pixel;
        onhover?.(tile);
      },
      onPick: (tile) => onpick?.(tile),
    });
    scene = newScene;
    return () => {
      stopListening();
      newScene.dispose();
      report = undefined;
      if (scene === newScene) scene = undefined;
    };
  }

  $effect(() => scene?.resize({ width, height }));
  $effect(() => scene?.setData({ ...data, frame }));
  $effect(() => scene?.setPlaying(isPlaying));
  $effect(() => link.pose && scene?.rig.setPose(link.pose));
  $effect(() => {
    const { grid, clouds, props } = VIEW_OPTIONS;
    scene?.setOptions({ grid: grid.value, clouds: clouds.value, props: props.value });
  });
</script>

<div
  class="view {data.environment.look.setting}"
  style:--sky={data.environment.look.sky_color}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if sizeError}
    <EmptyState icon={MonitorX} title="This map is too large for the 3D view" description={sizeError} />
  {:else if failure}
    <EmptyState icon={MonitorX} {...failure}>
      <Button onclick={() => (failure = undefined)}>Try again</Button>
    </EmptyState>
  {:else}
    <canvas
      class={{ tool }}
      tabindex="0"
      aria-label={label}
      aria-describedby={helpId}
      data-draws={report?.draws}
      data-bakes={report?.bakes}
      data-calls={report?.calls}
      data-triangles={report?.triangles}
      data-settled={isSettled}
      {@attach (canvas) => untrack(() => attachScene(canvas))}
    ></canvas>
    <p id={helpId} hidden>
      {tool ? `Enter: ${tool.label}. ` : ''}Arrows pan, Shift and arrows orbit, Alt and arrows choose a hex, plus and
      minus zoom.
    </p>
  {/if}
  {#if scene && report}
    <Outlines {report} {data} {hovered} {selected} {tool} />
    {#if hasMinimap && report.cameraView.pose.framing !== 'whole'}<Minimap
        {data}
        cameraView={report.cameraView}
        rig={scene.rig}
        longerSidePx={width < 700 ? 100 : 136}
      />{/if}
  {/if}
  {#if description && pointer}<TileTooltip {description} {pointer} containerSize={{ width, height }} />{/if}
</div>

<style>
  .view {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    background: radial-gradient(
      ellipse 85% 80% at 50% 38%,
      color-mix(in oklab, var(--sky) 22%, light-dark(#fff, #12161d)),
      light-dark(color-mix(in oklab, var(--sky) 24%, #dfe3e8), #0d1015)
    );
  }
  .cavern {
    background: radial-gradient(ellipse 85% 80% at 50% 45%, #26222b, #0b0a0d);
  }
  .void {
    background:
      radial-gradient(circle at 20% 30%, #fff9 0.6px, #0000 1.2px) 0 0 / 97px 131px,
      radial-gradient(circle at 70% 60%, #fff6 0.8px, #0000 1.4px) 0 0 / 163px 109px,
      radial-gradient(circle at 40% 80%, #fffc 0.9px, #0000 1.8px) 0 0 / 251px 223px,
      radial-gradient(ellipse 80% 70% at 50% 55%, color-mix(in oklab, var(--sky) 35%, #0c0a1c), #06050e);
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    outline-width: 1px;
    outline-offset: -1px;
  }
  .tool {
    cursor: crosshair;
  }
</style>
