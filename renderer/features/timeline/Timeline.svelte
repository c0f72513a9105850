<script lang="ts">
  import { useWorkspace } from '../../workspace/context';
  import CommandButton from '../../workspace/commands/CommandButton.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { NumberInput, Select } from '../../ui/widgets';
  import { getCalendarDate } from '../../components/world/calendar';
  import { MAX_TURN, Playback, TURNS_PER_SECOND } from '../../components/world/playback.svelte';
  import Scrubber from './Scrubber.svelte';

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const playback = workspace.use(Playback);

  const date = $derived(getCalendarDate(world.turn, playback.turnsPerYear));
  const speeds = TURNS_PER_SECOND.map((turns) => ({ value: String(turns), label: `${turns}/s` }));
</script>

<div class="timeline row" role="group" aria-label="Timeline">
  <div class="transport row">
    <CommandButton id="world.rewind" icon={ChevronFirst} />
    <CommandButton id="world.stepBack" icon={StepBack} />
    <span class="play row"><CommandButton id="world.play" icon={playback.isPlaying ? Pause : Play} /></span>
    <CommandButton id="world.step" icon={StepForward} />
  </div>
  <p class="date numeric">
    <strong>{date.month}, year {date.year}</strong>
    {#if world.environment?.hasClimate}<span class="caption">Northern {date.season}</span>{/if}
  </p>
  <Scrubber {world} {playback} />
  <div class="row">
    <span class="caption">Turn</span>
    <NumberInput
      label="Turn"
      value={world.turn}
      min={0}
      max={MAX_TURN}
      integer
      width="52px"
      onchange={(turn) => playback.seek(turn)}
    />
    <Select
      label="Turns a second"
      value={String(playback.turnsPerSecond)}
      options={speeds}
      width="62px"
      onchange={(turns) => (playback.turnsPerSecond = Number(turns))}
    />
  </div>
</div>

<style>
  .timeline {
    flex: none;
    flex-wrap: wrap;
    gap: 2px 12px;
    padding: 6px 10px;
    border-top: 1px solid var(--border);
  }
  .transport {
    gap: 2px;
  }
  .play :global(button),
  .play :global(button:hover:enabled) {
    width: 30px;
    height: 30px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .play :global(svg) {
    fill: currentColor;
  }
  .date {
    display: flex;
    flex-direction: column;
    min-width: 122px;
    line-height: 1.25;
    white-space: nowrap;
  }
  strong {
    font-weight: 600;
  }
  @container world (width < 600px) {
    .date {
      flex: 1;
      min-width: 0;
    }
  }
</style>
