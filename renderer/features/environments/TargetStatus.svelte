<!-- Compares a requested terrain fraction or site count with the value achieved in the displayed world. -->
<script lang="ts">
  import { formatCount, formatPercent } from '../../workspace/formatting';
  import { SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';

  let { environment, name, shortfallReason }: { environment: string; name: string; shortfallReason: string } = $props();
  const world = useWorkspace().use(WorldState);

  const TOLERANCE = { relative: 0.1, absolute: 0.005 };

  const targetResult = $derived(
    world.environment?.id === environment ? world.statistics?.shares.find((result) => result.name === name) : undefined,
  );
</script>

{#if targetResult}
  {const formatAmount = $derived(
    targetResult.unit === 'share' ? formatPercent : (count: number) => formatCount(count, 'site'),
  )}
  {const isMet = $derived(
    Math.abs(targetResult.achieved - targetResult.asked) <=
      Math.max(TOLERANCE.absolute, targetResult.asked * TOLERANCE.relative),
  )}
  <p class="muted numeric">
    <SeverityIcon severity={isMet ? 'success' : 'warning'} size={12} />
    <span>
      Asked for {formatAmount(targetResult.asked)}; this world has {formatAmount(targetResult.achieved)}. {isMet
        ? ''
        : shortfallReason}
    </span>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 6px;
    padding-bottom: 6px;
    font-size: var(--text-xs);
    line-height: 13px;
  }
</style>
