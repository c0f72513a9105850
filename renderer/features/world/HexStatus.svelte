<script lang="ts">
  import { formatCount } from '../../workspace/formatting';
  import { Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { createTileDescription, formatTileLocation } from '../../components/world/describe-tile';
  import { TileInspection } from '../../components/world/inspection.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const inspection = workspace.use(TileInspection);

  const tile = $derived(world.hovered ?? world.displayedSelection);
  const feed = $derived(
    world.hovered === undefined ? world.inspected : world.isHoverInSecondary ? world.secondary : world.main,
  );
  const frame = $derived(world.override?.frame ?? feed.displayed?.frame);
  const description = $derived.by(() => {
    if (tile === undefined) return undefined;
    return world.override
      ? world.override.describe?.(tile)
      : createTileDescription(feed, tile, inspection.getExactValues(feed, tile));
  });
</script>

{#if frame && tile !== undefined && description}
  <span class="row numeric" role="group" aria-label="Hex">
    <span>{formatTileLocation(frame, tile)}</span>
    {#if description.color}<Swatch color={description.color} />{/if}
    <span class="truncate">{[description.title, ...description.rows.map(({ value }) => value)].join(' · ')}</span>
  </span>
{:else if frame && world.statistics && !world.override}
  <span class="numeric">
    {formatCount(frame.biome.length, 'hex', 'hexes')} · {Math.round(100 * world.statistics.landFraction)}% land
  </span>
{/if}
