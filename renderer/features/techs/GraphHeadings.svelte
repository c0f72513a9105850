<!-- Sticky headings for the eras and pillars, which remain visible while the graph is panned. -->
<script lang="ts">
  import { useViewport } from '@xyflow/svelte';
  import { formatLabel } from '../../workspace/formatting';
  import { ERA_HEADING_HEIGHT, type TechLayout } from './tech-layout';

  let { layout, hasMagic }: { layout: TechLayout; hasMagic: boolean } = $props();

  const viewport = useViewport();
  const { x, y, zoom } = $derived(viewport.current);
  const lanes = $derived([
    ...layout.pillars.map(({ key, start }) => ({ name: formatLabel(key), start })),
    ...(hasMagic ? [{ name: 'Magic, by school and tier', start: layout.height }] : []),
  ]);
  const isAmongTechs = $derived(y + layout.height * zoom > 2 * ERA_HEADING_HEIGHT);
</script>

{#each lanes as { name, start }, index (index)}
  <span class="caption lane" style:top="{y + start * zoom}px">{name}</span>
{/each}
{#if isAmongTechs}
  <div class="eras" style:height="{ERA_HEADING_HEIGHT}px">
    {#each layout.eras as { key, start, size } (key)}
      {const left = $derived(x + start * zoom)}
      <span
        class="era"
        style:left="{Math.max(0, left)}px"
        style:width="{Math.max(0, Math.min(0, left) + size * zoom)}px"
      >
        <span>Era {key}</span>
      </span>
    {/each}
  </div>
{/if}

<style>
  .lane,
  .eras {
    position: absolute;
    left: 0;
    z-index: 5;
    pointer-events: none;
  }
  .lane {
    padding: 3px 10px 0;
    white-space: nowrap;
  }
  .eras {
    top: 0;
    width: 100%;
    border-bottom: 1px solid var(--border);
    background: var(--surface-1);
  }
  .era {
    position: absolute;
    display: flex;
    align-items: center;
    height: 100%;
    overflow: hidden;
    box-shadow: 1px 0 var(--border);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
  .era span {
    padding-left: 10px;
  }
</style>
