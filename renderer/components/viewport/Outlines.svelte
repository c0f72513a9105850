<!-- An SVG overlay on the canvas, so that pointer movement never re-renders the world. -->
<script lang="ts">
  import { lerpPoint, getTileCentre, getTileEdge, type Point } from '@shared/base/hex/hex-layout';
  import { getNeighbour, listTilesWithin } from '@shared/base/hex/hex-grid';
  import type { MapTool, SceneData } from './scene-data';
  import type { DrawReport } from './world-scene';

  interface Props {
    report: DrawReport;
    data: SceneData;
    hovered?: number;
    selected?: number;
    tool?: MapTool;
  }

  let { report, data, hovered, selected, tool }: Props = $props();

  const grid = $derived({ ...data.frame, west: report.cameraView.pose.grid.west });

  function createPolylinePath(points: Point[]): string {
    const { cameraView, field } = report;
    const pixels = points.map((point) => cameraView.project(point, field.getHeight(point)));
    return pixels.every(Boolean)
      ? `M${pixels.map((pixel) => `${pixel!.x.toFixed(1)} ${pixel!.y.toFixed(1)}`).join('L')}`
      : '';
  }

  function createOutlinePath(region: number[]): string {
    const tiles = new Set(region.filter((tile) => tile < data.frame.biome.length));
    const edges = [...tiles].flatMap((tile) =>
      [0, 1, 2, 3, 4, 5]
        .filter((direction) => !tiles.has(getNeighbour(grid, tile, direction)))
        .map((direction) => getTileEdge(grid, tile, direction)),
    );
    return edges.map(([from, to]) => createPolylinePath([from, lerpPoint(from, to), to])).join('');
  }

  /** Returns the SVG path through `tiles`, omitting segments that cross the wrap seam and would span the whole map. */
  function createRoutePath(tiles: number[]): string {
    const waypoints = tiles.map((tile) => getTileCentre(grid, tile));
    const segments = waypoints.map((to, index) => [waypoints[index - 1] ?? to, to]);
    return segments
      .filter(([from, to]) => Math.abs(from.x - to.x) < grid.width / 2)
      .map(createPolylinePath)
      .join('');
  }

  const marked = $derived(tool?.marked);
  const selection = $derived(createOutlinePath(selected === undefined ? [] : [selected]));
  const brushOutline = $derived(
    createOutlinePath(hovered === undefined ? [] : listTilesWithin(data.frame, hovered, tool?.radius ?? 0)),
  );
</script>

<svg aria-hidden="true">
  {#each data.routes ?? [] as { tiles, color }, index (index)}
    {const path = $derived(createRoutePath(tiles))}
    <path d={path} stroke="#0008" stroke-width="4.5" />
    <path d={path} stroke={color} stroke-width="2.2" />
  {/each}
  <path d={createOutlinePath(marked ?? [])} stroke="#ff5fb0" stroke-width="2" />
  <path d={brushOutline} stroke="#fffd" stroke-width="1.5" />
  <path d={selection} stroke="#0009" stroke-width="5" />
  <path class="selection" d={selection} stroke="#ffd966" stroke-width="2.2" />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
