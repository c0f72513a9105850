<script lang="ts">
  interface Props {
    /** The accessible name. The enclosing `Field` displays the visible label. */
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
    disabled?: boolean;
  }

  let { label, value, onchange, disabled }: Props = $props();
</script>

<button type="button" role="switch" aria-checked={value} aria-label={label} {disabled} onclick={() => onchange(!value)}
></button>

<style>
  button {
    flex: none;
    width: 28px;
    height: 16px;
    padding: 2px;
    border-radius: 8px;
    outline-offset: 2px;
    background: var(--border-strong);
  }
  button::before {
    display: block;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: white;
    content: '';
    transition: translate 0.12s;
  }
  [aria-checked='true'] {
    background: var(--accent);
  }
  [aria-checked='true']::before {
    background: var(--on-accent);
    translate: 12px;
  }
</style>
