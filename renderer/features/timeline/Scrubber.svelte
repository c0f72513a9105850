<script lang="ts">
  import { describeEvent } from '@shared/content/worlds/event-kinds';
  import type { MapEvent } from '@shared/content/worlds/world-frame';
  import { scaleLinear } from 'd3-scale';
  import type { WorldState } from '../../components/world/world-state.svelte';
  import { computeScrubberSpan } from '../../components/world/calendar';
  import type { Playback } from '../../components/world/playback.svelte';

  let { world, playback }: { world: WorldState; playback: Playback } = $props();

  const MARK_SPACING_PX = 7;

  let width = $state(0);
  /** The span is frozen during a drag, so that the thumb stays under the pointer. */
  let frozenSpan: number | undefined = $state();

  const log = $derived(world.log);
  const span = $derived(
    frozenSpan ?? computeScrubberSpan(Math.max(world.turn, log.at(-1)?.turn ?? 0), playback.turnsPerYear),
  );
  const years = $derived(
    scaleLinear([0, span / playback.turnsPerYear], [0, 1])
      .ticks(width / 56)
      .filter((year) => Number.isInteger(year) && year * playback.turnsPerYear < span),
  );

  /**
   * The events to mark, one per interval of `MARK_SPACING_PX` pixels. Each is the strongest event of the rarest kind in
   * its interval.
   */
  const marks = $derived.by(() => {
    const byKind = Map.groupBy(log, ({ kind }) => kind);
    const getRank = ({ kind, strength }: MapEvent): number => byKind.get(kind)!.length - strength;
    const slots = Map.groupBy(log, ({ turn }) => Math.round(((turn / span) * width) / MARK_SPACING_PX));
    return [...slots.values()].map((events) =>
      events.reduce((best, event) => (getRank(event) < getRank(best) ? event : best)),
    );
  });
</script>

<div class="scrubber" style:--done="{(100 * world.turn) / span}%">
  <div class="lane" bind:clientWidth={width}>
    {#each years as year (year)}
      <span class="year numeric" style:left="{(100 * year * playback.turnsPerYear) / span}%">
        {year === 0 ? 'Year 1' : year + 1}
      </span>
    {/each}
    {#each marks as event (event.turn)}
      {const { label, color } = $derived(describeEvent(event.kind))}
      <!-- Keyboard users reach these events through the events list. -->
      <span
        class="mark"
        aria-hidden="true"
        data-tip="{label}, turn {event.turn}"
        style:left="{(100 * event.turn) / span}%"
        style:background={color}
        onclick={() => playback.goToEvent(event)}
      ></span>
    {/each}
  </div>
  <input
    type="range"
    aria-label="Scrub through the turns"
    max={span}
    value={world.turn}
    oninput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
    onpointerdown={() => (frozenSpan = span)}
    onpointerup={() => (frozenSpan = undefined)}
    onpointercancel={() => (frozenSpan = undefined)}
  />
</div>

<style>
  .scrubber {
    position: relative;
    flex: 1 1 160px;
    height: 38px;
  }
  @container world (width < 600px) {
    .scrubber {
      flex-basis: 100%;
      order: 1;
    }
  }
  .lane {
    position: absolute;
    inset: 0 6px;
  }
  .year {
    position: absolute;
    bottom: 0;
    padding-left: 3px;
    border-left: 1px solid var(--border-strong);
    color: var(--text-muted);
    font-size: 10px;
    line-height: 13px;
    white-space: nowrap;
  }
  .mark {
    position: absolute;
    top: 3px;
    width: 5px;
    height: 7px;
    border-radius: 2px;
    translate: -50%;
    cursor: pointer;
  }
  input {
    position: absolute;
    top: 11px;
    width: 100%;
    height: 16px;
    margin: 0;
    border-radius: 8px;
    background: linear-gradient(to right, var(--accent) var(--done), var(--surface-3) 0) center / calc(100% - 12px) 4px
      no-repeat;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--text);
    box-shadow: 0 0 0 2px var(--surface-1);
    appearance: none;
  }
</style>
