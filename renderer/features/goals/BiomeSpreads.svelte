<!-- Shows each biome's coverage across seeds: the 5th to 95th percentile as a bar, and the median as a tick. -->
<script lang="ts">
  import type { Environment } from '@shared/content/worlds/environment';
  import { computeBiomeDistributions } from '@shared/authoring/goals/goal-evaluation';
  import { scaleSqrt } from 'd3-scale';
  import { formatPercent } from '../../workspace/formatting';
  import { useWorkspace } from '../../workspace/context';
  import { SweepState } from './sweep-state.svelte';

  let { environment }: { environment: Environment } = $props();
  const sweep = useWorkspace().use(SweepState);

  const matchesEnvironment = (result: { environment: string }): boolean => result.environment === environment.id;
  const rows = $derived(
    computeBiomeDistributions(environment.biomes, sweep.results.filter(matchesEnvironment))
      .map((spread, index) => ({ ...spread, biome: environment.biomes[index] }))
      .sort((a, b) => b.median - a.median),
  );
  const savedMedians = $derived.by(() => {
    const saved = sweep.setup?.savedEnvironments.find(({ id }) => id === environment.id);
    return (
      saved &&
      new Map(
        computeBiomeDistributions(saved.biomes, sweep.savedResults.filter(matchesEnvironment)).map(({ id, median }) => [
          id,
          median,
        ]),
      )
    );
  });
  const x = $derived(scaleSqrt([0, Math.max(0.01, ...rows.map(({ p95 }) => p95))], [0, 100]));
</script>

<ul class="numeric">
  {#each rows as { id, biome, p5, p95, median, absent } (id)}
    {const points = $derived(savedMedians ? (median - (savedMedians.get(id) ?? 0)) * 100 : 0)}
    <li
      class="row"
      data-tip="{formatPercent(p5)} to {formatPercent(p95)} on nine seeds in ten{absent > 0
        ? `; absent from ${absent}`
        : ''}"
    >
      <span class="name truncate">{biome.name}</span>
      <span class="track grow">
        <span class="span" style:left="{x(p5)}%" style:width="{x(p95) - x(p5)}%" style:background={biome.color}></span>
        <span class="tick" style:left="{x(median)}%"></span>
      </span>
      <span class="figure muted">{formatPercent(median)}</span>
      {#if savedMedians}<span class="figure">
          {Math.abs(points) < 0.05 ? '' : `${points > 0 ? '+' : '−'}${Math.abs(points).toFixed(1)}`}
        </span>{/if}
    </li>
  {/each}
</ul>

<style>
  li {
    height: 20px;
  }
  .name {
    width: 36%;
  }
  .track {
    position: relative;
    height: 12px;
  }
  .span,
  .tick {
    position: absolute;
    inset-block: 3px;
    border-radius: 3px;
  }
  .tick {
    inset-block: 0;
    width: 2px;
    background: var(--text);
  }
  .figure {
    width: 38px;
    font-size: var(--text-xs);
    text-align: right;
  }
</style>
