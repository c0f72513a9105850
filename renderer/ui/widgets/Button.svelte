<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types';

  interface Props extends HTMLButtonAttributes {
    variant?: 'default' | 'primary' | 'ghost' | 'danger';
    icon?: Icon;
  }

  let { variant = 'default', icon: Glyph, children, class: extraClass, ...rest }: Props = $props();
</script>

<button type="button" class={[variant, extraClass]} {...rest}>
  {#if Glyph}<Glyph size={14} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 10px;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
    outline-offset: 1px;
  }
  .default {
    background: var(--surface-2);
    box-shadow: inset 0 0 0 1px var(--border-strong);
  }
  .ghost {
    color: var(--text-muted);
  }
  .default:hover:enabled,
  .ghost:hover:enabled {
    background: var(--surface-3);
    color: var(--text);
  }
  .primary,
  .danger {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .danger {
    background: var(--danger);
  }
  .primary:hover:enabled,
  .danger:hover:enabled {
    filter: brightness(1.08);
  }
</style>
