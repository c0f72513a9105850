<script lang="ts">
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import Link from '@lucide/svelte/icons/link-2';
  import Scan from '@lucide/svelte/icons/scan';
  import Target from '@lucide/svelte/icons/target';
  import { analyseCoverage, type Medium } from '@shared/authoring/checks/environments/coverage';
  import { formatRange } from '@shared/engine/classification/descriptions';
  import { getFieldUnit } from '@shared/content/fields/field';
  import { describeField } from '@shared/content/fields/field-table';
  import { findBiomeCollectionId } from '../../components/biomes/biome-forms';
  import { BiomeCoverageState } from '../../components/biomes/biome-coverage-state.svelte';
  import { EditScope } from '../../components/biomes/edit-scope.svelte';
  import ScopeSwitch from '../../components/biomes/ScopeSwitch.svelte';
  import { InlineAlert, listReferenceOptions, Picker } from '../../components/forms';
  import { formatList, formatPercent } from '../../workspace/formatting';
  import { addCoverageGoal } from '../goals';
  import { Button, EmptyState, IconButton, Segmented, Select, type Option } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getPackFilePath } from '../../workspace/pack-files';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { ChartState } from './chart-state.svelte';
  import Plot from './Plot.svelte';

  const workspace = useWorkspace();
  const [chart, world, biomeCoverage] = [
    workspace.use(ChartState),
    workspace.use(WorldState),
    workspace.use(BiomeCoverageState),
  ];

  const scope = workspace.use(EditScope);

  const MEDIA: Option<Medium>[] = [
    { value: 'land', label: 'Land' },
    { value: 'water', label: 'Water' },
  ];

  const resolved = $derived(workspace.environment);
  const traced = $derived(resolved?.biomes.find(({ value }) => value === chart.selectedBiome));
  const { gaps, hidden } = $derived(analyseCoverage(resolved!.environment, [chart.medium]));
  const fields = $derived.by(() => {
    const used = new Set(chart.biomes.flatMap(({ climate }) => Object.keys(climate)));
    return listReferenceOptions(workspace, 'field')
      .filter(({ value }) => used.has(value) || chart.fields.includes(value) || world.fieldNames.includes(value))
      .map(({ value, label }) => ({
        value,
        label: [label, getFieldUnit(describeField(value))].filter(Boolean).join(', '),
      }))
      .sort((a, b) => Number(used.has(b.value)) - Number(used.has(a.value)));
  });
  const formatBiomeFraction = (id: string): string => formatPercent(biomeCoverage.byId.get(id)?.share ?? 0);
</script>

{#if resolved && resolved.biomes.length > 0}
  {const { environment, entry } = $derived(resolved)}
  <div class="toolbar">
    <Segmented label="Hexes" value={chart.medium} options={MEDIA} onchange={(next) => (chart.medium = next)} />
    <span class="grow"></span>
    <IconButton
      icon={Link}
      label="Move the neighbours' edges too"
      pressed={chart.movesNeighbours}
      onclick={() => (chart.movesNeighbours = !chart.movesNeighbours)}
    />
    <IconButton
      icon={Scan}
      label="Fit the axes to this world"
      pressed={chart.fitsWorld}
      onclick={() => (chart.fitsWorld = !chart.fitsWorld)}
    />
  </div>
  <div class="body stack">
    <div class="row">
      <Select
        label="Upward axis"
        value={chart.fields[1]}
        options={fields}
        onchange={(name) => chart.setAxisField(1, name)}
      />
      <span class="muted">by</span>
      <Select
        label="Rightward axis"
        value={chart.fields[0]}
        options={fields}
        onchange={(name) => chart.setAxisField(0, name)}
      />
    </div>
    <Plot {gaps} />
    <div class="row">
      <Picker
        label="Biome on the chart"
        placeholder="Click a biome, or a hex on the map"
        value={chart.selectedBiome?.id ?? ''}
        options={chart.biomes.map(({ id, name, color }) => ({
          value: id,
          label: name,
          color,
          detail: formatBiomeFraction(id),
        }))}
        onpick={(id) => chart.revealBiome(id)}
      />
      {#if traced}
        <span class="numeric" data-tip="Its share of the {chart.medium}">{formatBiomeFraction(traced.value.id)}</span>
        {#if getPackFilePath(workspace, 'goals')}<IconButton
            icon={Target}
            label="Pin this share as a goal"
            onclick={() => addCoverageGoal(workspace, traced.value)}
          />{/if}
        <Button onclick={() => workspace.select({ kind: 'biome', id: traced.value.id, environment: entry.id })}>
          Edit
        </Button>
      {/if}
    </div>
    {#if traced}
      {const collection = $derived(findBiomeCollectionId(traced))}
      {#if chart.unplottedFields.length > 0}
        <p class="others row muted">
          Also limited by
          {#each chart.unplottedFields as key (key)}
            <button
              type="button"
              class="link"
              data-tip="Put it on the upward axis"
              onclick={() => chart.setAxisField(1, key)}
            >
              {describeField(key).label.toLowerCase()}
            </button>
          {/each}
        </p>
      {/if}
      <ScopeSwitch
        scope={scope.value === 'collection' && !collection ? 'environment' : scope.value}
        onchange={(next) => (scope.value = next)}
        environment={entry}
        {collection}
      />
      <p class="caption">Drag an edge and the map follows. Hold Alt to leave its neighbours where they are.</p>
    {:else}
      <p class="caption">Each dot is a hex. Drag across the chart to light those hexes on the map.</p>
    {/if}
    {#each gaps as { ranges }, index (index)}
      {const bounds = $derived(
        Object.entries(ranges).map(
          ([key, range]) => `${describeField(key).label.toLowerCase()} ${formatRange(key, range, environment)}`,
        ),
      )}
      <InlineAlert severity="warning">No biome covers {formatList(bounds) || `the ${chart.medium}`}.</InlineAlert>
    {/each}
    {#if hidden.length > 0}
      <InlineAlert severity="warning">
        {formatList(hidden.map(({ biome }) => environment.biomes[biome].name))} can never appear, in any world.
      </InlineAlert>
    {/if}
  </div>
{:else}
  <EmptyState
    icon={ChartScatter}
    title="No biomes to chart"
    description="Give the environment a biome, and its ranges appear here."
  />
{/if}

<style>
  .body {
    padding: 10px 12px;
    overflow-y: auto;
  }
  .others {
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .caption {
    font-weight: 400;
  }
</style>
