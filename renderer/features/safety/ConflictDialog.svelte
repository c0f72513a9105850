<script lang="ts">
  import { Button, Dialog, type DialogProps } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import Changes from './Changes.svelte';

  let { onclose }: DialogProps = $props();

  const workspace = useWorkspace();
  const changes = $derived(
    workspace.conflicts.map(({ path, text }) => ({ path, before: text, after: workspace.files.get(path) ?? null })),
  );

  $effect(() => {
    if (changes.length === 0) onclose();
  });
</script>

<Dialog
  title="Changed on disk"
  description="Taking theirs can be undone. If you keep yours, theirs stays under Earlier Versions once you save."
  width="1100px"
  {onclose}
>
  <Changes {changes} sideLabels={['Theirs, on disk', 'Mine, unsaved']}>
    {#snippet actions({ path, before: text })}
      <Button onclick={() => workspace.acceptDiskVersions([{ path, text }])}>Take theirs</Button>
      <Button onclick={() => workspace.keepLocalVersions([{ path, text }])}>Keep mine</Button>
    {/snippet}
  </Changes>
</Dialog>
