<!-- Edits an object with user-defined keys. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { JsonPath, JsonValue } from '@shared/base/json/json-value';
  import type { Snippet } from 'svelte';
  import { promptText, Button, IconButton, type Option } from '../../ui/widgets';
  import { createMinimalValue } from './minimal-value';
  import type { Form } from './form';
  import Picker from '../../ui/widgets/Picker.svelte';
  import { listReferenceOptions } from './references';

  interface Props {
    form: Form;
    path: JsonPath;
    /** The noun for one key, used in labels. */
    noun?: string;
    /** The keys to offer if the schema has no `keysRefer`. */
    choices?: Option[];
    /** Creates the value of a new key. Defaults to the minimal value that matches the schema. */
    createValue?: (key: string) => JsonValue;
    /** Renders the editor of the value at `key`. `label` is the display name of `key`. */
    entry: Snippet<[key: string, label: string]>;
  }

  let { form, path, noun, choices, createValue, entry }: Props = $props();

  const { keysRefer } = $derived(form.getSchema(path));
  const keyName = $derived(noun ?? keysRefer ?? 'entry');
  const keys = $derived(Object.keys(form.getValue(path) ?? {}));
  // Keys of kind `threshold` are definitions, so they get no options. Keys of other kinds are references.
  const options = $derived(
    keysRefer && keysRefer !== 'threshold' ? listReferenceOptions(form.workspace, keysRefer) : choices,
  );

  const addKey = (key: string): void =>
    form.set([...path, key], createValue?.(key) ?? createMinimalValue(form.workspace, form.getSchema([...path, key])));

  async function promptKey(): Promise<void> {
    const validate = (text: string): string | undefined => (keys.includes(text) ? 'That is here already.' : undefined);
    const key = await promptText({ title: `Add ${keyName}`, label: 'Name', confirm: 'Add', validate });
    if (key) addKey(key);
  }
</script>

{#each keys as key (key)}
  <div class="entry">
    <div class="grow">
      {@render entry(key, options?.find(({ value }) => value === key)?.label ?? key)}
    </div>
    <IconButton
      small
      icon={X}
      label="Remove {key}"
      disabled={form.readOnly}
      onclick={() => form.remove([...path, key])}
    />
  </div>
{/each}
<div>
  {#if options}
    <Picker
      label="Add {keyName}"
      disabled={form.readOnly}
      options={options.filter(({ value }) => !keys.includes(value))}
      onpick={addKey}
    />
  {:else}
    <Button variant="ghost" icon={Plus} disabled={form.readOnly} onclick={promptKey}>Add {keyName}</Button>
  {/if}
</div>

<style>
  .entry {
    display: flex;
  }
  .entry > :global(button) {
    margin-top: 3px;
  }
</style>
