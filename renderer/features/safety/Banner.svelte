<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SeverityIcon } from '../../ui/widgets';

  let { tone, message, children }: { tone: 'warning' | 'error'; message: string; children?: Snippet } = $props();
</script>

<div class="row {tone}" role="alert">
  <SeverityIcon severity={tone} />
  <span class="grow">{message}</span>
  {@render children?.()}
</div>

<style>
  div {
    flex: none;
    gap: 8px;
    min-height: 38px;
    margin: 0 6px 6px;
    padding: 4px 6px 4px 12px;
    border-radius: var(--radius-lg);
    background: var(--warning-soft);
  }
  .error {
    background: var(--danger-soft);
  }
</style>
