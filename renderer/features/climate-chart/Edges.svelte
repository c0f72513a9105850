<!-- The four range edges of the selected biome, as sliders. -->
<script lang="ts">
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import { formatValue } from '@shared/content/fields/field';
  import { getClimateParams } from '../../components/forms/world-sample.svelte';
  import { useWorkspace } from '../../workspace/context';
  import { getValueAtPixel, type Axis } from './axis';
  import { getClimateRange } from './boundaries';
  import { ChartState } from './chart-state.svelte';

  interface Props {
    biome: Biome;
    axes: Axis[];
    getPointerPosition: (event: PointerEvent) => number[];
    dragging: boolean;
  }

  let { biome, axes, getPointerPosition, dragging = $bindable() }: Props = $props();
  const workspace = useWorkspace();
  const chart = workspace.use(ChartState);

  const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
  const ENDS = [0, 1] as const;
  let activeDrag = $state.raw<{ axis: number; end: 0 | 1; move: (value: number) => void }>();

  const spans = $derived(axes.map(({ name, pixel }) => getClimateRange(biome, name).map((end) => pixel(end))));

  function startDrag(event: PointerEvent, axis: number, end: 0 | 1): void {
    event.stopPropagation();
    activeDrag = { axis, end, move: chart.startEdgeDrag(axes[axis].name, end, event.altKey) };
    dragging = true;
  }

  function endDrag(): void {
    [activeDrag, dragging] = [undefined, false];
  }

  function cancelDragOnEscape({ key }: KeyboardEvent): void {
    if (!activeDrag || key !== 'Escape') return;
    workspace.cancelGesture();
    endDrag();
  }

  function stepEdge(event: KeyboardEvent, { name, real }: Axis, end: 0 | 1): void {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    const displayValue =
      real.show(getClimateRange(biome, name)[end]) + KEY_STEPS[event.key] * real.step * (event.shiftKey ? 10 : 1);
    void workspace.runWithErrorToast(() => chart.startEdgeDrag(name, end, event.altKey)(real.store(displayValue)));
  }
</script>

<svelte:window
  onpointermove={(event) =>
    activeDrag &&
    workspace.runWithErrorToast(() =>
      activeDrag!.move(getValueAtPixel(axes[activeDrag!.axis], getPointerPosition(event)[activeDrag!.axis])),
    )}
  onpointerup={endDrag}
  onkeydown={cancelDragOnEscape}
/>

{#each axes as axis, index (index)}
  {#each ENDS as end (end)}
    {const value = $derived(getClimateRange(biome, axis.name)[end])}
    {const valueText = $derived(formatValue(axis.field, value, getClimateParams(workspace)))}
    {const [from, to] = $derived(spans[1 - index].toSorted((a, b) => a - b))}
    {const [x, y] = $derived(index === 0 ? [spans[0][end], (from + to) / 2] : [(from + to) / 2, spans[1][end]])}
    <g
      transform="translate({x} {y}) rotate({index * 90})"
      class={index === 0 ? 'upright' : 'level'}
      role="slider"
      tabindex="0"
      aria-label="{biome.name}, {end === 0 ? 'least' : 'greatest'} {axis.field.label.toLowerCase()}"
      aria-valuenow={axis.real.show(value)}
      aria-valuemin={axis.real.min}
      aria-valuemax={axis.real.max}
      aria-valuetext={valueText}
      onpointerdown={(event) => startDrag(event, index, end)}
      onkeydown={(event) => stepEdge(event, axis, end)}
    >
      <rect x="-5" y={(from - to) / 2} width="10" height={to - from} fill="transparent" />
      <rect class="grip" x="-2.5" y="-9" width="5" height="18" rx="2.5" />
    </g>
    {#if activeDrag?.axis === index && activeDrag.end === end}<text {x} y={Math.max(12, y - 15)}>{valueText}</text>{/if}
  {/each}
{/each}

<style>
  g {
    outline: none;
  }
  .upright {
    cursor: ew-resize;
  }
  .level {
    cursor: ns-resize;
  }
  .grip {
    fill: var(--text);
    stroke: var(--surface-0);
  }
  g:is(:hover, :focus-visible) .grip {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 2;
  }
  text {
    fill: var(--text);
    stroke: var(--surface-0);
    stroke-width: 5;
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
    stroke-linejoin: round;
  }
</style>
