<script lang="ts">
  import { Dialog } from 'bits-ui';
  import { Keys, SearchList, Swatch, type DialogProps } from '../../ui/widgets';
  import { createSearchFunction } from '../../ui/widgets/search';
  import type { PaletteEntry } from './palette-entry';

  interface Props extends DialogProps<PaletteEntry> {
    entities: PaletteEntry[];
    commands: PaletteEntry[];
    /** The initial query. A leading `>` searches commands only. */
    query: string;
  }

  let { entities, commands, query: initialQuery, onclose }: Props = $props();

  const MAX_RESULT_COUNT = 60;

  let query = $derived(initialQuery);
  const searchCommands = $derived(createSearchFunction(commands));
  const searchAll = $derived(createSearchFunction([...entities, ...commands]));
  const found = $derived(query.startsWith('>') ? searchCommands(query.slice(1)) : searchAll(query));
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <Dialog.Portal>
    <Dialog.Overlay class="scrim" style="opacity: 0.5" />
    <Dialog.Content class="floating palette" aria-label="Search">
      <SearchList
        large
        label="Search"
        placeholder="Find a biome, lens, file or command…"
        bind:query
        results={found.slice(0, MAX_RESULT_COUNT)}
        onpick={onclose}
      >
        {#snippet row(entry)}
          <span class="mark row muted">
            {#if entry.color}<Swatch color={entry.color} size={13} />{:else if entry.icon}<entry.icon size={14} />{/if}
          </span>
          <span class="truncate">{entry.label}</span>
          <span class="grow truncate muted">{entry.detail}</span>
          {#if entry.keys}<Keys keys={entry.keys} />{/if}
        {/snippet}
      </SearchList>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.palette) {
    position: fixed;
    top: 12vh;
    left: calc(50% - 290px);
    z-index: 1000;
    width: 580px;
  }
  .mark {
    justify-content: center;
    width: 16px;
  }
  .grow.muted {
    font-size: var(--text-sm);
  }
</style>
