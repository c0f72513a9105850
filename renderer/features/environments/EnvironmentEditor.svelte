<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import type { Traced } from '@shared/project/files/traced';
  import { EntityCards, Intro, LockNotice, InlineAlert, SchemaFields } from '../../components/forms';
  import { formatCount } from '../../workspace/formatting';
  import { EmptyState, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getEnvironmentFilePath, resolveEnvironment } from '../../workspace/pack-files';
  import type { Selection } from '../../workspace/selection';
  import { WorldState } from '../../components/world/world-state.svelte';
  import TargetStatus from './TargetStatus.svelte';
  import ClimateParams from './ClimateParams.svelte';
  import ClimateSpec from './ClimateSpec.svelte';
  import Overview from './Overview.svelte';
  import TerrainFractions from './TerrainFractions.svelte';

  let { selection }: { selection: Selection } = $props();
  const workspace = useWorkspace();
  const world = workspace.use(WorldState);

  const { section } = $derived(selection);
  const resolved = $derived(resolveEnvironment(workspace, selection.id));
  const isDisplayed = $derived(resolved?.entry.id === workspace.environment?.entry.id);

  const createCardProps = <Entity,>(
    entities: Traced<Entity>[],
    stem: string,
  ): { entities: Traced<Entity>[]; file: string; layer: 'environment' } => ({
    entities,
    file: getEnvironmentFilePath(resolved!.entry, stem),
    layer: 'environment',
  });
</script>

{#if !resolved}
  <EmptyState icon={Globe} title="No such environment" description="It was renamed or deleted." />
{:else}
  {const { id, name } = $derived(resolved.entry)}
  {#if !isDisplayed}
    <Intro>
      <InlineAlert>
        <p>
          The map shows another environment. <button
            type="button"
            class="link"
            onclick={() => workspace.showEnvironment(id)}
          >
            Show {name}
          </button>
        </p>
      </InlineAlert>
    </Intro>
  {/if}
  <!--
    The lock notice is omitted for the climate sections of a standalone mod, because the mod can override them in its
    pack.
  -->
  {#if workspace.bases.length === 0 || (section !== 'climate_params' && section !== 'climate_spec')}
    <LockNotice file={getEnvironmentFilePath(resolved.entry, 'manifest')} />
  {/if}
  {#if section === 'climate_params'}
    <ClimateParams {resolved} />
  {:else if section === 'climate_spec'}
    <ClimateSpec {resolved} />
  {:else if section === 'terrain_fractions'}
    <TerrainFractions {resolved} />
  {:else if section === 'placement_rules'}
    <Section
      title="Placement rules"
      description="They put biomes and portals on chosen sites, after the climate has had its say."
    >
      <EntityCards {...createCardProps(resolved.placementRules, 'generation/placement_rules')} noun="rule">
        {#snippet summary(rule)}{rule.biome ?? rule.portal}{/snippet}
        {#snippet body(form)}
          <TargetStatus
            environment={id}
            name={form.value.id}
            shortfallReason="Too few hexes fit its ranges, tags and spacing."
          />
          <SchemaFields {form} />
        {/snippet}
      </EntityCards>
    </Section>
  {:else if section === 'substrates'}
    <Section
      title="Substrates"
      description="The rock and soil under the biomes. The first that matches a hex lies there."
    >
      <EntityCards {...createCardProps(resolved.substrates, section)} noun="substrate" />
    </Section>
  {:else if section === 'runtime_biomes'}
    <Section
      title="Covers"
      description="Runtime biomes such as ice and snow, which come and go over a biome that is remembered."
    >
      <EntityCards {...createCardProps(resolved.runtimeBiomes, section)} noun="cover" />
    </Section>
  {:else if section === 'species'}
    <Section title="Species" description="The animals that roam this environment.">
      <EntityCards {...createCardProps(resolved.species, section)} noun="species">
        {#snippet summary(species)}
          {const animals = $derived(isDisplayed ? world.statistics?.populations[species.id] : undefined)}
          {animals === undefined ? '' : formatCount(Math.round(animals), 'animal')}
        {/snippet}
      </EntityCards>
    </Section>
  {:else}
    <Overview {resolved} />
  {/if}
{/if}
