<!-- Shows the colour ramps of `lens` in display units, and the alerts that it triggers on the map. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Lens } from '@shared/content/schemas/lens-schema';
  import { listLensLegends, listOverlayLegends, listTriggeredAlerts } from '@shared/gameplay/lenses/lens-text';
  import { formatCount } from '../../workspace/formatting';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import LegendBar from './LegendBar.svelte';
  import { LensState } from './lens-state.svelte';
  import LensLayers from './LensLayers.svelte';
  import OverlayKeys from './OverlayKeys.svelte';
  import type { LensObservationSource } from './lens-observation-source';

  let { lens, viewpoint }: { lens: Lens; viewpoint: LensObservationSource } = $props();

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);
  const world = workspace.use(WorldState);

  const view = $derived(lenses.views.find((candidate) => candidate.lens.id === lens.id));
  const legends = $derived(view ? listLensLegends(view, lenses.ramps, viewpoint.environment.climate) : []);
  const alerts = $derived(view ? listTriggeredAlerts(view) : []);
  const missingDataMessage = $derived(viewpoint.getMissingDataMessage(lens));

  let highlightedAlert = $state<string>();
  const highlightedTiles = $derived(alerts.find(({ message }) => message === highlightedAlert)?.tiles);
  $effect(() => {
    if (!highlightedTiles) return;
    world.highlightMask = highlightedTiles;
    return () => (world.highlightMask = undefined);
  });
</script>

<div class="stack" role="group" aria-label="{lens.name} legend">
  <LensLayers {lens} />
  {#each legends as legend, index (index)}
    <LegendBar {legend} labelled={legends.length > 1 || legend.label !== lens.name} />
  {/each}
  {#if view}<OverlayKeys keys={listOverlayLegends(view, viewpoint.environment.climate)} />{/if}
  {#if missingDataMessage}<p class="gap" role="note">{missingDataMessage}</p>{/if}
  {#each alerts as { message, count }, index (index)}
    <button
      type="button"
      class="list-row alert"
      aria-pressed={highlightedAlert === message}
      data-tip="Pick these hexes out on the map"
      onclick={() => (highlightedAlert = highlightedAlert === message ? undefined : message)}
    >
      <TriangleAlert size={12} />
      <span class="grow truncate">{message}</span>
      <span class="numeric muted">{formatCount(count, 'hex', 'hexes')}</span>
    </button>
  {/each}
  {#if lens.gameplay.strategic_value}<p class="muted">{lens.gameplay.strategic_value}</p>{/if}
</div>

<style>
  .stack {
    gap: 5px;
    font-size: var(--text-xs);
  }
  .gap {
    color: var(--info);
  }
  .alert {
    min-height: 22px;
    gap: 6px;
    padding: 0 6px;
    color: var(--warning);
    text-align: left;
  }
</style>
