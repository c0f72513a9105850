<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { Button, Dialog, Segmented, Swatch, type DialogProps } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { Library, type LibraryItem } from './library';

  let { library: resources, onclose }: { library: Map<string, string> } & DialogProps = $props();

  const KIND_OPTIONS = [
    { value: 'environment', label: 'Environments' },
    { value: 'collection', label: 'Biome collections' },
    { value: 'lens-category', label: 'Lenses' },
  ];

  const workspace = useWorkspace();
  const library = $derived(new Library(resources, workspace.project, workspace.pack));
  const items = $derived(library.items.toSorted((a, b) => Number(a.isPresent) - Number(b.isPresent)));

  let selectedKind = $state('environment');
  let selectedItems = $state.raw<LibraryItem[]>([]);

  const toggleItem = (item: LibraryItem): unknown =>
    (selectedItems = selectedItems.includes(item)
      ? selectedItems.filter((other) => other !== item)
      : [...selectedItems, item]);

  function addSelectedItems(): void {
    const [{ kind, id }] = selectedItems;
    workspace.apply(library.createAddEdit(selectedItems));
    if (kind !== 'lens-category') workspace.select({ kind, id });
    onclose();
  }
</script>

<Dialog
  title="Add from library"
  description="What you add is copied into the project with all that it needs, and is then yours to change."
  width="680px"
  {onclose}
  onsubmit={addSelectedItems}
>
  <Segmented label="Kind" value={selectedKind} options={KIND_OPTIONS} onchange={(next) => (selectedKind = next)} />
  <div class="shelf">
    {#each items.filter(({ kind }) => kind === selectedKind) as item (item.id)}
      <button
        type="button"
        class="card stack"
        aria-pressed={selectedItems.includes(item)}
        disabled={item.isPresent}
        onclick={() => toggleItem(item)}
      >
        <span class="row">
          <strong class="grow truncate">{item.name}</strong>
          {#if item.isPresent}<span class="badge">In the project</span>{:else if selectedItems.includes(item)}<Check
              size={14}
              color="var(--accent)"
            />{/if}
        </span>
        <span class="grow muted">{item.description}</span>
        <span class="colors">
          {#each item.colors as color, index (index)}<Swatch {color} size={14} />{/each}
        </span>
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={selectedItems.length === 0}>
      Add{selectedItems.length > 1 ? ` ${selectedItems.length}` : ''}
    </Button>
  {/snippet}
</Dialog>

<style>
  .shelf {
    display: grid;
    grid-auto-rows: min-content;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    height: 400px;
    overflow-y: auto;
  }
  button {
    gap: 4px;
    border-color: var(--border-strong);
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button[aria-pressed='true']:enabled {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  strong {
    font-weight: 600;
  }
  strong::first-letter {
    text-transform: uppercase;
  }
  .colors {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    margin-top: 4px;
  }
</style>
