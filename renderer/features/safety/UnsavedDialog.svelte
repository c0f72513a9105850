<script lang="ts">
  import type { FileChange } from '@shared/base/text-edits/edit';
  import { Button, Dialog, type DialogProps } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import Changes from './Changes.svelte';

  let { onclose }: DialogProps = $props();

  const workspace = useWorkspace();
  const changes = $derived(
    workspace.unsaved.map((draft) => ({ ...draft, before: workspace.getDiskText(draft.path).text })),
  );

  function revertChanges(reverted: FileChange[]): void {
    workspace.acceptDiskVersions(
      reverted.map(({ path }) => workspace.getDiskText(path)),
      reverted.length === 1 ? `Revert ${reverted[0].path}` : 'Revert everything',
    );
    if (workspace.unsaved.length === 0) onclose();
  }

  function saveAndClose(): void {
    onclose();
    void workspace.save();
  }
</script>

<Dialog title="Unsaved changes" description="Reverting can be undone." width="1100px" {onclose} onsubmit={saveAndClose}>
  <Changes {changes} sideLabels={['Saved', 'Now']}>
    {#snippet actions(change)}<Button onclick={() => revertChanges([change])}>Revert this file</Button>{/snippet}
  </Changes>
  {#snippet actions()}
    <Button onclick={() => revertChanges(changes)}>Revert everything</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>
