<!-- A compact legend over the map, shown while the lens panel is hidden. -->
<script lang="ts">
  import { listLensLegends, listOverlayLegends } from '@shared/gameplay/lenses/lens-text';
  import { useWorkspace } from '../../workspace/context';
  import LegendBar from './LegendBar.svelte';
  import { LensState } from './lens-state.svelte';
  import OverlayKeys from './OverlayKeys.svelte';
  import ViewpointCaption from './ViewpointCaption.svelte';

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);

  const { viewpoint, views, ramps } = $derived(lenses);
</script>

{#if viewpoint?.caption}<ViewpointCaption {...viewpoint.caption} />{/if}
{#if viewpoint && views.length > 0 && !lenses.isListVisible}
  {const { climate } = $derived(viewpoint.environment)}
  <button
    type="button"
    class="floating stack"
    data-tip="Show the lens list"
    onclick={() => workspace.showPanel('lenses')}
  >
    {#each views as view (view.lens.id)}
      {const missingDataMessage = $derived(viewpoint.getMissingDataMessage(view.lens))}
      {#each listLensLegends(view, ramps, climate) as legend, index (index)}<LegendBar {legend} labelled />{/each}
      <OverlayKeys keys={listOverlayLegends(view, climate)} />
      {#if missingDataMessage}<span class="gap">{missingDataMessage}</span>{/if}
    {/each}
  </button>
{/if}

<style>
  button {
    position: absolute;
    top: 10px;
    left: 10px;
    z-index: 2;
    gap: 4px;
    width: 220px;
    max-height: 60%;
    padding: 6px 10px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--surface-floating);
    text-align: left;
  }
  .gap {
    color: var(--info);
    font-size: var(--text-xs);
  }
</style>
