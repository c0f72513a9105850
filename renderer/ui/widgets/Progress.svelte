<script lang="ts">
  /** `value` is the completed fraction, from 0 to 1. */
  let { label, value }: { label: string; value: number } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(value * 100)} style:--done="{value * 100}%"></div>

<style>
  div {
    width: 100%;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--accent) var(--done), var(--surface-3) 0);
  }
</style>
