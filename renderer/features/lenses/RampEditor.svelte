<script lang="ts">
  import { Intro, LockNotice, SchemaField } from '../../components/forms';
  import { Field, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import { createRampForm } from './lens-edits';
  import { LensState, listRampIds } from './lens-state.svelte';
  import RampControls from './RampControls.svelte';
  import VisionPreviews from './VisionPreviews.svelte';

  let { selection }: { selection: Selection } = $props();

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);
  const form = $derived(createRampForm(workspace, selection.id));
  const dependentLenses = $derived(lenses.lenses.filter((lens) => listRampIds(lens).includes(selection.id)));
</script>

{#if form}
  <LockNotice {form} />
  <Intro>
    <SchemaField {form} path={['name']} />
    <Field label="Used by">
      {#each dependentLenses as { id, name } (id)}
        <button type="button" class="badge link" onclick={() => workspace.select({ kind: 'lens', id })}>{name}</button>
      {:else}
        <span class="muted">No lens of this pack</span>
      {/each}
    </Field>
    <RampControls {form} lens={dependentLenses[0]} />
  </Intro>
  {#if dependentLenses[0]}<Section title="Colour vision"><VisionPreviews lens={dependentLenses[0]} /></Section>{/if}
{/if}
