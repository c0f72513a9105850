<!-- Renders the single-row input control for the value at `path`, selected by its schema. -->
<script lang="ts">
  import type { JsonPath, JsonValue } from '@shared/base/json/json-value';
  import { selectSchemaBranch } from '@shared/base/schema/schema-walk';
  import type { Range } from '@shared/base/schema/schema-types';
  import { Chips, ColorInput, NumberInput, Select, Switch, TextInput, type Option } from '../../ui/widgets';
  import { evaluateArithmeticExpression } from '../../ui/widgets/arithmetic';
  import { replaceRangeBound } from '../../ui/widgets/range-ends';
  import type { Form } from './form';
  import NumberControl from './NumberControl.svelte';
  import Picker from '../../ui/widgets/Picker.svelte';
  import { listReferenceOptions } from './references';
  import { formatLabel } from '../../workspace/formatting';

  interface Props {
    form: Form;
    path: JsonPath;
    label: string;
    /** The options for a reference value. Defaults to every name of the referenced kind. */
    options?: Option[];
  }

  let { form, path, label, options }: Props = $props();

  /** The sentinel option for an unset reference. Ids contain no spaces, so `value` cannot collide with an id. */
  const NONE = { value: ' ', label: 'None' };

  const value = $derived(form.getValue(path));
  const schema = $derived(selectSchemaBranch(form.getSchema(path), value));
  const isRequired = $derived(form.isRequired(path));
  const controlProps = $derived({
    label,
    disabled: form.readOnly,
    onchange: (next: JsonValue) => form.set(path, next),
  });

  function setText(text: string): void {
    if (text.trim() !== '' || isRequired) form.set(path, text);
    else if (value !== undefined) form.remove(path);
  }
</script>

{#if schema.enum}
  <Select
    {...controlProps}
    value={value?.toString()}
    options={schema.enum.map((choice) => ({ value: String(choice), label: formatLabel(String(choice)) }))}
    onchange={(text) =>
      form.set(
        path,
        schema.enum!.find((choice) => String(choice) === text)!,
      )}
  />
{:else if schema.type === 'boolean'}
  <Switch {...controlProps} value={value === true} />
{:else if schema.type === 'number' || schema.type === 'integer'}
  <NumberControl
    {...controlProps}
    {schema}
    value={value as number}
    onclear={isRequired ? undefined : () => form.remove(path)}
  />
{:else if schema.interval}
  {#each ['least', 'greatest'] as end, index (end)}
    <NumberInput
      {...controlProps}
      label="{label}, {end}"
      unit={schema.unit}
      value={form.getValue([...path, index]) as number}
      onchange={(next) => form.set(path, replaceRangeBound((value as Range | undefined) ?? [next, next], index, next))}
    />
  {/each}
{:else if Array.isArray(value) && schema.items?.type === 'integer' && schema.minItems && schema.minItems === schema.maxItems}
  {#each value as item, index (index)}
    <NumberControl
      {...controlProps}
      label="{label}, {index + 1}"
      schema={schema.items}
      value={item as number}
      onchange={(next) => form.set([...path, index], next)}
    />
  {/each}
{:else if schema.type === 'array'}
  {const { refers, enum: choices = [], type } = $derived(schema.items ?? {})}
  <Chips
    {...controlProps}
    value={((value ?? []) as JsonValue[]).map(String)}
    options={refers ? listReferenceOptions(form.workspace, refers).map((option) => option.value) : choices.map(String)}
    onchange={(words) =>
      form.set(
        path,
        type === 'integer' || type === 'number'
          ? words.map((word) => evaluateArithmeticExpression(word) ?? word)
          : words,
      )}
  />
{:else if schema.widget === 'color'}
  <ColorInput {...controlProps} value={String(value ?? '')} />
{:else if schema.refers}
  <Picker
    {label}
    disabled={form.readOnly}
    value={String(value ?? NONE.value)}
    options={[...(isRequired ? [] : [NONE]), ...(options ?? listReferenceOptions(form.workspace, schema.refers))]}
    onpick={setText}
  />
{:else}
  <TextInput
    {...controlProps}
    placeholder={isRequired ? undefined : schema.examples ? `Such as ${schema.examples[0]}` : 'Not set'}
    value={String(value ?? '')}
    multiline={schema.widget === 'multiline'}
    onchange={setText}
    oninput={schema.widget === 'multiline' ? setText : undefined}
  />
{/if}
