<script lang="ts">
  import { Button, showDialog } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import Banner from './Banner.svelte';
  import ConflictDialog from './ConflictDialog.svelte';

  const workspace = useWorkspace();
  const { conflicts } = $derived(workspace);
  const conflictLabel = $derived(conflicts.length === 1 ? conflicts[0].path : `${conflicts.length} files`);
</script>

{#if conflicts.length > 0}
  <Banner tone="warning" message="{conflictLabel} changed on disk while you had unsaved work there.">
    <Button onclick={() => showDialog(ConflictDialog, {})}>Compare</Button>
    <Button onclick={() => workspace.keepLocalVersions(conflicts)}>Keep mine</Button>
    <Button onclick={() => workspace.acceptDiskVersions(conflicts)}>Take theirs</Button>
  </Banner>
{/if}
