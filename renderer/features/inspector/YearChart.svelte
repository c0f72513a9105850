<script lang="ts">
  import type { TileClimate } from '@shared/engine/generation/climate-normals/tile-climate';
  import { scaleLinear } from 'd3-scale';
  import { curveMonotoneX, line } from 'd3-shape';
  import { MONTHS } from '../../components/world/calendar';
  import Plot from './Plot.svelte';

  let { climate, month }: { climate: TileClimate; month: number } = $props();

  const getMonthCenter = (index: number): number => (index + 0.5) / MONTHS.length;

  let hoveredMonth: number | undefined = $state();
  const displayedMonth = $derived(hoveredMonth ?? month);
  const { temperatureC, precipitationMm } = $derived(climate);
  const temperatureScale = $derived(
    scaleLinear([Math.min(...temperatureC) - 3, Math.max(...temperatureC) + 3], [0, 1]).nice(3),
  );
  const precipitationScale = $derived(scaleLinear([0, Math.max(40, ...precipitationMm) * 1.2], [0, 1]).nice(2));
  const curve = $derived((width: number, height: number) =>
    line<number>(
      (_, index) => width * getMonthCenter(index),
      (celsius) => height * (1 - temperatureScale(celsius)),
    ).curve(curveMonotoneX)(temperatureC),
  );
</script>

<p class="row numeric">
  <span class="grow muted">{MONTHS[displayedMonth]}</span>
  <span class="warmth">{temperatureC[displayedMonth].toFixed(1)} °C</span>
  <span class="rain">{Math.round(precipitationMm[displayedMonth])} mm</span>
</p>
<Plot
  label="Temperature and precipitation by month"
  left={temperatureScale.ticks(3).map((celsius) => ({ at: temperatureScale(celsius), text: `${celsius}°` }))}
  right={precipitationScale
    .ticks(2)
    .map((millimetres) => ({ at: precipitationScale(millimetres), text: String(millimetres) }))}
  bottom={MONTHS.map((name, index) => ({ at: getMonthCenter(index), text: name[0] }))}
  onpoint={(at) => (hoveredMonth = at === undefined ? undefined : Math.min(11, Math.floor(at * 12)))}
>
  {#snippet children(width, height)}
    {#each precipitationMm as millimetres, index (index)}
      <rect
        class={{ shown: index === displayedMonth }}
        x={width * getMonthCenter(index - 0.33)}
        width={width * 0.055}
        y={height * (1 - precipitationScale(millimetres))}
        height={height * precipitationScale(millimetres)}
        rx="1.5"
      />
    {/each}
    <path d={curve(width, height)} />
    <circle
      cx={width * getMonthCenter(displayedMonth)}
      cy={height * (1 - temperatureScale(temperatureC[displayedMonth]))}
      r="3.5"
    />
  {/snippet}
</Plot>

<style>
  p {
    gap: 12px;
  }
  .warmth {
    color: var(--warning);
  }
  .rain {
    color: var(--info);
  }
  rect {
    fill: var(--info);
    opacity: 0.35;
  }
  rect.shown {
    opacity: 0.8;
  }
  path {
    fill: none;
    stroke: var(--warning);
    stroke-width: 1.75;
  }
  circle {
    fill: var(--warning);
    stroke: var(--surface-1);
    stroke-width: 1.5;
  }
</style>
