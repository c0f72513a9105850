<script lang="ts">
  import type { Legend } from '@shared/gameplay/lenses/lens-text';
  import { toRampCss } from './ramp-css';

  let { legend, labelled }: { legend: Legend; labelled: boolean } = $props();

  const MAX_REPEATED_UNIT_LENGTH = 4;
  const ticks = $derived.by(() => {
    const unit = / .+$/.exec(legend.ticks.at(-1)!)?.[0] ?? '';
    if (unit.length <= MAX_REPEATED_UNIT_LENGTH) return legend.ticks;
    return [...legend.ticks.slice(0, -1).map((tick) => tick.replace(unit, '')), legend.ticks.at(-1)];
  });
</script>

<span class="legend">
  {#if labelled}<span class="caption truncate">{legend.label}</span>{/if}
  <span class="bar" style:background={toRampCss(legend.ramp)}></span>
  <span class="ticks numeric muted">
    {#each ticks as tick, at (at)}<span>{tick}</span>{/each}
  </span>
</span>

<style>
  .legend {
    display: grid;
    width: 100%;
    font-size: var(--text-xs);
  }
  .bar {
    height: 9px;
    margin: 2px 0 3px;
    border-radius: 3px;
  }
  .ticks {
    display: flex;
    justify-content: space-between;
    white-space: nowrap;
  }
  .ticks span:is(:first-child, :last-child) {
    display: flex;
    flex: 1 1 0;
  }
  .ticks span:last-child {
    justify-content: end;
    padding-left: 6px;
  }
</style>
