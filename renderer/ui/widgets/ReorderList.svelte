<!-- A list whose rows are reordered by dragging their handle, or with the arrow keys while it has focus. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { tick, type Snippet } from 'svelte';
  import { flip } from 'svelte/animate';

  interface Props {
    label: string;
    /** The reorderable items, which must be unique. */
    items: readonly string[];
    /** Rows that are displayed after `items` and cannot be reordered. */
    others?: readonly string[];
    onmove: (from: number, to: number) => void;
    disabled?: boolean;
    row: Snippet<[item: string]>;
  }

  let { label, items, others = [], onmove, disabled, row }: Props = $props();
  let list: HTMLOListElement;
  let drag = $state<{ from: number; to: number; bottoms: number[] }>();
  let announcement = $state('');

  const displayedItems = $derived(drag ? items.toSpliced(drag.from, 1).toSpliced(drag.to, 0, items[drag.from]) : items);

  async function moveItem(from: number, to: number): Promise<void> {
    if (from === to || to < 0 || to >= items.length) return;
    announcement = `${items[from]} is now ${to + 1} of ${items.length}.`;
    onmove(from, to);
    await tick();
    list.children[to]?.querySelector('button')?.focus();
  }

  function startDrag(from: number): void {
    if (!disabled)
      drag = { from, to: from, bottoms: Array.from(list.children, (child) => child.getBoundingClientRect().bottom) };
  }

  function updateDrag({ clientY }: PointerEvent): void {
    if (drag) drag.to = Math.min(items.length - 1, drag.bottoms.filter((bottom) => bottom < clientY).length);
  }

  function endDrag(): void {
    if (drag) void moveItem(drag.from, drag.to);
    drag = undefined;
  }

  function onHandleKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    void moveItem(index, index + step);
  }
</script>

<svelte:window
  onpointermove={updateDrag}
  onpointerup={endDrag}
  onkeydown={({ key }) => key === 'Escape' && (drag = undefined)}
/>

<ol bind:this={list} aria-label={label}>
  {#each [...displayedItems, ...others] as item, index (item)}
    <li
      class={['list-row', { lifted: drag?.to === index, other: index >= items.length }]}
      animate:flip={{ duration: 120 }}
    >
      <button
        type="button"
        class="grip row"
        aria-label="Move {item}"
        data-tip="Drag, or press ↑ or ↓"
        {disabled}
        onpointerdown={() => startDrag(index)}
        onkeydown={(event) => onHandleKeyDown(event, index)}
      >
        <GripVertical size={14} />
      </button>
      {@render row(item)}
    </li>
  {/each}
</ol>
<span class="visually-hidden" aria-live="polite">{announcement}</span>

<style>
  li {
    min-height: 30px;
    padding-left: 2px;
  }
  .lifted {
    background: var(--accent-soft);
  }
  .other {
    color: var(--text-muted);
  }
  .other .grip {
    visibility: hidden;
  }
  .grip {
    align-self: stretch;
    color: var(--text-faint);
    cursor: grab;
    touch-action: none;
  }
</style>
