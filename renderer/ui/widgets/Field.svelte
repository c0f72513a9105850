<!-- A form row with a label, a control and optional trailing buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Message from './Message.svelte';

  interface Props {
    label: string;
    /** The tooltip of the label. */
    help?: string;
    error?: string;
    /** Places the control below the label, at full width. */
    stacked?: boolean;
    trailing?: Snippet;
    children: Snippet;
  }

  let { label, help, error, stacked, trailing, children }: Props = $props();
  const id = $props.id();
</script>

<div class={['field', { stacked }]} role="group" aria-label="{label} field" aria-describedby={help && id}>
  <span class="label muted" data-tip={help}>{label}</span>
  <div class="value row">{@render children()}</div>
  {#if help}<span hidden {id}>{help}</span>{/if}
  {#if trailing}<div class="trailing row">{@render trailing()}</div>{/if}
  {#if error}<p role="alert"><Message text={error} /></p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: clamp(84px, 32%, 160px) minmax(0, 1fr) auto;
    align-items: start;
  }
  .label {
    padding: 5px 8px 5px 0;
    line-height: 16px;
    overflow-wrap: break-word;
  }
  .label[data-tip] {
    cursor: help;
  }
  .value,
  .trailing {
    min-height: var(--control-height);
  }
  .trailing {
    grid-area: 1 / 3;
    gap: 0;
    padding-left: 4px;
  }
  .stacked .label {
    grid-column: 1 / 3;
  }
  .stacked .value,
  p {
    grid-column: 1 / -1;
  }
  p {
    padding-top: 2px;
    color: var(--danger);
    font-size: var(--text-xs);
  }
</style>
