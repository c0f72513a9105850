<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { revealPath } from '@shared/api/rpc/app-calls';
  import type { ExportReport } from '@shared/api/rpc/export-calls';
  import { host, isDesktop } from '../../workspace/host/host';
  import { runWithErrorToast, Button } from '../../ui/widgets';
  import type { ExportState } from './export-state.svelte';
  import ExportNote from './ExportNote.svelte';
  import FileList from './FileList.svelte';

  let { job, report }: { job: ExportState; report: ExportReport } = $props();

  const isVerified = $derived(job.definition.kind === 'zip' && report.worlds.length > 0);
</script>

<ExportNote
  severity="success"
  text={isVerified ? 'Exported. Opened again, it gives the same worlds as the project.' : 'Exported.'}
>
  {#if isDesktop}
    <Button
      icon={FolderOpen}
      onclick={() => runWithErrorToast(() => host.call(revealPath, { path: report.written[0].path }))}
    >
      Show in folder
    </Button>
  {/if}
</ExportNote>
<div class="card stack">
  <FileList files={report.written} />
  {#if report.heightRange}
    <p class="muted">Black is {report.heightRange[0]} m and white is {report.heightRange[1]} m.</p>
  {/if}
</div>
{#if isVerified}
  <div class="card stack">
    <h4 class="caption">World hashes</h4>
    {#each report.worlds as { id, hash } (id)}
      <p class="row"><span class="grow truncate">{id}</span><span class="mono muted">{hash}</span></p>
    {/each}
  </div>
{/if}
