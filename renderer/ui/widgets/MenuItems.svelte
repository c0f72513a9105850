<!-- The rows of a drop-down menu, a context menu or a menu of the title bar. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DropdownMenu } from 'bits-ui';
  import Keys from './Keys.svelte';
  import type { MenuItem } from './types';

  let { items }: { items: MenuItem[] } = $props();

  const hasMarks = $derived(items.some((item) => item !== 'separator' && (item.icon || item.checked !== undefined)));
</script>

{#each items as item, index (index)}
  {#if item === 'separator'}
    {#if index > 0 && index < items.length - 1 && items[index - 1] !== 'separator'}<hr />{/if}
  {:else}
    <DropdownMenu.Item class="menu-item" disabled={item.disabled} textValue={item.label} onSelect={() => item.run()}>
      {#if hasMarks}
        <span class={['mark row muted', { danger: item.danger }]}>
          {#if item.checked}<Check size={14} />{:else if item.icon}<item.icon size={14} />{/if}
        </span>
      {/if}
      <span class={['label grow truncate', { danger: item.danger }]}>{item.label}</span>
      {#if item.keys}<Keys keys={item.keys} />{/if}
    </DropdownMenu.Item>
  {/if}
{/each}

<style>
  hr {
    margin: 4px -4px;
    border: 0;
    border-top: 1px solid var(--hover);
  }
  .mark {
    width: 14px;
  }
  .label {
    flex-basis: auto;
    padding-right: 16px;
  }
  .danger {
    color: var(--danger);
  }
</style>
