<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { describeEvent } from '@shared/content/worlds/event-kinds';
  import type { MapEvent } from '@shared/content/worlds/world-frame';
  import WhileVisible from '../../ui/widgets/WhileVisible.svelte';
  import { EmptyState } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { getEventIcon } from './event-icons';
  import EventRow from './EventRow.svelte';

  const world = useWorkspace().use(WorldState);
  const getEventKey = ({ turn, tile, kind }: Pick<MapEvent, 'turn' | 'tile' | 'kind'>): string =>
    `${turn} ${tile} ${kind}`;

  /**
   * The logged and forced events, newest first. Forced events that had no effect are included, so that the user can
   * remove them.
   */
  const events = $derived.by(() => {
    const forced = new Set(world.forcedEvents.map(getEventKey));
    const all = [...world.forcedEvents.map((event) => ({ ...event, system: '', strength: 0 })), ...world.log];
    const byKey = new Map(all.map((event) => [getEventKey(event), event]));
    return [...byKey]
      .map(([key, event]) => ({ key, event, isForced: forced.has(key) }))
      .sort((a, b) => b.event.turn - a.event.turn);
  });
  const byKind = $derived(Map.groupBy(events, ({ event }) => event.kind));
  const kinds = $derived([...byKind.keys()].sort());
  let selectedKind: string | undefined = $state();
  const kindFilter = $derived(kinds.find((kind) => kind === selectedKind));
</script>

<WhileVisible>
  {#if world.override}
    <EmptyState icon={Zap} title="The true world is hidden while the Chronicle is open" />
  {:else if events.length === 0}
    <EmptyState
      icon={Zap}
      title="Nothing has happened yet"
      description="Play some turns, or select a hex and force an event from the inspector."
    />
  {:else}
    <div class="kinds row" role="group" aria-label="Show only">
      {#each kinds as kind (kind)}
        {const Glyph = $derived(getEventIcon(kind))}
        <button
          type="button"
          class="list-row"
          aria-pressed={kind === kindFilter}
          onclick={() => (selectedKind = kind === kindFilter ? undefined : kind)}
        >
          <span class="row" style:color={describeEvent(kind).color}><Glyph size={13} /></span>
          {describeEvent(kind).label}
          <span class="muted numeric">{byKind.get(kind)?.length}</span>
        </button>
      {/each}
    </div>
    <ul aria-label="Events">
      {#each kindFilter === undefined ? events : byKind.get(kindFilter) as { key, event, isForced } (key)}
        <EventRow {event} {isForced} />
      {/each}
    </ul>
  {/if}
</WhileVisible>

<style>
  .kinds {
    flex: none;
    flex-wrap: wrap;
    gap: 0 2px;
    max-height: 45%;
    padding: 3px 6px;
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
  }
  .kinds button {
    gap: 5px;
    width: auto;
    min-height: 24px;
    white-space: nowrap;
  }
  ul {
    flex: 1;
    min-height: 0;
    padding: 3px 6px;
    overflow-y: auto;
  }
</style>
