<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { describeEvent } from '@shared/content/worlds/event-kinds';
  import type { MapEvent } from '@shared/content/worlds/world-frame';
  import { Playback } from '../../components/world/playback.svelte';
  import { IconButton } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { formatTileLocation } from '../../components/world/describe-tile';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { getEventIcon } from './event-icons';

  let { event, isForced }: { event: MapEvent; isForced: boolean } = $props();

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const playback = workspace.use(Playback);
  const { turn, kind, tile, strength } = $derived(event);
  const { label, color } = $derived(describeEvent(kind));
  const Glyph = $derived(getEventIcon(kind));
  const species = $derived(world.environment?.species.find(({ id }) => id === event.species)?.name);
  const locationLabel = $derived(world.frame && tile >= 0 ? formatTileLocation(world.frame, tile) : 'The whole world');

  function removeForcedEvent(): void {
    world.setForcedEvents(
      world.forcedEvents.filter((other) => other.turn !== turn || other.tile !== tile || other.kind !== kind),
    );
  }
</script>

<li class={['row', { ahead: turn > world.turn }]}>
  <button
    type="button"
    class="list-row grow"
    aria-current={turn === world.turn && tile === world.selected}
    onclick={() => playback.goToEvent(event)}
  >
    <span class="turn muted numeric">Turn {turn}</span>
    <span class="row" style:color><Glyph size={14} /></span>
    <span class="what truncate">{label}{species ? `: ${species}` : ''}{event.cause ? ` (${event.cause})` : ''}</span>
    <span
      class="bar"
      style:--level="{100 * strength}%"
      style:--fill={color}
      data-tip="Strength {Math.round(100 * strength)}%"
    ></span>
    <span class="muted numeric truncate">{locationLabel}</span>
    {#if isForced}<span class="badge">{strength > 0 ? 'forced' : 'forced, to no effect'}</span>{/if}
  </button>
  {#if isForced}<IconButton small icon={Undo2} label="Take back this forced event" onclick={removeForcedEvent} />{/if}
</li>

<style>
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 24px;
  }
  button {
    min-height: 24px;
  }
  .ahead .what {
    color: var(--text-muted);
  }
  .turn {
    flex: none;
    width: 60px;
  }
  .what {
    flex: 0 1 170px;
  }
  .bar {
    flex: none;
    width: 48px;
    height: 4px;
    margin-right: 8px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--fill) var(--level), var(--surface-3) 0);
  }
</style>
