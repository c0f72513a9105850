<!--
  Mounts `children` only while the panel is visible. A panel in an inactive tab stays mounted and would otherwise keep
  computing.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
  let width = $state(0);
</script>

<div bind:clientWidth={width}>
  {#if width > 0}{@render children()}{/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
