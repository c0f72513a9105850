<script lang="ts">
  import { getKeyLabels } from '../keys';

  let { keys }: { keys: string } = $props();
</script>

<span>
  {#each getKeyLabels(keys) as cap, index (index)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 2px;
  }
  kbd {
    min-width: 17px;
    padding: 0 4px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--border-strong);
    color: var(--text-muted);
    font: 500 10px / 17px var(--font);
    text-align: center;
  }
</style>
