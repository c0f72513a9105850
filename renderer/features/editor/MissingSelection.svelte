<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { getSyntaxErrors } from '../../workspace/syntax-errors';
  import { Button, EmptyState } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';

  let { id }: { id: string } = $props();
  const workspace = useWorkspace();

  const [error] = $derived([...getSyntaxErrors(workspace.project).values()]);
  const description = $derived(
    error
      ? `It may be defined in ${error.file}, which does not parse.`
      : 'It was renamed, deleted, or left out of this pack.',
  );
</script>

<EmptyState icon={Ghost} title="{id} is not here" {description}>
  {#if error}<Button onclick={() => workspace.reveal(error)}>Show the error</Button>{/if}
</EmptyState>
