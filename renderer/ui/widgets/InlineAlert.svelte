<script lang="ts">
  import type { Snippet } from 'svelte';
  import SeverityIcon from './SeverityIcon.svelte';

  let { severity = 'info', children }: { severity?: 'info' | 'warning' | 'success'; children: Snippet } = $props();
</script>

<div class="notice {severity}" role="note">
  <span class="row mark"><SeverityIcon {severity} /></span>
  <div class="stack grow">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .warning {
    background: var(--warning-soft);
  }
  .mark {
    height: 17px;
  }
  .stack {
    align-items: start;
    gap: 6px;
  }
</style>
