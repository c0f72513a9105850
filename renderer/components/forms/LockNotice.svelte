<!-- Explains why `file` is read-only and offers actions to make it editable. Renders nothing if it is writable. -->
<script lang="ts">
  import { Button } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Form } from './form';
  import { registerFormFiles } from './form-files.svelte';
  import Intro from '../../ui/widgets/Intro.svelte';
  import InlineAlert from '../../ui/widgets/InlineAlert.svelte';

  let { form, file = form!.target.file }: { form?: Form; file?: string } = $props();
  const workspace = useWorkspace();
  registerFormFiles(() => form?.files ?? [file]);

  const lock = $derived(workspace.getLock(file));
</script>

{#if lock}
  <Intro>
    <InlineAlert>
      <p>{lock.message}</p>
      {#each workspace.getUnlockActions(lock) as { label, run } (label)}<Button onclick={run}>{label}</Button>{/each}
    </InlineAlert>
  </Intro>
{/if}
