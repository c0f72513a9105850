<!-- Edits the array of objects at `path`, with one card per item. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { JsonPath, JsonValue } from '@shared/base/json/json-value';
  import type { Snippet } from 'svelte';
  import { Button, IconButton } from '../../ui/widgets';
  import { createMinimalValue } from './minimal-value';
  import type { Form } from './form';
  import FormRow from './FormRow.svelte';
  import { formatLabel } from '../../workspace/formatting';

  interface Props {
    form: Form;
    path: JsonPath;
    label?: string;
    /** The noun for one item, used in labels. */
    noun?: string;
    /** Creates a new item, or returns undefined to add none. Defaults to the minimal value that matches the schema. */
    create?: () => JsonValue | undefined | Promise<JsonValue | undefined>;
    /** Renders the rows of the item at `path`. */
    item: Snippet<[path: JsonPath]>;
    remove?: (path: JsonPath) => unknown;
  }

  let { form, path, label, noun, create, item, remove = (itemPath) => form.remove(itemPath) }: Props = $props();

  const schema = $derived(form.getSchema(path));
  const count = $derived((form.getValue(path) as JsonValue[] | undefined)?.length ?? 0);
  const itemName = $derived(noun ?? formatLabel(path.at(-1)!).toLowerCase().replace(/s$/, ''));

  async function addItem(): Promise<void> {
    const value = create ? await create() : createMinimalValue(form.workspace, schema.items!);
    if (value !== undefined) form.append(path, value);
  }
</script>

<FormRow {form} {path} {label}>
  <span class="grow"></span>
  <Button
    variant="ghost"
    icon={Plus}
    disabled={form.readOnly || count >= (schema.maxItems ?? Infinity)}
    onclick={addItem}
  >
    Add {itemName}
  </Button>
  {#snippet below()}
    {#each { length: count }, index (index)}
      <div class="item card" role="group" aria-label="{formatLabel(itemName)} {index + 1}">
        <div class="stack grow">
          {@render item([...path, index])}
        </div>
        <IconButton
          small
          icon={X}
          label="Remove {itemName} {index + 1}"
          disabled={form.readOnly}
          onclick={() => remove([...path, index])}
        />
      </div>
    {/each}
  {/snippet}
</FormRow>

<style>
  .item {
    display: flex;
    margin-top: 6px;
    padding: 8px 4px 8px 10px;
  }
  .stack {
    gap: 4px;
  }
</style>
