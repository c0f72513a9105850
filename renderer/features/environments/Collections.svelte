<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Manifest } from '@shared/project/environments/environment-entry';
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { toCollectionId } from '@shared/content/file-kinds/project-paths';
  import { promptNewCollection } from '../biomes';
  import { ConflictList, OrderedChoice, type Form } from '../../components/forms';
  import { findCollectionConflicts } from '../../components/forms/conflicts';
  import { Button, Section, Swatch } from '../../ui/widgets';

  let { form, resolved }: { form: Form<Manifest>; resolved: ResolvedEnvironment } = $props();

  const MAX_SWATCHES = 8;

  const { workspace } = $derived(form);
  const collections = $derived(new Map(workspace.project.collections.map((collection) => [collection.id, collection])));
  const getPalette = (file: string): string[] =>
    (workspace.project.index.get(file)?.entries ?? [])
      .slice(0, MAX_SWATCHES)
      .map(({ value }) => String(value.color ?? 'var(--surface-3)'));
</script>

<Section
  title="Collections"
  detail="{resolved.entry.collections.length} of {collections.size}"
  description="Where two define the same biome, the lower one wins."
>
  {#snippet actions()}
    <Button variant="ghost" icon={Plus} onclick={() => promptNewCollection(workspace, form)}>New collection</Button>
  {/snippet}
  <OrderedChoice
    {form}
    path={['subscribes']}
    label="Collections"
    normalizeId={toCollectionId}
    choices={new Map([...collections].map(([id, { name }]) => [id, name]))}
  >
    {#snippet row(id)}
      {const collection = $derived(collections.get(id))}
      {#if collection}
        <button
          type="button"
          class="row grow"
          data-tip={collection.description}
          onclick={() => workspace.select({ kind: 'collection', id })}
        >
          <span class="grow truncate">{collection.name}</span>
          <span class={['colours row', { off: !resolved.entry.collections.includes(id) }]}>
            {#each getPalette(collection.file) as color, index (index)}<Swatch {color} size={13} />{/each}
          </span>
          <span class="count caption numeric">{collection.biomeIds.length}</span>
        </button>
      {:else}
        <span class="grow truncate">{id}</span><span class="badge">missing</span>
      {/if}
    {/snippet}
  </OrderedChoice>
  <ConflictList conflicts={resolved.biomes.flatMap(findCollectionConflicts)} />
</Section>

<style>
  button {
    align-self: stretch;
  }
  .colours {
    gap: 1px;
  }
  .off {
    opacity: 0.35;
  }
  .count {
    min-width: 16px;
    text-align: right;
  }
</style>
