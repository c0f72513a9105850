<script lang="ts">
  import { summarizePlaytest } from '@shared/authoring/playtests/playtest-summary';
  import { ChronicleState } from '../chronicle';
  import TileMap from '../../components/world/TileMap.svelte';
  import { Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { renderHistoryImage, computeMovingAverage, createComparisonRows } from './comparison';
  import LensHistories from './LensHistories.svelte';
  import { getPlayerColor, PlaytestState } from '../../components/playtests/playtest-state.svelte';
  import PlaytestPicker from '../../components/playtests/PlaytestPicker.svelte';
  import PlaytestStatus from '../../components/playtests/PlaytestStatus.svelte';
  import TurnChart from './TurnChart.svelte';

  const workspace = useWorkspace();
  const playtests = workspace.use(PlaytestState);

  // A panel in an inactive tab stays mounted, with zero width.
  let width = $state(0);
  const isVisible = $derived(width > 0);
  $effect(() => (isVisible ? playtests.watch() : undefined));
</script>

<div class="toolbar" bind:clientWidth={width}>
  <PlaytestPicker />
  <span class="grow truncate muted">{playtests.outcome?.playtest.description}</span>
</div>
{#if playtests.outcome}
  {const { run, playtest, rules } = $derived(playtests.outcome)}
  {const reports = $derived(run.players.map(({ report }) => report))}
  {const verdict = $derived(summarizePlaytest(reports, rules.lenses))}
  {const colors = $derived(playtest.players.map(getPlayerColor))}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="results" tabindex="0" role="region" aria-label="Results">
    {#if verdict.length > 0}<p class="verdict"><strong>{verdict[0]}</strong> {verdict.slice(1).join(' ')}</p>{/if}
    <table class="numeric" aria-label="Strategies side by side">
      <thead>
        <tr>
          <td></td>
          {#each run.players as player, index (index)}
            {const { id } = $derived(player.report)}
            <th scope="col">
              <button
                type="button"
                data-tip="Open the Chronicle of {id}"
                onclick={() => workspace.use(ChronicleState).open(id)}
              >
                <TileMap label="Where {id} has been" {...renderHistoryImage(run, player, colors[index])} />
                <span class="row"><Swatch color={colors[index]} /><span class="truncate">{id}</span></span>
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each createComparisonRows(reports) as { label, cells } (label)}
          <tr>
            <th scope="row" class="muted">{label}</th>
            {#each cells as { text, isBest }, index (index)}<td class={{ isBest }}>{text}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="stack charts">
      <TurnChart
        title="Hexes known"
        turns={playtest.turns}
        series={run.players.map(({ turns }, index) => ({
          color: colors[index],
          points: turns.map(({ tilesKnown }, turnIndex) => [turnIndex + 1, tilesKnown]),
        }))}
      />
      {#if reports.some(({ forecast }) => forecast.error !== null)}
        <TurnChart
          title="Forecast error, {reports[0].forecast.unit} (dashed: “no change”)"
          turns={playtest.turns}
          series={reports.flatMap(({ forecast }, index) =>
            (['error', 'persistence_error'] as const).map((key) => ({
              color: colors[index],
              dashed: key !== 'error',
              points: computeMovingAverage(
                forecast.by_turn.map((it) => [it.turn, it[key]]),
                run.shape.turnsPerYear,
              ),
            })),
          )}
        />
      {:else}
        <p class="muted">No player has the records for a forecast.</p>
      {/if}
    </div>
    <div class="lenses"><LensHistories lenses={rules.lenses} {reports} {colors} turns={playtest.turns} /></div>
  </div>
{:else}
  <PlaytestStatus />
{/if}

<style>
  .results {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: start;
    align-content: start;
    gap: 16px 24px;
    min-height: 0;
    padding: 10px 14px;
    overflow: auto;
  }
  .charts,
  .lenses {
    flex: 1 1 230px;
    min-width: 0;
  }
  .verdict {
    flex: 1 1 100%;
    margin-bottom: -6px;
    color: var(--text-muted);
  }
  strong {
    color: var(--text);
    font-weight: 600;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 0 4px 8px;
    font-weight: 400;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--border);
  }
  th[scope='row'] {
    padding-left: 0;
  }
  button {
    display: grid;
    gap: 5px;
    width: 116px;
    font-weight: 600;
  }
  .isBest {
    color: var(--success);
    font-weight: 600;
  }
</style>
