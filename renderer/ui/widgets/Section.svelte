<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A count or a summary, beside the title. */
    detail?: string | number;
    description?: string;
    open?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, detail, description, open = $bindable(true), actions, children }: Props = $props();
</script>

<section>
  <div class="heading row">
    <button type="button" class="row grow" aria-expanded={open} onclick={() => (open = !open)}>
      <span class="chevron row muted"><ChevronRight size={12} /></span>
      <span class="title">{title}</span>
      {#if detail !== undefined}<span class="muted truncate">{detail}</span>{/if}
    </button>
    {@render actions?.()}
  </div>
  {#if open}
    <div class="body stack">
      {#if description}<p class="muted">{description}</p>{/if}
      {@render children()}
    </div>
  {/if}
</section>

<style>
  section {
    flex: none;
    border-bottom: 1px solid var(--border);
  }
  section:last-child {
    border-bottom: 0;
  }
  .heading {
    gap: 2px;
    padding: 4px 8px;
  }
  button {
    height: 28px;
    border-radius: var(--radius);
  }
  .title {
    font-weight: 600;
    white-space: nowrap;
  }
  [aria-expanded='true'] .chevron {
    rotate: 90deg;
  }
  .body {
    gap: 6px;
    padding: 0 12px 14px;
  }
</style>
