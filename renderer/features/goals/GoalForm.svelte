<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Environment } from '@shared/content/worlds/environment';
  import { describeField } from '@shared/content/fields/field-table';
  import { isTileMeasure, isFractionMeasure, SUBJECT_KEY, type Goal } from '@shared/content/schemas/goals-schema';
  import { Diagnostics, FormRow, SchemaField, SchemaFields, type Form } from '../../components/forms';
  import { createPhysicalScale, roundStoredValue, type PhysicalScale } from '../../components/forms/real-units';
  import { IconButton, NumberInput, Select, TextInput } from '../../ui/widgets';

  let { form, environment }: { form: Form<Goal>; environment: Environment } = $props();

  const ALL = ' ';

  const goal = $derived(form.value);
  const subjectKey = $derived(SUBJECT_KEY[goal.measure]);
  const scale = $derived.by((): Pick<PhysicalScale, 'unit' | 'show' | 'store'> => {
    if (goal.measure === 'field_mean') return createPhysicalScale(describeField(goal.field ?? ''), environment.climate);
    const factor = isFractionMeasure(goal.measure) ? 100 : 1;
    return {
      unit: factor === 1 ? '' : '%',
      show: (stored) => roundStoredValue(stored * factor),
      store: (displayed) => roundStoredValue(displayed / factor),
    };
  });
</script>

<Diagnostics diagnostics={form.getDiagnostics(['measure'])} />
<SchemaFields {form} only={['environment', ...(subjectKey && subjectKey !== 'species' ? [subjectKey] : [])]} />
{#if subjectKey === 'species'}
  <FormRow {form} path={['species']}>
    <Select
      label="Species"
      value={goal.species ?? ALL}
      options={[
        { value: ALL, label: 'All' },
        ...environment.species.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onchange={(id) => (id === ALL ? form.remove(['species']) : form.set(['species'], id))}
    />
  </FormRow>
{/if}
{#if isTileMeasure(goal.measure)}<SchemaField {form} path={['of']} label="Counted over" />{/if}
{#each [['min', 'At least'], ['max', 'At most']] as const as [key, label] (key)}
  {const stored = $derived(goal[key])}
  <FormRow {form} path={[key]} {label}>
    <NumberInput
      {label}
      unit={scale.unit}
      placeholder="No limit"
      value={stored === undefined ? undefined : scale.show(stored)}
      onchange={(displayed) => form.set([key], scale.store(displayed))}
    />
    {#if stored !== undefined}<IconButton
        small
        icon={X}
        label="Remove the limit “{label}”"
        onclick={() => form.remove([key])}
      />{/if}
  </FormRow>
{/each}
<FormRow {form} path={['turn']}>
  <NumberInput
    label="Turn"
    integer
    min={0}
    max={form.getSchema(['turn']).maximum}
    value={goal.turn}
    onchange={(turn) => form.set(['turn'], turn)}
  />
</FormRow>
<SchemaFields
  {form}
  only={[...(goal.turn > 0 && goal.measure !== 'extinct_species' ? ['throughout'] : []), 'on_seeds']}
/>
<FormRow {form} path={['name']}>
  <TextInput
    label="Name"
    placeholder="In your own words"
    value={goal.name === goal.id ? '' : goal.name}
    onchange={(name) => (name.trim() ? form.set(['name'], name) : form.remove(['name']))}
  />
</FormRow>
