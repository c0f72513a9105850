<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { readHistory, type FileText, type HistoryEntry } from '@shared/api/rpc/project-calls';
  import { runWithErrorToast, Button, Dialog, EmptyState, Select, type DialogProps } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { formatCount } from '../../workspace/formatting';
  import Changes from './Changes.svelte';

  let { versions, onclose }: { versions: HistoryEntry[] } & DialogProps = $props();

  const workspace = useWorkspace();
  const options = $derived(
    versions.map(({ id, savedAt, paths }) => ({
      value: id,
      label: new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' }),
      detail: formatCount(paths.length, 'file'),
    })),
  );

  let selectedId = $derived(versions.at(0)?.id);
  let texts = $state.raw<FileText[]>([]);
  const changes = $derived(
    texts
      .map(({ path, text }) => ({ path, before: workspace.files.get(path) ?? null, after: text }))
      .filter(({ before, after }) => before !== after),
  );

  $effect(() => {
    const id = selectedId;
    texts = [];
    if (id)
      void runWithErrorToast(() => workspace.host.call(readHistory, { id })).then(
        (versionTexts) => id === selectedId && (texts = versionTexts ?? []),
      );
  });

  function restoreFiles(restored: FileText[]): void {
    workspace.replaceTexts('Restore an earlier version', restored);
    onclose();
  }
</script>

<Dialog
  title="Earlier versions"
  description="Each save keeps what it replaces. Restoring is an edit like any other, and can be undone."
  width={selectedId ? '1100px' : '480px'}
  {onclose}
>
  {#if selectedId}
    <Changes {changes} sideLabels={['Now', 'Before that save']}>
      <div class="stack" style:margin-bottom="10px">
        <span class="caption">Before the save of</span>
        <Select label="Save" value={selectedId} {options} onchange={(id) => (selectedId = id)} />
      </div>
      {#snippet actions({ path, after })}<Button onclick={() => restoreFiles([{ path, text: after }])}>
          Restore this file
        </Button>{/snippet}
    </Changes>
  {:else}
    <EmptyState icon={History} title="None yet" description="The first will be kept when you next save." />
  {/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button variant="primary" disabled={changes.length === 0} onclick={() => restoreFiles(texts)}>Restore all</Button>
  {/snippet}
</Dialog>
