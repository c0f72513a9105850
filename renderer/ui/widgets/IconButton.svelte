<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types';

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    /** The tooltip and accessible name. */
    label: string;
    /** A shortcut to show in the tooltip. */
    keys?: string;
    /** If defined, the button is a toggle with this state. */
    pressed?: boolean;
    small?: boolean;
  }

  let { icon: Glyph, label, keys, pressed, small = false, class: extraClass, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={[{ small }, extraClass]}
  aria-label={label}
  aria-pressed={pressed}
  data-tip={label}
  data-keys={keys}
  {...rest}
>
  <Glyph size={small ? 13 : 15} />
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--control-height);
    height: var(--control-height);
    border-radius: var(--radius);
    color: var(--text-muted);
  }
  .small {
    width: 20px;
    height: 20px;
  }
  button:hover:enabled,
  button[aria-expanded='true'] {
    background: var(--surface-3);
    color: var(--text);
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
