<!-- Renders the editor that the schema specifies for the value at `path`. -->
<script lang="ts">
  import type { JsonPath } from '@shared/base/json/json-value';
  import { selectSchemaBranch } from '@shared/base/schema/schema-walk';
  import DictionaryField from './DictionaryField.svelte';
  import type { Form } from './form';
  import FormRow from './FormRow.svelte';
  import ListField from './ListField.svelte';
  import { listPropertyKeys } from './property-keys';
  import RangesField from './RangesField.svelte';
  import ValueControl from './ValueControl.svelte';
  import { formatLabel } from '../../workspace/formatting';

  let { form, path, label }: { form: Form; path: JsonPath; label?: string } = $props();
</script>

{@render field(path, label)}

<!-- The recursion is passed to `DictionaryField` and `ListField` as snippets, so that they do not import this file. -->
{#snippet field(path: JsonPath, label?: string)}
  {const schema = $derived(selectSchemaBranch(form.getSchema(path), form.getValue(path)))}
  {#if schema.type === 'object'}
    {const heading = $derived(label ?? formatLabel(path.at(-1)!, schema))}
    <div class="group stack" role="group" aria-label={heading}>
      <h3 class="caption" data-tip={schema.description}>{heading}</h3>
      {#if schema.keysRefer === 'field' && form.getSchema([...path, '']).interval}
        <RangesField {form} {path} />
      {:else if schema.properties}
        {@render properties(path)}
      {:else}
        <DictionaryField {form} {path}>
          {#snippet entry(key, keyLabel)}{@render field([...path, key], keyLabel)}{/snippet}
        </DictionaryField>
      {/if}
    </div>
  {:else if schema.items?.properties}
    <ListField {form} {path} {label} item={properties} />
  {:else}
    <FormRow {form} {path} {label}>
      {#snippet children(name)}<ValueControl {form} {path} label={name} />{/snippet}
    </FormRow>
  {/if}
{/snippet}

{#snippet properties(path: JsonPath)}
  {#each listPropertyKeys(form, path) as key (key)}{@render field([...path, key])}{/each}
{/snippet}

<style>
  .group {
    gap: 6px;
    padding: 6px 0 4px;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h3::after {
    flex: 1;
    border-top: 1px solid var(--border);
    content: '';
  }
</style>
