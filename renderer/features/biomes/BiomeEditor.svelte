<script lang="ts">
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import { findDefiningCollection } from '@shared/project/environments/biome-definitions';
  import { ChartState } from '../climate-chart';
  import {
    ConflictList,
    Diagnostics,
    FormRow,
    Intro,
    LockNotice,
    InlineAlert,
    RangesField,
    SchemaField,
    SchemaFields,
  } from '../../components/forms';
  import { findCollectionConflicts } from '../../components/forms/conflicts';
  import ValueControl from '../../components/forms/ValueControl.svelte';
  import { formatList } from '../../workspace/formatting';
  import { Button, EmptyState, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { resolveEnvironment } from '../../workspace/pack-files';
  import type { Selection } from '../../workspace/selection';
  import {
    createBiomeForm,
    findBiomeCollectionId,
    findSubscribingEnvironment,
    listSharedParentBiomes,
    listCollectionBiomes,
    createCollectionBiomeForm,
  } from '../../components/biomes/biome-forms';
  import { BiomeCoverageState } from '../../components/biomes/biome-coverage-state.svelte';
  import { isWaterBiome } from '../../components/biomes/biome-coverage';
  import BiomeHero from './BiomeHero.svelte';
  import { EditScope } from '../../components/biomes/edit-scope.svelte';
  import { listExtendsOptions } from './extends-options';
  import GameData from './GameData.svelte';
  import ScopeSwitch from '../../components/biomes/ScopeSwitch.svelte';
  import TagsField from './TagsField.svelte';
  import AbsenceExplanation from './AbsenceExplanation.svelte';

  let { selection }: { selection: Selection } = $props();
  const workspace = useWorkspace();
  const biomeCoverage = workspace.use(BiomeCoverageState);

  const editScope = workspace.use(EditScope);
  const scope = $derived(editScope.value);

  const resolved = $derived(
    selection.collection && !selection.environment
      ? findSubscribingEnvironment(workspace, selection.collection, selection.id)
      : resolveEnvironment(workspace, selection.environment ?? workspace.environmentId),
  );
  const resolvedBiome = $derived(
    [...(resolved?.biomes ?? []), ...(resolved?.excluded ?? [])].find(({ value }) => value.id === selection.id),
  );
  const collection = $derived(
    selection.collection ??
      (resolvedBiome && findBiomeCollectionId(resolvedBiome)) ??
      (resolvedBiome ? undefined : findDefiningCollection(workspace.pack, selection.id)),
  );
  const form = $derived.by(() => {
    if (resolved && resolvedBiome && (scope !== 'collection' || !collection))
      return createBiomeForm(workspace, resolved, resolvedBiome, scope);
    const shared =
      collection && listCollectionBiomes(workspace, collection).find(({ value }) => value.id === selection.id);
    return shared ? createCollectionBiomeForm(workspace, shared, collection) : undefined;
  });
  const isShared = $derived(form?.target.layer === 'collection');
  const parentBiomes = $derived(
    isShared
      ? listSharedParentBiomes(workspace, collection!)
      : [...(resolved?.biomes ?? []), ...(resolved?.excluded ?? [])],
  );
  const overridingLayers = $derived(
    new Set(
      resolvedBiome?.contributions
        .filter(({ layer }) => isShared && layer !== 'collection')
        .map(({ layer, owner }) => `${layer} ${owner}`),
    ),
  );
  const share = $derived(
    biomeCoverage.environmentId === resolved?.entry.id ? biomeCoverage.byId.get(selection.id) : undefined,
  );

  function showOnChart(id: string): void {
    workspace.use(ChartState).revealBiome(id);
    workspace.showPanel('climate-chart');
  }
</script>

{#if form}
  {const biome = $derived(form.value)}
  <LockNotice {form} />
  <Intro>
    <BiomeHero {biome} {share} />
    <ScopeSwitch
      scope={isShared ? 'collection' : scope}
      onchange={(next) => (editScope.value = next)}
      environment={resolvedBiome && resolved?.entry}
      {collection}
    />
    {#if overridingLayers.size > 0}
      <InlineAlert severity="warning">
        Some of these values are overridden by {formatList([...overridingLayers])}, and will not change there.
      </InlineAlert>
    {/if}
    {#if resolvedBiome && resolved?.excluded.includes(resolvedBiome)}<InlineAlert>
        {resolved.entry.name} excludes this biome.
      </InlineAlert>{/if}
    {#if resolvedBiome}<ConflictList conflicts={findCollectionConflicts(resolvedBiome)} />{/if}
    <Diagnostics
      diagnostics={[['id'], ['climate']]
        .flatMap((path) => form.getDiagnostics(path))
        .filter(({ code }) => code !== 'collection-clash')}
    />
  </Intro>
  <Section title="Where it appears">
    {#snippet actions()}<Button variant="ghost" icon={ChartScatter} onclick={() => showOnChart(biome.id)}>
        Chart
      </Button>{/snippet}
    <RangesField {form} path={['climate']} over={isWaterBiome(biome) ? 'water' : 'land'} color={biome.color} />
    <SchemaField {form} path={['priority']} />
    <SchemaField {form} path={['only_where_placed']} />
    {#if share?.tiles === 0 && resolved && resolvedBiome}<AbsenceExplanation
        form={createBiomeForm(workspace, resolved, resolvedBiome, scope)}
      />{/if}
  </Section>
  <Section title="Identity">
    <SchemaFields {form} only={['name', 'color', 'description']} />
    <FormRow {form} path={['extends']}>
      {#snippet children(label)}
        <ValueControl {form} path={['extends']} {label} options={listExtendsOptions(biome.id, parentBiomes)} />
      {/snippet}
    </FormRow>
    <TagsField {form} />
  </Section>
  <Section title="Ecology">
    <SchemaFields {form} path={['flora_climax']} />
    <SchemaField {form} path={['fauna_capacity']} />
  </Section>
  <Section title="Dressing">
    <SchemaFields {form} path={['dressing']} except={['glow']} /><SchemaField
      {form}
      path={['dressing', 'glow']}
      label="Ground glow"
    />
  </Section>
  <GameData {form} />
{:else}
  <EmptyState
    icon={Hexagon}
    title="No such biome"
    description="It was deleted, or its collection is no longer subscribed to."
  />
{/if}
