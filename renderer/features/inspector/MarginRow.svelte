<script lang="ts">
  import type { Margin } from '@shared/engine/classification/reasoning';
  import { describeMargin, formatRange } from '@shared/engine/classification/descriptions';
  import type { Environment } from '@shared/content/worlds/environment';
  import { formatValue } from '@shared/content/fields/field';
  import { describeField } from '@shared/content/fields/field-table';
  import type { Origin } from '@shared/project/files/traced';
  import { formatOriginLocation } from '../../components/forms/layers';
  import { useWorkspace } from '../../workspace/context';
  import { normalizeFieldValue } from './field-samples';

  let { margin, environment, origin }: { margin: Margin; environment: Environment; origin: Origin | undefined } =
    $props();

  const workspace = useWorkspace();
  const field = $derived(describeField(margin.field));
  const toCssPercent = (value: number): string => `${100 * normalizeFieldValue(field, value)}%`;
  const range = $derived(formatRange(margin.key, [margin.low, margin.high], environment));
</script>

<button
  type="button"
  class={['margin', (margin.margin ?? 0) < 0 && 'missed']}
  data-tip={origin ? `${range}. Go to ${formatOriginLocation(origin)}` : range}
  onclick={() => origin && workspace.reveal(origin)}
>
  <span class="row numeric">
    <span class="muted truncate">{field.label}</span>
    <span class="value">{formatValue(field, margin.value, environment.climate)}</span>
    <span class="verdict">{describeMargin(margin, environment)}</span>
  </span>
  <span class="track" style:--low={toCssPercent(margin.low)} style:--high={toCssPercent(margin.high)}>
    <span class="dot" style:left={toCssPercent(margin.value)}></span>
  </span>
</button>

<style>
  .margin {
    --tone: var(--success);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    margin: -2px -5px;
    padding: 2px 5px 6px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
  }
  .margin:hover {
    background: var(--hover);
  }
  .missed {
    --tone: var(--danger);
  }
  .value,
  .verdict {
    white-space: nowrap;
  }
  .verdict {
    margin-left: auto;
    color: var(--tone);
  }
  .track {
    position: relative;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(
      to right,
      var(--surface-3) var(--low),
      var(--text-faint) 0 var(--high),
      var(--surface-3) 0
    );
  }
  .dot {
    position: absolute;
    top: -2px;
    width: 8px;
    height: 8px;
    translate: -4px;
    border-radius: 50%;
    background: var(--tone);
    box-shadow: 0 0 0 2px var(--surface-1);
  }
</style>
