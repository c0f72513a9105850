<script lang="ts">
  import { getMonthIndex } from '../../components/world/calendar';
  import { Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { InspectedTile } from '../../components/world/inspection.svelte';
  import { TileHistoryQuery } from './tile-history-query.svelte';
  import HexHeader from './HexHeader.svelte';
  import HistoryChart from './HistoryChart.svelte';
  import Meter from './Meter.svelte';
  import { groupFieldSamples } from './field-samples';
  import TileExplanation from './TileExplanation.svelte';
  import YearChart from './YearChart.svelte';

  let { hex }: { hex: InspectedTile } = $props();

  const { report, environment } = $derived(hex);
  const history = new TileHistoryQuery(useWorkspace().host, () => hex);
  const groups = $derived(groupFieldSamples(report, environment.climate));
  const herds = $derived(
    report.herds.map((herd) => ({ ...herd, name: environment.species.find(({ id }) => id === herd.species)?.name })),
  );
  /** Köppen classes are defined for Earth, so they are omitted unless the freezing point is that of water. */
  const koppen = $derived(
    environment.climate.freezing_point_c === 0 ? `${report.climate.koppen} · ${report.climate.koppenName}` : undefined,
  );
  let chartedField = $state('temperature');
  let isHistoryOpen = $state(true);
  let historyElement: HTMLElement;

  function showFieldHistory(field: string): void {
    chartedField = field;
    isHistoryOpen = true;
    historyElement.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }
</script>

<HexHeader {...hex} />
<TileExplanation {...hex} />
{#if environment.hasClimate}
  <Section title="Usual year" detail={koppen}>
    <YearChart climate={report.climate} month={getMonthIndex(report.turn, environment.climate.turns_per_year)} />
  </Section>
{/if}
<div class="history" bind:this={historyElement}>
  <Section title="History" bind:open={isHistoryOpen}>
    <HistoryChart history={history.value} {groups} climate={environment.climate} bind:chartedField />
  </Section>
</div>
{#each groups as { title, readings } (title)}
  <Section {title}>
    <ul>
      {#each readings as { field, text, level } (field.name)}
        <li>
          <Meter
            label={field.label}
            {text}
            {level}
            tip={field.description}
            isSelected={field.name === chartedField}
            onclick={() => showFieldHistory(field.name)}
          />
        </li>
      {/each}
      {#if title === 'Wildlife'}
        {#each herds as { name, animals, stage }, index (index)}
          <li><Meter label="{name} herd, {stage}" text={animals.toLocaleString('en-US')} /></li>
        {/each}
      {/if}
    </ul>
  </Section>
{/each}

<style>
  .history {
    flex: none;
    border-bottom: 1px solid var(--border);
  }
</style>
