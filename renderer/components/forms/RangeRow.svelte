<!-- Edits a range of one field in physical units, with a histogram of that field in the displayed world. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describeField } from '@shared/content/fields/field-table';
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { Range } from '@shared/base/schema/schema-types';
  import { IconButton, NumberInput, RangeSlider } from '../../ui/widgets';
  import { replaceRangeBound } from '../../ui/widgets/range-ends';
  import type { Form } from './form';
  import FormRow from './FormRow.svelte';
  import Histogram from './Histogram.svelte';
  import { createPhysicalScale } from './real-units';
  import { formatFieldRange } from '../../workspace/formatting';
  import { getClimateParams } from './world-sample.svelte';

  interface Props {
    form: Form;
    path: JsonPath;
    bytes: Uint8Array | undefined;
    /** The tiles that the histogram counts. */
    tiles: readonly number[];
    color: string;
  }

  let { form, path, bytes, tiles, color }: Props = $props();

  const field = $derived(describeField(String(path.at(-1))));
  const climate = $derived(getClimateParams(form));
  const scale = $derived(createPhysicalScale(field, climate));
  const { min, max, step, unit } = $derived(scale);
  const displayedRange = $derived(
    [min, max].map((limit, end) => {
      const rawValue = form.getValue([...path, end]);
      const stored = typeof rawValue === 'string' ? form.environment?.spec.value.thresholds?.[rawValue] : rawValue;
      return typeof stored === 'number' ? scale.show(stored) : limit;
    }) as Range,
  );
  const thresholds = $derived(
    [0, 1].map((end) => form.getRawValue([...path, end])).filter((end) => typeof end === 'string'),
  );

  /** Writes only the bounds of `next` that changed, so that an unchanged bound keeps its threshold name. */
  function setRange(next: Range): void {
    const [end, other] = [0, 1].filter((index) => next[index] !== displayedRange[index]);
    if (other !== undefined) form.set(path, next.map(scale.store));
    else if (end !== undefined) form.set([...path, end], scale.store(next[end]));
  }
</script>

<FormRow
  {form}
  {path}
  label={field.label}
  help={field.description}
  formatValue={(value) => (Array.isArray(value) ? formatFieldRange(field, value as Range, climate) : 'any value')}
>
  {#snippet children(label)}
    {const box = $derived({ min, max, step, unit, disabled: form.readOnly })}
    <NumberInput
      {...box}
      label="{label}, from"
      value={displayedRange[0]}
      onchange={(low) => setRange(replaceRangeBound(displayedRange, 0, low))}
    />
    <NumberInput
      {...box}
      label="{label}, to"
      value={displayedRange[1]}
      onchange={(high) => setRange(replaceRangeBound(displayedRange, 1, high))}
    />
    <IconButton
      small
      icon={X}
      label="Allow any {label.toLowerCase()}"
      disabled={form.readOnly}
      onclick={() => form.remove(path)}
    />
  {/snippet}
  {#snippet below()}
    {#if bytes}<Histogram
        {bytes}
        {tiles}
        {color}
        range={displayedRange.map((end) => (end - min) / (max - min)) as Range}
      />{/if}
    <RangeSlider
      bare
      label={field.label}
      {min}
      {max}
      {step}
      disabled={form.readOnly}
      value={displayedRange}
      onchange={setRange}
    />
    {#if thresholds.length > 0}<p class="caption">Follows the threshold {thresholds.join(' and ')}.</p>{/if}
  {/snippet}
</FormRow>
