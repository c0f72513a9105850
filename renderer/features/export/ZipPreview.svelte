<script lang="ts">
  import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
  import { acceptsOption, formatBytes } from '@shared/authoring/exports/export-formats';
  import { describeReleaseChange } from '@shared/authoring/releases/release-changes';
  import type { ExportState } from './export-state.svelte';
  import ExportNote from './ExportNote.svelte';
  import FileList from './FileList.svelte';
  import OmittedList from './OmittedList.svelte';
  import RemovedId from './RemovedId.svelte';

  let { job }: { job: ExportState } = $props();

  const preview = $derived(job.requestPreview());
</script>

{#await preview then result}
  {#if result}
    {const recorded = $derived(result.changes.filter(({ unrecorded }) => !unrecorded))}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="card stack grow" aria-label="What goes out" tabindex="0">
      {#each result.changes.filter(({ unrecorded }) => unrecorded) as change (change)}
        <RemovedId {job} removal={change} changes={result.changes} />
      {/each}
      {#each result.warnings as { code, message } (code)}<ExportNote severity="warning" text={message} />{/each}
      {#if acceptsOption(job.format, 'previous') && job.previous.value && (recorded.length > 0 || result.changes.length === 0)}
        <h4 class="caption">{recorded.length > 0 ? 'Changes' : 'No changes'} since the previous release</h4>
        <ul>
          {#each recorded as change (change)}<li>{describeReleaseChange(change)}</li>{/each}
        </ul>
      {/if}
      <OmittedList files={result.omitted} />
      <h4 class="caption">Contents: {result.contents.length} files, {formatBytes(result.bytes)}</h4>
      <FileList files={result.contents} />
    </section>
  {/if}
{:catch error}
  <ExportNote severity="error" text={getErrorMessage(error)} />
{/await}

<style>
  section {
    min-height: 0;
    overflow: auto;
  }
  li::first-letter {
    text-transform: uppercase;
  }
</style>
