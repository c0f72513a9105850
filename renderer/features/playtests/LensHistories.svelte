<!-- Shows, for each lens and player, the number of recorded turns and the turn on which the lens unlocks. -->
<script lang="ts">
  import type { Lens } from '@shared/content/schemas/lens-schema';
  import type { LensReport, PlayerReport } from '@shared/authoring/playtests/run-playtest';
  import { formatCount } from '../../workspace/formatting';

  let {
    lenses,
    reports,
    colors,
    turns,
  }: { lenses: readonly Lens[]; reports: PlayerReport[]; colors: string[]; turns: number } = $props();

  const differsBetweenPlayers = ({ id }: Lens): boolean =>
    new Set(reports.map((report) => JSON.stringify(report.lenses[id]))).size > 1;
  const unlockedLenses = $derived(
    lenses
      .filter(({ id }) => reports.some((report) => report.lenses[id].unlocked_turn !== null))
      .toSorted((a, b) => +differsBetweenPlayers(b) - +differsBetweenPlayers(a)),
  );

  const formatLensReport = (player: string, { history_turns, unlocked_turn }: LensReport): string =>
    `${player}: ${formatCount(history_turns, 'turn')} of history, ${unlocked_turn === null ? 'never unlocked' : `unlocked on turn ${unlocked_turn}`}`;
</script>

<div class="histories" role="group" aria-label="Turns of history">
  <span class="caption heading">Turns of history <span class="row"><i></i> Lens opens</span></span>
  {#each unlockedLenses as lens (lens.id)}
    <span class="truncate">{lens.name}</span>
    <div>
      {#each reports as { id, lenses: byLens }, index (id)}
        {const report = $derived(byLens[lens.id])}
        <div
          class="line"
          role="img"
          aria-label="{lens.name}, {formatLensReport(id, report)}"
          data-tip={formatLensReport(id, report)}
        >
          <div class="track">
            <span
              class={{ locked: report.unlocked_turn === null }}
              style:width="{(100 * report.history_turns) / turns}%"
              style:background={colors[index]}
            ></span>
            {#if report.unlocked_turn !== null}<i style:left="{(100 * (report.unlocked_turn - 1)) / turns}%"></i>{/if}
          </div>
          <span class="numeric muted">{report.history_turns}</span>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .histories {
    display: grid;
    grid-template-columns: minmax(0, auto) minmax(90px, 1fr);
    align-content: start;
    align-items: center;
    gap: 5px 10px;
  }
  .heading {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
  }
  .line {
    display: grid;
    grid-template-columns: 1fr 26px;
    align-items: center;
    font-size: 10px;
    line-height: 10px;
    text-align: right;
  }
  .track {
    position: relative;
    height: 5px;
    border-radius: 3px;
    background: var(--surface-2);
  }
  .track span {
    position: absolute;
    inset: 0 0 0 auto;
    border-radius: 3px;
  }
  .locked {
    opacity: 0.3;
  }
  i {
    display: inline-block;
    width: 7px;
    height: 7px;
    background: var(--text);
    box-shadow: 0 0 0 1px var(--surface-1);
    rotate: 45deg;
  }
  .track i {
    position: absolute;
    top: -1px;
    translate: -3px;
  }
</style>
