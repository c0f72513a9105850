<script lang="ts">
  import { getNewIdError } from '@shared/authoring/refactoring/rename';
  import { convertNameToId } from '../../workspace/formatting';
  import { Button, Checkbox, Dialog, Field, Select, TextInput, type DialogProps } from '../../ui/widgets';
  import type { Workspace } from '../../workspace/workspace.svelte';
  import type { NewEnvironment } from './new-environment-request';

  let { workspace, onclose }: { workspace: Workspace } & DialogProps<NewEnvironment> = $props();

  const BLANK = ' ';
  let name = $state('');
  let original = $derived(workspace.environment?.entry.id ?? BLANK);
  let asWorld = $state(true);

  const id = $derived(convertNameToId(name, '-'));
  const idError = $derived(name.trim() ? getNewIdError(workspace.project, 'environment', id) : undefined);
  const options = $derived([
    { value: BLANK, label: 'Nothing' },
    ...workspace.pack.environments.map((entry) => ({ value: entry.id, label: `A copy of ${entry.name}` })),
  ]);

  function createEnvironment(): void {
    if (id && !idError)
      onclose({ id, name: name.trim(), original: original === BLANK ? undefined : original, asWorld });
  }
</script>

<Dialog
  title="New environment"
  description="A planet, a cave system or a plane, with its own biomes and physics."
  {onclose}
  onsubmit={createEnvironment}
>
  <Field label="Name" error={idError}>
    <TextInput label="Name" value={name} invalid={!!idError} oninput={(text) => (name = text)} />
  </Field>
  <Field label="Start from" help="A copy shares the original's collections, and has its own of everything else.">
    <Select label="Start from" value={original} {options} onchange={(next) => (original = next)} />
  </Field>
  {#if workspace.pack.entry?.root === ''}
    <Field label="Game pack">
      <Checkbox
        label="Add as a world of {workspace.pack.game.name}"
        value={asWorld}
        onchange={(on) => (asWorld = on)}
      />
    </Field>
  {/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!id || !!idError}>Create</Button>
  {/snippet}
</Dialog>
