<script lang="ts">
  import type { Gap } from '@shared/authoring/checks/environments/coverage';
  import { dequantise, quantise, getFieldRange } from '@shared/content/fields/field';
  import { describeField } from '@shared/content/fields/field-table';
  import type { Range } from '@shared/base/schema/schema-types';
  import { useTileHighlight, createBiomeMask } from '../../components/biomes/tile-highlight.svelte';
  import { matchesTileFilter, sampleTiles } from '../../components/forms/tile-sample';
  import { getClimateParams, resolveRangeField, useWorldFields } from '../../components/forms/world-sample.svelte';
  import { useWorkspace } from '../../workspace/context';
  import { memoizeByValue } from '../../workspace/memoize-by-value';
  import { createAxis, findBiomesAtPoint, getRangeBox, computeAxisExtent, isBiomeFullyPlotted } from './axis';
  import { findClimateKey } from './boundaries';
  import { ChartState } from './chart-state.svelte';
  import ScatterPlot from './ScatterPlot.svelte';
  import Edges from './Edges.svelte';
  import Regions from './Regions.svelte';

  let { gaps }: { gaps: Gap[] } = $props();
  const workspace = useWorkspace();
  const chart = workspace.use(ChartState);
  const world = useWorldFields(workspace, 'climate-chart', () => chart.fields.map(resolveRangeField));

  const MARGIN = { left: 34, right: 8, top: 8, bottom: 20 };
  const MAX_REGION_COUNT = 300;
  const DRAG_THRESHOLD_PX = 4;

  let svg: SVGSVGElement;
  let width = $state(0);
  let dragging = $state(false);
  let pointerDownPosition: number[] | undefined;
  let extents: Range[] = [];

  const height = $derived(Math.round(Math.min(width * 0.9, 480)));
  const bytes = $derived(
    chart.fields.map((name) => world.frame?.fields[resolveRangeField(name)]).filter((values) => values !== undefined),
  );
  const tiles = $derived(bytes.length === 2 ? sampleTiles(world.frame, chart.medium) : []);
  const layout = $derived.by(
    memoizeByValue(() => {
      // The axis extents are frozen during a drag, because the edit changes the climate slightly.
      if (!dragging)
        extents = chart.fields.map((name, axis) =>
          chart.fitsWorld ? computeAxisExtent(name, bytes[axis], tiles) : getFieldRange(describeField(name)),
        );
      const pixels: Range[] = [
        [MARGIN.left, width - MARGIN.right],
        [height - MARGIN.bottom, MARGIN.top],
      ];
      return { fields: [...chart.fields], climate: getClimateParams(workspace), extents, pixels };
    }),
  );
  const axes = $derived(
    layout.fields.map((name, axis) => createAxis(name, layout.climate, layout.extents[axis], layout.pixels[axis])),
  );
  const visibleBiomes = $derived(
    chart.biomes
      .filter((biome) => isBiomeFullyPlotted(biome, axes) || chart.fields.some((name) => findClimateKey(biome, name)))
      .slice(0, MAX_REGION_COUNT),
  );

  function computeBrushMask(brush: Range[]): Uint8Array {
    const [[left, right], [bottom, top]] = brush.map((range, axis) =>
      range.map((end) => quantise(axes[axis].field, end)),
    );
    const [[xs, ys], { medium }, { waterDepthM }] = [bytes, chart, world.frame!.landform];
    return xs.map((x, tile) =>
      x >= left && x <= right && ys[tile] >= bottom && ys[tile] <= top && matchesTileFilter(medium, waterDepthM[tile])
        ? 255
        : 0,
    );
  }
  useTileHighlight(workspace, () => chart.selectedBiome && createBiomeMask(world, chart.selectedBiome.id));
  useTileHighlight(workspace, () => (chart.brush && bytes.length === 2 ? computeBrushMask(chart.brush) : undefined));

  function getPointerPosition({ clientX, clientY }: PointerEvent): number[] {
    const { left, top } = svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function updateBrush(event: PointerEvent): void {
    if (!pointerDownPosition) return;
    const [start, point] = [pointerDownPosition, getPointerPosition(event)];
    if (Math.hypot(point[0] - start[0], point[1] - start[1]) < DRAG_THRESHOLD_PX) return;
    chart.selectedId = undefined;
    chart.brush = axes.map(
      ({ pixel }, axis) =>
        [start[axis], point[axis]].map((position) => pixel.invert(position)).sort((a, b) => a - b) as Range,
    );
  }

  /** Selects the biome under the pointer. Repeated clicks cycle through overlapping biomes. */
  function onPointerUp(): void {
    const hitBiomes =
      pointerDownPosition && !chart.brush && findBiomesAtPoint(visibleBiomes, axes, pointerDownPosition);
    if (hitBiomes) chart.selectBiome(hitBiomes[hitBiomes.indexOf(chart.selectedBiome!) + 1]?.id);
    pointerDownPosition = undefined;
  }
</script>

<svelte:window onpointermove={updateBrush} onpointerup={onPointerUp} />

<div bind:clientWidth={width} style:height="{height}px">
  <span class="paper" style:inset="{MARGIN.top}px {MARGIN.right}px {MARGIN.bottom}px {MARGIN.left}px"></span>
  {#if width > 0 && world.frame && world.environment}
    <ScatterPlot
      {axes}
      {bytes}
      {tiles}
      {width}
      {height}
      biomes={world.environment.biomes}
      biomeByTile={world.frame.biome}
    />
  {/if}
  <svg
    bind:this={svg}
    {width}
    {height}
    role="group"
    aria-label="Climate chart"
    onpointerdown={(event) => ([pointerDownPosition, chart.brush] = [getPointerPosition(event), undefined])}
  >
    {#if width > 0}
      {#each axes[0].ticks as { at, label }, index (index)}<text x={at} y={height - 5} text-anchor="middle">
          {label}
        </text>{/each}
      {#each axes[1].ticks as { at, label }, index (index)}<text x={MARGIN.left - 5} y={at + 3} text-anchor="end">
          {label}
        </text>{/each}
      <Regions biomes={visibleBiomes} {gaps} {axes} selectedBiome={chart.selectedBiome} />
      {#if chart.brush}<rect class="brush" {...getRangeBox(chart.brush, axes)} />{/if}
      {#if world.selected !== undefined && bytes.length === 2 && matchesTileFilter(chart.medium, world.frame!.landform.waterDepthM[world.selected])}
        {const [cx, cy] = $derived(
          axes.map(({ field, pixel }, axis) => pixel(dequantise(field, bytes[axis][world.selected!]))),
        )}
        <circle {cx} {cy} r="5" role="img" aria-label="The selected hex" />
      {/if}
      {#if chart.selectedBiome}<Edges biome={chart.selectedBiome} {axes} {getPointerPosition} bind:dragging />{/if}
    {/if}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: none;
  }
  .paper,
  svg {
    position: absolute;
  }
  .paper {
    background: var(--surface-0);
  }
  svg {
    overflow: visible;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }
  text {
    fill: var(--text-muted);
    font-size: 10px;
  }
  .brush {
    fill: var(--accent-soft);
    stroke: var(--accent);
  }
  circle {
    fill: var(--accent);
    stroke: var(--surface-0);
    stroke-width: 2;
  }
</style>
