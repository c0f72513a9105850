<!-- Edits a lens's recording gate, either as a single gate or as one gate per recorded field. -->
<script lang="ts">
  import { describeField } from '@shared/content/fields/field-table';

  import type { Lens } from '@shared/content/schemas/lens-schema';
  import { getFieldGate, isSingleGate, type RecordingGate } from '@shared/content/schemas/gate';
  import type { Form } from '../../components/forms';
  import { Checkbox, Field } from '../../ui/widgets';
  import GateField from './GateField.svelte';
  import { setGate } from './lens-edits';

  let { form, key, label }: { form: Form<Lens>; key: 'recording_gate' | 'recording_gate_alt'; label: string } =
    $props();

  const path = $derived(['observation', key]);
  const fields = $derived(form.value.observation.fields_recorded);
  const gate = $derived(form.value.observation[key]);
  const isSplit = $derived(gate !== undefined && !isSingleGate(gate));
  const none = $derived(key === 'recording_gate_alt' ? 'No other way' : undefined);

  function setPerField(isPerField: boolean): void {
    const next = isPerField ? Object.fromEntries(fields.map((field) => [field, gate])) : getFieldGate(gate, fields[0]);
    setGate(form, path, (next ?? 'innate') as RecordingGate);
  }
</script>

{#if !isSplit}<GateField {form} {path} {label} {none} />{/if}
{#if isSplit || (gate && fields.length > 1)}
  <Field label={isSplit ? label : ''}>
    <Checkbox label="A gate for each field" value={isSplit} onchange={setPerField} />
  </Field>
{/if}
{#if isSplit}
  <div class="card stack">
    {#each fields as field, index (index)}
      <GateField {form} path={[...path, field]} label={describeField(field).label} {none} />
    {/each}
  </div>
{/if}
