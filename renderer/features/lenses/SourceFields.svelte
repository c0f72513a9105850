<script lang="ts">
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { DataSource, Lens } from '@shared/content/schemas/lens-schema';
  import { type Form, FormRow, SchemaField } from '../../components/forms';
  import { getClimateParams } from '../../components/forms/world-sample.svelte';
  import { RangeSlider, Select } from '../../ui/widgets';
  import PartBitField from './PartBitField.svelte';
  import { createLensRealScale } from './lens-real-scale';

  let { form, path }: { form: Form<Lens>; path: JsonPath } = $props();

  const CHANNEL_ROLES = [
    { value: 'r', label: 'Main colour (r)' },
    { value: 'g', label: 'Second colour (g)' },
    { value: 'b', label: 'Third colour (b)' },
    { value: 'a', label: 'Opacity (a)' },
  ];

  const source = $derived(form.getValue(path) as DataSource);
  const { min, max, step, unit, show, store } = $derived(
    createLensRealScale(form.value, source.field, getClimateParams(form.workspace)),
  );
</script>

<SchemaField {form} path={[...path, 'field']} />
<FormRow {form} path={[...path, 'channel']}>
  <Select
    label="Channel"
    value={source.channel}
    options={CHANNEL_ROLES}
    onchange={(channel) => form.set([...path, 'channel'], channel)}
  />
</FormRow>
<SchemaField {form} path={[...path, 'on']} label="Shown on" />
{#if source.channel === 'g' || source.channel === 'b' || source.color_ramp}
  <SchemaField {form} path={[...path, 'color_ramp']} label="Ramp" />
{/if}
<PartBitField {form} part={path} />
<FormRow {form} path={[...path, 'range']} stacked>
  {#snippet children(label)}
    <RangeSlider
      {label}
      {min}
      {max}
      {step}
      {unit}
      value={source.range ? [show(source.range[0]), show(source.range[1])] : [min, max]}
      onchange={(ends) =>
        form.applyChange(
          'Set',
          [...path, 'range'],
          (edit) => form.stageSet(edit, [...path, 'range'], ends.map(store)),
          path.join(),
        )}
    />
  {/snippet}
</FormRow>
