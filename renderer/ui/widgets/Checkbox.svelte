<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
    /** Hides the label visually and keeps it as the accessible name. */
    bare?: boolean;
    disabled?: boolean;
  }

  let { label, value, onchange, bare, disabled }: Props = $props();
</script>

<button
  type="button"
  role="checkbox"
  class="row"
  aria-checked={value}
  aria-label={label}
  {disabled}
  onclick={() => onchange(!value)}
>
  <span class="box">
    {#if value}<Check size={11} />{/if}
  </span>
  {#if !bare}<span class="truncate">{label}</span>{/if}
</button>

<style>
  button {
    gap: 8px;
    min-width: 15px;
    min-height: 22px;
    border-radius: 4px;
    outline-offset: 2px;
  }
  .box {
    display: grid;
    flex: none;
    place-items: center;
    width: 15px;
    height: 15px;
    border: 1px solid var(--text-faint);
    border-radius: 4px;
  }
  [aria-checked='true'] .box {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .box :global(svg) {
    stroke-width: 3.5;
  }
</style>
