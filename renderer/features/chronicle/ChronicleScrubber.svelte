<!--
  A slider from turn 1 to the current turn, drawn over a chart of the number of tiles that the player has observed.
-->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { area } from 'd3-shape';
  import { formatList } from '../../workspace/formatting';
  import { LensState } from '../lenses';
  import { useWorkspace } from '../../workspace/context';
  import { ChronicleState } from './chronicle-state.svelte';

  const workspace = useWorkspace();
  const chronicle = workspace.use(ChronicleState);
  const lenses = workspace.use(LensState);

  const { present, turn } = $derived(chronicle);
  const player = $derived(chronicle.player!);
  const x = $derived(scaleLinear([1, Math.max(2, present)], [0, 100]));
  const knownTileCounts = $derived(player.turns.slice(0, present).map(({ tilesKnown }) => tilesKnown));
  const areaPath = $derived(
    area<number>(
      (_, index) => x(index + 1),
      1,
      (count) => 1 - count / knownTileCounts.at(-1)!,
    )(knownTileCounts),
  );

  const unlocks = $derived.by(() => {
    const getUnlockTurn = (id: string): number => player.report.lenses[id]?.unlocked_turn ?? 1;
    const turns = new Set(
      lenses.lenses.map(({ id }) => getUnlockTurn(id)).filter((unlockTurn) => unlockTurn > 1 && unlockTurn <= present),
    );
    return [...turns].map((unlockTurn) => ({
      unlockTurn,
      label: `Turn ${unlockTurn} unlocks ${formatList(lenses.lenses.filter(({ id }) => getUnlockTurn(id) === unlockTurn).map(({ name }) => name))}`,
    }));
  });
</script>

<div class="scrubber" style:--color={player.color}>
  <div class="marks">
    {#each unlocks as { unlockTurn, label } (unlockTurn)}
      <button
        type="button"
        style:left="{x(unlockTurn)}%"
        aria-label={label}
        data-tip={label}
        onclick={() => chronicle.seek(unlockTurn)}
      ></button>
    {/each}
  </div>
  <div class="track">
    <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><path d={areaPath} opacity="0.15" /></svg>
    <svg
      viewBox="0 0 100 1"
      preserveAspectRatio="none"
      aria-hidden="true"
      style:clip-path="inset(0 {100 - x(turn)}% 0 0)"
    >
      <path d={areaPath} opacity="0.5" />
    </svg>
    <input
      type="range"
      aria-label="Chronicle turn"
      min="1"
      max={present}
      value={turn}
      oninput={(event) => chronicle.seek(event.currentTarget.valueAsNumber)}
    />
  </div>
  <div class="marks caption numeric">
    {#each new Set([1, ...x.ticks(8).filter(Number.isInteger)]) as tick (tick)}<span style:left="{x(tick)}%">
        {tick}
      </span>{/each}
  </div>
</div>

<style>
  .scrubber {
    flex: 1;
    min-width: 0;
    padding: 0 10px;
  }
  .marks,
  .track {
    position: relative;
    height: 14px;
  }
  .marks > * {
    position: absolute;
    translate: -50%;
  }
  button {
    top: 1px;
    width: 8px;
    height: 8px;
    border-radius: 1px;
    background: var(--accent);
    rotate: 45deg;
  }
  .track {
    height: 30px;
    border-radius: 4px;
    background: var(--surface-2);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 4px;
    fill: var(--color);
  }
  input {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    margin: 0;
    background: none;
    appearance: none;
    cursor: ew-resize;
  }
  input::-webkit-slider-thumb {
    width: 4px;
    height: 34px;
    border-radius: 2px;
    background: var(--text);
    appearance: none;
  }
</style>
