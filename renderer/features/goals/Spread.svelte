<!-- A histogram of a goal's measure across seeds, drawn over the goal's target range. -->
<script lang="ts">
  import type { GoalEvaluation } from '@shared/authoring/goals/goal-evaluation';
  import { scaleLinear } from 'd3-scale';

  let {
    verdict,
    before,
    formatValue,
  }: { verdict: GoalEvaluation; before?: GoalEvaluation; formatValue: (value: number) => string } = $props();

  const BIN_COUNT = 40;

  const { goal, distribution } = $derived(verdict);
  const x = $derived.by(() => {
    const ends = [
      distribution.min,
      distribution.max,
      before?.distribution.min,
      before?.distribution.max,
      goal.min,
      goal.max,
    ].filter((end) => end !== undefined);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const margin = (high - low) * 0.08 || 1;
    return scaleLinear([low - margin, high + margin], [0, BIN_COUNT]).clamp(true);
  });

  function countPerBin(readings: GoalEvaluation['readings'] = []): number[] {
    const binCounts = Array<number>(BIN_COUNT).fill(0);
    for (const { value } of readings) binCounts[Math.floor(x(value))]++;
    return binCounts;
  }

  const [totalCounts, failedCounts, savedCounts] = $derived(
    [verdict.readings, verdict.failures, before?.readings].map(countPerBin),
  );
  const maxCount = $derived(Math.max(...totalCounts, ...savedCounts));
  const createBarsPath = (binCounts: number[]): string =>
    binCounts.map((count, bar) => `M${bar + 0.08} 1h.84v${-count / maxCount}h-.84z`).join('');
  const [from, to] = $derived([x(goal.min ?? -Infinity), x(goal.max ?? Infinity)]);
</script>

<figure>
  <svg
    viewBox="0 -0.1 {BIN_COUNT} 1.1"
    preserveAspectRatio="none"
    role="img"
    aria-label="From {formatValue(distribution.min)} to {formatValue(distribution.max)}"
  >
    <rect x={from} y="-0.1" width={Math.max(0.1, to - from)} height="1.1" fill="var(--accent-soft)" />
    <path d={createBarsPath(totalCounts)} fill="var(--accent)" />
    <path d={createBarsPath(failedCounts)} fill="var(--danger)" />
    {#if before}<path
        class="before"
        d="M0 1{savedCounts.map((count, bar) => `V${1 - count / maxCount}H${bar + 1}`).join('')}"
      />{/if}
  </svg>
  <div class="bounds caption numeric">
    {#each new Set([goal.min, goal.max]) as bound (bound)}
      {#if bound !== undefined}<span style:left="{(x(bound) / BIN_COUNT) * 100}%">{formatValue(bound)}</span>{/if}
    {/each}
  </div>
  <figcaption class="muted numeric">
    From {formatValue(distribution.min)} to {formatValue(distribution.max)}, median {formatValue(distribution.median)}.
    {#if before}As saved (outlined), median {formatValue(before.distribution.median)}.{/if}
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    height: 52px;
    border-bottom: 1px solid var(--border-strong);
  }
  .before {
    fill: none;
    stroke: var(--text);
    vector-effect: non-scaling-stroke;
  }
  .bounds {
    position: relative;
    height: 18px;
  }
  .bounds span {
    position: absolute;
    translate: -50% 2px;
    white-space: nowrap;
  }
  figcaption {
    font-size: var(--text-xs);
  }
</style>
