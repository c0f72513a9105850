<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Tick {
    /** The position along the axis, from 0 at the left or bottom to 1. */
    at: number;
    text: string;
  }

  interface Props {
    label: string;
    left: Tick[];
    right?: Tick[];
    bottom: Tick[];
    /**
     * Called with the pointer's horizontal position from 0 to 1, or with undefined when the pointer leaves the plot.
     */
    onpoint: (fraction: number | undefined) => void;
    /** Draws the marks, given the plot's size in pixels. */
    children: Snippet<[width: number, height: number]>;
  }

  let { label, left, right = [], bottom, onpoint, children }: Props = $props();

  const [HEIGHT, TOP, BOTTOM, DIGIT_WIDTH] = [88, 6, 18, 6.2];
  const computeGutterWidth = (ticks: Tick[]): number =>
    6 + DIGIT_WIDTH * Math.max(0, ...ticks.map(({ text }) => text.length));

  let outerWidth = $state(0);
  const start = $derived(computeGutterWidth(left));
  const width = $derived(Math.max(1, outerWidth - start - computeGutterWidth(right)));

  function onPointerMove({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }): void {
    onpoint(Math.min(1, Math.max(0, (clientX - currentTarget.getBoundingClientRect().left - start) / width)));
  }
</script>

<div bind:clientWidth={outerWidth}>
  <svg
    role="img"
    aria-label={label}
    height={TOP + HEIGHT + BOTTOM}
    onpointermove={onPointerMove}
    onpointerleave={() => onpoint(undefined)}
  >
    <g transform="translate({start} {TOP})">
      {#each left as { at, text } (at)}
        <line x2={width} y1={HEIGHT * (1 - at)} y2={HEIGHT * (1 - at)} />
        <text x="-6" y={HEIGHT * (1 - at)} dy="0.33em" text-anchor="end">{text}</text>
      {/each}
      {#each right as { at, text } (at)}
        <text x={width + 6} y={HEIGHT * (1 - at)} dy="0.33em">{text}</text>
      {/each}
      {#each bottom as { at, text } (at)}
        <text x={width * at} y={HEIGHT + 14} text-anchor="middle">{text}</text>
      {/each}
      {@render children(width, HEIGHT)}
    </g>
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  line {
    stroke: var(--border);
    shape-rendering: crispEdges;
  }
  text {
    fill: var(--text-muted);
    font-size: 10px;
    font-variant-numeric: tabular-nums;
  }
</style>
