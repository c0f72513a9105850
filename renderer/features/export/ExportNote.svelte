<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SeverityIcon } from '../../ui/widgets';
  import Message from '../../ui/widgets/Message.svelte';

  let {
    severity,
    text,
    children,
  }: { severity: 'info' | 'success' | 'warning' | 'error'; text: string; children?: Snippet } = $props();
</script>

<div class="row {severity}" role={severity === 'error' ? 'alert' : 'status'}>
  <SeverityIcon {severity} />
  <p class="grow"><Message {text} /></p>
  {@render children?.()}
</div>

<style>
  div {
    flex: none;
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--surface-3);
    overflow-wrap: anywhere;
  }
  .error {
    background: var(--danger-soft);
  }
  .warning {
    background: var(--warning-soft);
  }
</style>
