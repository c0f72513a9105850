<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import Plus from '@lucide/svelte/icons/plus';
  import { toCollectionId, getCollectionPath } from '@shared/content/file-kinds/project-paths';
  import Type from 'typebox';
  import { createManifestForm } from '../../components/forms/environment-forms';
  import { createFileForm, Intro, LockNotice, SchemaFields } from '../../components/forms';
  import { Button, Checkbox, EmptyState, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import type { EnvironmentEntry } from '@shared/project/environments/environment-entry';
  import { listCollectionBiomes } from '../../components/biomes/biome-forms';
  import BiomeList from './BiomeList.svelte';
  import { promptNewBiome } from './new-biome';

  let { selection }: { selection: Selection } = $props();
  const workspace = useWorkspace();

  const HEADER_SCHEMA = Type.Object({
    name: Type.Optional(Type.String({ description: 'The name that people see.' })),
    description: Type.Optional(Type.String({ description: 'What these biomes have in common.', widget: 'multiline' })),
  });

  const { id } = $derived(selection);
  const collection = $derived(workspace.project.collections.find((candidate) => candidate.id === id));
  const biomes = $derived(listCollectionBiomes(workspace, id));

  function setSubscribed(entry: EnvironmentEntry, on: boolean): void {
    const form = createManifestForm(workspace, entry);
    if (on) form.append(['subscribes'], id);
    else form.remove(['subscribes', form.value.subscribes.map(toCollectionId).indexOf(id)]);
  }
</script>

{#if collection}
  <LockNotice file={getCollectionPath(id)} />
  <!-- A collection file whose root is an array has no `name` or `description` key. -->
  {#if !Array.isArray(workspace.project.index.get(collection.file)?.document.value)}<Intro>
      <SchemaFields form={createFileForm(workspace, collection.file, 'collection', collection.name, HEADER_SCHEMA)} />
    </Intro>{/if}
  <Section title="Biomes" detail={biomes.length}>
    {#snippet actions()}
      <Button variant="ghost" icon={Plus} onclick={() => promptNewBiome(workspace, getCollectionPath(id))}>
        New biome
      </Button>
    {/snippet}
    <BiomeList
      {biomes}
      measured={!!workspace.environment?.entry.collections.includes(id)}
      onopen={(biome) => workspace.select({ kind: 'biome', id: biome, collection: id })}
    />
    {#if biomes.length === 0}<p class="muted">No biomes yet.</p>{/if}
  </Section>
  <Section title="Used by" description="A change to this collection reaches every environment that is ticked.">
    {#each workspace.pack.environments as entry (entry.directory)}
      <Checkbox
        label={entry.name}
        disabled={createManifestForm(workspace, entry).readOnly}
        value={entry.collections.includes(id)}
        onchange={(on) => setSubscribed(entry, on)}
      />
    {/each}
  </Section>
{:else}
  <EmptyState icon={Library} title="No such collection" description="It was renamed or deleted." />
{/if}
