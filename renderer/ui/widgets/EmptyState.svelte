<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './types';

  interface Props {
    icon: Icon;
    title: string;
    description?: string;
    /** Action buttons, displayed below the description. */
    children?: Snippet;
  }

  let { icon: Glyph, title, description, children }: Props = $props();
</script>

<div class="empty">
  <span class="glyph row muted"><Glyph size={18} /></span>
  <strong>{title}</strong>
  {#if description}<p class="muted">{description}</p>{/if}
  {#if children}<div class="actions row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 3px;
    padding: 12px 20px;
    text-align: center;
  }
  .glyph {
    margin-bottom: 6px;
    padding: 8px;
    border-radius: var(--radius-lg);
    background: var(--surface-2);
  }
  strong {
    font-weight: 550;
  }
  p {
    max-width: 300px;
    overflow-wrap: anywhere;
  }
  .actions {
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 10px;
  }
</style>
