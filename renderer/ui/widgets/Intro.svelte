<!-- The padded header block of an editor, above its sections. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    flex: none;
    gap: 10px;
    padding: 12px;
    border-bottom: 1px solid var(--border);
  }
</style>
