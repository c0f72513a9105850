<script lang="ts">
  import { describeField } from '@shared/content/fields/field-table';
  import { getFieldKey } from '@shared/gameplay/lenses/lens-fields';
  import { getRecordingGates } from '@shared/gameplay/lenses/lens-gates';
  import { findFreeLayerBit } from '@shared/content/schemas/lens-schema';
  import { isInPackDirectory } from '@shared/content/file-kinds/project-paths';
  import { getTracedValues } from '@shared/project/files/traced';
  import { listReferenceOptions, Picker } from '../../components/forms';
  import { createUniqueId, convertNameToId, formatLabel } from '../../workspace/formatting';
  import { Button, Dialog, type DialogProps, Field, Select, TextInput } from '../../ui/widgets';
  import type { Workspace } from '../../workspace/workspace.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { getLensFilePath, getRampFilePath, DEFAULT_STOPS } from './lens-edits';

  let { workspace, onclose }: DialogProps & { workspace: Workspace } = $props();

  const { pack, project } = $derived(workspace);
  const scriptFields = $derived(workspace.use(WorldState).fieldNames.filter((name) => name.includes('.')));
  const fields = $derived([
    ...new Map(
      [...scriptFields.map((value) => ({ value, label: value })), ...listReferenceOptions(workspace, 'field')].map(
        (it) => [it.value, it],
      ),
    ).values(),
  ]);
  const categories = $derived(pack.lensCategories.length > 0 ? pack.lensCategories : ['custom']);
  const bit = $derived(findFreeLayerBit(getTracedValues(pack.lenses)));

  let field = $state('rain');
  let typedName = $state('');
  let category = $derived(categories[0]);
  const file = $derived(getLensFilePath(workspace, category));
  const isRecorded = $derived(getRecordingGates(getTracedValues(pack.lenses)).has(getFieldKey(field)));
  const name = $derived(typedName.trim() || describeField(field).label);

  function createLens(): void {
    const id = createUniqueId(convertNameToId(name, '_') || 'lens', [
      ...project.getNames('lens'),
      ...project.getNames('ramp'),
    ]);
    const ramp = { id, name, stops: DEFAULT_STOPS };
    const lens = {
      id,
      name,
      rendering: {
        layer_bits: bit === undefined ? [] : [bit],
        color_ramp: id,
        data_sources: [{ channel: 'r', field }],
      },
      // Recording an already recorded field here would bypass its existing recording gate.
      ...(!isRecorded && { observation: { recording_gate: 'innate', fields_recorded: [field] } }),
      unlock: 'innate',
    };
    const edit = workspace.edit().addEntry(getRampFilePath(workspace), ramp).addEntry(file, lens);
    if (pack.entry && !isInPackDirectory(file) && pack.game.resources.lenses?.length === 0)
      edit.set(pack.entry.file, ['resources', 'lenses'], [category]);
    workspace.apply(edit.build(`Add lens ${name}`));
    workspace.select({ kind: 'lens', id });
    onclose();
  }
</script>

<Dialog
  title="New lens"
  description="A lens can show any field of the world."
  {onclose}
  onsubmit={() => workspace.runWithErrorToast(createLens)}
>
  <div class="stack">
    <Field label="Name">
      <TextInput label="Name" value={typedName} placeholder={name} oninput={(text) => (typedName = text)} />
    </Field>
    <Field label="Field">
      <Picker label="Field" value={field} options={fields} onpick={(next) => (field = next)} />
    </Field>
    {#if categories.length > 1 && !isInPackDirectory(file)}<Field label="Category">
        <Select
          label="Category"
          value={category}
          options={categories.map((value) => ({ value, label: formatLabel(value) }))}
          onchange={(next) => (category = next)}
        />
      </Field>{/if}
    <p class="muted">
      {bit === undefined ? 'Every layer bit is taken, so it gets none.' : `It gets layer bit ${bit}, which is free.`}
    </p>
  </div>
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary">Create</Button>
  {/snippet}
</Dialog>
