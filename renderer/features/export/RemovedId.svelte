<!--
  Reports an id that exists in the previous release but not in the pack, with controls to record a rename or a removal.
-->
<script lang="ts">
  import { quoteText } from '@shared/base/diagnostics/suggest';
  import type { ReleaseChange } from '@shared/authoring/releases/release-changes';
  import { listRenameCandidates } from '@shared/authoring/releases/rename-candidates';
  import { getRenameHistory } from '../../components/refactoring/rename-history';
  import { Button, Select } from '../../ui/widgets';
  import type { ExportState } from './export-state.svelte';
  import ExportNote from './ExportNote.svelte';

  let { job, removal, changes }: { job: ExportState; removal: ReleaseChange; changes: ReleaseChange[] } = $props();

  const { kind, id } = $derived(removal);
  const { proposedId, addedIds, otherIds } = $derived(
    listRenameCandidates(job.workspace.pack, removal, changes, getRenameHistory(job.workspace).value),
  );
  const options = $derived([...addedIds.map((value) => ({ value, label: value, detail: 'new' })), ...otherIds]);
</script>

<ExportNote severity="warning" text="Saves may hold the lost {kind} {quoteText(id)}.">
  <div class="stack">
    {#if proposedId}
      <Button onclick={() => job.recordAlias({ kind, id, newId: proposedId })}>It is now {proposedId}</Button>
    {/if}
    {#if options.length > 0}
      <Select
        label="New id of {id}"
        placeholder="It is now…"
        width="170px"
        value={undefined}
        {options}
        onchange={(newId) => job.recordAlias({ kind, id, newId })}
      />
    {/if}
    <Button onclick={() => job.recordAlias({ kind, id })}>It was removed</Button>
  </div>
</ExportNote>
