<!-- The background of an era's column or the separator of a pillar's lane, drawn behind the cards. -->
<script lang="ts">
  import type { NodeProps } from '@xyflow/svelte';
  import type { BandNode } from './tech-nodes';

  let { data }: NodeProps<BandNode> = $props();
</script>

<div class={data.look}></div>

<style>
  div {
    height: 100%;
    pointer-events: none;
  }
  .shaded {
    background: color-mix(in srgb, var(--text) 3%, transparent);
  }
  .ruled {
    border-top: 1px solid var(--border);
  }
</style>
