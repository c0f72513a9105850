<script lang="ts">
  import { UserError } from '@shared/base/diagnostics/diagnostic';
  import { deleteEntity, listDependants } from '@shared/authoring/refactoring/delete';
  import type { EntityName } from '@shared/authoring/refactoring/references';
  import { listReplacementIds } from '@shared/authoring/refactoring/replacements';
  import type { Edit } from '@shared/base/text-edits/edit';
  import { listRemovedGates } from '@shared/authoring/refactoring/removed-gates';
  import InlineAlert from '../../ui/widgets/InlineAlert.svelte';
  import { Button, Dialog, Field, Select, type DialogProps } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { formatCount, formatList } from '../../workspace/formatting';
  import { WorldState } from '../world/world-state.svelte';
  import Usages from './Usages.svelte';

  let { entity, onclose }: { entity: EntityName } & DialogProps<Edit> = $props();

  // A sentinel that cannot collide with an id, because ids contain no spaces.
  const NONE = 'no replacement';

  const workspace = useWorkspace();
  const usages = $derived(listDependants(workspace.project, entity));
  const replacementIds = $derived(listReplacementIds(workspace.project, entity));
  const options = $derived([
    { value: NONE, label: 'Remove them' },
    ...replacementIds.map((id) => ({ value: id, label: `Point them at ${id}` })),
  ]);
  const usageSummary = $derived(
    usages.length === 0 ? 'Nothing else refers to it.' : `It is used in ${formatCount(usages.length, 'place')}.`,
  );

  const world = workspace.use(WorldState);
  const tileCount = $derived(
    entity.kind === 'biome' &&
      world.statistics?.biomeTiles[world.environment?.biomes.findIndex(({ id }) => id === entity.id) ?? -1],
  );
  const coverage = $derived(tileCount ? `It covers ${formatCount(tileCount, 'hex', 'hexes')} of this world.` : '');

  let replacement = $state(NONE);

  const createEdit = (): Edit =>
    deleteEntity(workspace.project, entity, replacement === NONE ? undefined : replacement);

  const removedGates = $derived.by(() => {
    const { project } = workspace;
    if (entity.kind !== 'tech' && entity.kind !== 'school') return {};
    try {
      return Object.groupBy(listRemovedGates(project, project.with(createEdit().changes)), ({ kind }) => kind);
    } catch (error) {
      // A `UserError` means that the deletion is rejected. It is reported when the dialog is submitted.
      if (error instanceof UserError) return {};
      throw error;
    }
  });
</script>

<Dialog
  title="Delete the {entity.kind.replace('-', ' ')} {entity.id}?"
  description="{coverage} {usageSummary} Deleting can be undone."
  width={usages.length > 0 ? '620px' : '440px'}
  {onclose}
  onsubmit={() => onclose(createEdit())}
>
  {#if usages.length > 0}
    <Usages {usages} onleave={() => onclose()} />
    <Field label="These uses">
      <Select label="These uses" value={replacement} {options} onchange={(id) => (replacement = id)} />
    </Field>
  {/if}
  {#if removedGates.lens || removedGates.field}
    <InlineAlert severity="warning">
      {#if removedGates.lens}
        <p>{formatList(removedGates.lens.map(({ name }) => name))} will be unlocked from the start.</p>
      {/if}
      {#if removedGates.field}
        <p>{formatList(removedGates.field.map(({ name }) => name))} will be recorded from the start.</p>
      {/if}
      <p>To keep a gate, point these uses at another {entity.kind}.</p>
    </InlineAlert>
  {/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="danger">Delete</Button>
  {/snippet}
</Dialog>
