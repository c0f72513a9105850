<!-- A line chart of several series over the turns of a game. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';

  interface Props {
    title: string;
    turns: number;
    series: { color: string; dashed?: boolean; points: [turn: number, value: number][] }[];
  }

  let { title, turns, series }: Props = $props();

  const HEIGHT = 104;
  let width = $state(200);

  const x = $derived(scaleLinear([1, Math.max(2, turns)], [38, width - 10]));
  const maxValue = $derived(Math.max(0, ...series.flatMap(({ points }) => points.map(([, value]) => value))));
  const y = $derived(scaleLinear([0, maxValue || 1], [HEIGHT - 16, 6]).nice(3));
  const createLinePath = $derived(
    line(
      ([turn]) => x(turn),
      ([, value]) => y(value),
    ),
  );
</script>

<figure bind:clientWidth={width}>
  <figcaption class="caption">{title}</figcaption>
  <svg width="100%" height={HEIGHT} class="numeric" role="img" aria-label={title}>
    {#each y.ticks(3) as tick (tick)}
      <line x1={x(1)} x2={x(turns)} y1={y(tick)} y2={y(tick)} />
      <text x={x(1) - 6} y={y(tick) + 3} text-anchor="end">{tick.toLocaleString('en-US')}</text>
    {/each}
    {#each x.ticks(4) as tick (tick)}<text x={x(tick)} y={HEIGHT - 2} text-anchor="middle">{tick}</text>{/each}
    <!-- Earlier lines are wider, so that they stay visible where a later line overlaps them. -->
    {#each series as { color, dashed, points }, index (index)}<path
        class={{ dashed }}
        d={createLinePath(points)}
        stroke={color}
        stroke-width={dashed ? 1 : 1.5 + (2.5 * (series.length - 1 - index)) / series.length}
      />{/each}
  </svg>
</figure>

<style>
  figure {
    margin: 0;
  }
  svg {
    display: block;
  }
  line {
    stroke: var(--border);
  }
  text {
    fill: var(--text-muted);
    font-size: 10px;
  }
  path {
    fill: none;

    stroke-linejoin: round;
  }
  .dashed {
    stroke-dasharray: 3 3;
  }
</style>
