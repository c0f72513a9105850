<!-- Edits an array of ids as a reorderable checklist: the checked ids in order, then the unchecked ones. -->
<script lang="ts">
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { Snippet } from 'svelte';
  import { Checkbox } from '../../ui/widgets';
  import Diagnostics from './Diagnostics.svelte';
  import type { Form } from './form';
  import ReorderList from '../../ui/widgets/ReorderList.svelte';

  interface Props {
    form: Form;
    path: JsonPath;
    label: string;
    /** Display names by id. */
    choices: Map<string, string>;
    /** Converts an array item to its canonical id, for arrays that accept several forms of one id. */
    normalizeId?: (rawId: string) => string;
    row: Snippet<[id: string]>;
  }

  let { form, path, label, choices, normalizeId = (rawId) => rawId, row }: Props = $props();

  const ids = $derived(((form.getValue(path) ?? []) as string[]).map(normalizeId));
  const selectedIds = $derived([...new Set(ids)]);
  const others = $derived([...choices.keys()].filter((id) => !selectedIds.includes(id)));

  const setSelected = (id: string, on: boolean): void =>
    on ? form.append(path, id) : form.remove([...path, ids.indexOf(id)]);
</script>

{#snippet face(id: string)}
  <Checkbox
    bare
    label={choices.get(id) ?? id}
    value={selectedIds.includes(id)}
    disabled={form.readOnly}
    onchange={(on) => setSelected(id, on)}
  />
  {@render row(id)}
{/snippet}

<div class="choice">
  <ReorderList
    {label}
    items={selectedIds}
    {others}
    disabled={form.readOnly}
    onmove={(from, to) => form.move(path, ids.indexOf(selectedIds[from]), ids.indexOf(selectedIds[to]))}
    row={face}
  />
</div>
<Diagnostics diagnostics={form.getDiagnostics(path)} />

<style>
  .choice {
    margin: 0 -6px;
  }
</style>
