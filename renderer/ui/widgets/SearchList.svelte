<!-- A search input above its results. The focus stays in the input, and the arrow keys move the active result. -->
<script lang="ts" generics="Item">
  import Search from '@lucide/svelte/icons/search';
  import { tick, type Snippet } from 'svelte';

  interface Props {
    label: string;
    placeholder: string;
    query: string;
    results: readonly Item[];
    onpick: (item: Item) => void;
    row: Snippet<[item: Item]>;
    large?: boolean;
  }

  let { label, placeholder, query = $bindable(), results, onpick, row, large }: Props = $props();
  const id = $props.id();

  let activeIndex = $state(0);

  /**
   * Focuses `input` immediately, so that no keystroke is lost. The enclosing dialog records the focus only later, so
   * the returned cleanup function restores the previously focused element.
   */
  function captureFocus(input: HTMLInputElement): () => void {
    const previouslyFocused = document.activeElement as HTMLElement | null;
    input.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === input || document.activeElement === document.body)
        previouslyFocused?.focus({ preventScroll: true });
    };
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (results.length === 0) return;
    if (!step) return onpick(results[activeIndex]);
    activeIndex = (activeIndex + step + results.length) % results.length;
    await tick();
    document.getElementById(`${id}-${activeIndex}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class={['search row', { large }]}>
  <span class="row muted"><Search size={large ? 16 : 13} /></span>
  <input
    class="grow"
    role="combobox"
    aria-label={label}
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={results.length > 0 ? `${id}-${activeIndex}` : undefined}
    {placeholder}
    spellcheck="false"
    bind:value={query}
    oninput={() => (activeIndex = 0)}
    {onkeydown}
    {@attach captureFocus}
  />
</div>
<div class={['results', { large }]} role="listbox" aria-label="Results" {id}>
  {#each results as item, index (index)}
    <button
      type="button"
      role="option"
      class="list-row"
      id="{id}-{index}"
      tabindex="-1"
      aria-selected={index === activeIndex}
      onpointermove={() => (activeIndex = index)}
      onclick={() => onpick(item)}
    >
      {@render row(item)}
    </button>
  {/each}
</div>
{#if results.length === 0}<p class="muted">Nothing matches.</p>{/if}

<style>
  .search {
    gap: 8px;
    padding: 0 14px;
    border-bottom: 1px solid var(--border);
  }
  input {
    height: 34px;
    border: 0;
    outline: none;
    background: none;
  }
  .results {
    max-height: 260px;
    padding: 6px;
    overflow-y: auto;
    scroll-padding: 6px;
  }
  p {
    padding: 8px 0 22px;
    text-align: center;
  }
  .large input {
    height: 46px;
    font-size: 14px;
  }
  .results.large {
    max-height: 400px;
  }
  .large button {
    min-height: 32px;
    font-size: var(--text-md);
  }
</style>
