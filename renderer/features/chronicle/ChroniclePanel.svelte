<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import X from '@lucide/svelte/icons/x';
  import { describeEvent } from '@shared/content/worlds/event-kinds';
  import { onDestroy } from 'svelte';
  import { formatCount } from '../../workspace/formatting';
  import { getPlayerColor, PlaytestState } from '../../components/playtests/playtest-state.svelte';
  import PlaytestPicker from '../../components/playtests/PlaytestPicker.svelte';
  import PlaytestStatus from '../../components/playtests/PlaytestStatus.svelte';
  import { Button, IconButton, NumberInput, Segmented, Select } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { ChronicleState } from './chronicle-state.svelte';
  import ChronicleScrubber from './ChronicleScrubber.svelte';

  const workspace = useWorkspace();
  const chronicle = workspace.use(ChronicleState);
  const playtests = workspace.use(PlaytestState);
  onDestroy(() => chronicle.close());

  const MODES = [
    { value: 'observation', label: 'Observation View' },
    { value: 'latest', label: 'Latest Known' },
  ] as const;

  const { player: hero, page, turn, present } = $derived(chronicle);
  const events = $derived([...new Set(page?.frame.events.map(({ kind }) => describeEvent(kind).label))].join(', '));
</script>

{#if !chronicle.isOpen}
  <div class="row closed">
    <span class="muted">
      The world as one player remembers it: only what scouts saw, through the lenses that research opened.
    </span>
    <Button variant="primary" icon={ScrollText} onclick={() => chronicle.open()}>Open the Chronicle</Button>
  </div>
{:else}
  <div class="toolbar">
    <PlaytestPicker />
    {#if hero && playtests.outcome}
      <Select
        label="Player"
        width="112px"
        value={hero.id}
        options={playtests.outcome.playtest.players.map((player, index) => ({
          value: player.id,
          label: player.id,
          color: getPlayerColor(player, index),
        }))}
        onchange={(id) => (chronicle.playerId = id)}
      />
      <Segmented
        label="Viewing mode"
        value={chronicle.mode}
        options={MODES}
        onchange={(mode) => (chronicle.mode = mode)}
      />
    {/if}
    <span class="grow"></span>
    <IconButton icon={Columns} label="Compare strategies" onclick={() => workspace.runCommand('playtest.compare')} />
    <IconButton icon={X} label="Close the Chronicle" onclick={() => chronicle.close()} />
  </div>
  {#if hero}
    <div class="row timeline">
      <IconButton
        icon={chronicle.isReplaying ? Pause : Play}
        label={chronicle.isReplaying ? 'Pause the replay' : 'Replay'}
        onclick={() => chronicle.toggleReplay()}
      />
      <div class="readout numeric">
        <strong>Turn {turn}</strong>
        <span class="caption truncate">{formatCount(hero.turns[turn - 1].tilesKnown, 'hex', 'hexes')} known</span>
        <span class="caption truncate" data-tip={events || undefined}>{events || 'No events seen'}</span>
      </div>
      <ChronicleScrubber />
      <div class="present" data-tip="The turn that the game has reached. It decides which lenses are unlocked.">
        <span class="caption">Current turn</span>
        <NumberInput
          label="Current turn"
          integer
          min={1}
          max={chronicle.lastTurn}
          value={present}
          onchange={(next) => chronicle.setCurrentTurn(next)}
        />
      </div>
    </div>
  {:else}
    <PlaytestStatus />
  {/if}
{/if}

<style>
  .closed {
    flex: 1;
    justify-content: center;
    gap: 12px;
    padding: 12px 20px;
  }
  .timeline {
    flex: 1;
    gap: 8px;
    padding: 2px 12px 2px 8px;
  }
  .readout,
  .present {
    display: flex;
    flex: none;
    flex-direction: column;
  }
  .readout {
    width: 124px;
  }
  .present {
    gap: 2px;
    width: 72px;
  }
  strong {
    font-size: var(--text-lg);
    font-weight: 600;
  }
</style>
