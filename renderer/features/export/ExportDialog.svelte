<script lang="ts">
  import { acceptsOption } from '@shared/authoring/exports/export-formats';
  import { formatWorldSpec } from '@shared/content/worlds/world-spec';
  import { runWithErrorToast, Button, Dialog, type DialogProps, Field, Progress, TextInput } from '../../ui/widgets';
  import type { ExportState } from './export-state.svelte';
  import ExportNote from './ExportNote.svelte';
  import ExportResult from './ExportResult.svelte';
  import FormatList from './FormatList.svelte';
  import ZipPreview from './ZipPreview.svelte';

  let { job, onclose }: { job: ExportState } & DialogProps = $props();

  const { workspace, world } = $derived(job);
  const environment = $derived(workspace.environment?.environment);
  const game = $derived(workspace.pack.game);
  const hasExportSource = $derived(job.definition.scope === 'pack' || environment !== undefined);
  const canExport = $derived(job.errorCount === 0 && hasExportSource && job.out.trim() !== '' && !job.progress);

  function close(): void {
    void job.cancel();
    job.reset();
    onclose();
  }

  function showProblems(): void {
    workspace.showPanel('problems');
    close();
  }

  function submit(): void {
    if (job.report) close();
    else if (canExport) void runWithErrorToast(() => job.run());
  }
</script>

<Dialog title="Export" width="800px" onclose={close} onsubmit={submit}>
  <div class="columns">
    <FormatList {job} />
    <div class="stack">
      <div>
        <h3 class="truncate">
          {#if job.definition.scope === 'pack'}{game.name} <span class="badge">{game.version}</span>
          {:else}{environment?.name ?? 'No environment'}{/if}
        </h3>
        <p class="muted">{job.definition.description}</p>
      </div>
      {#if job.report}
        <ExportResult {job} report={job.report} />
      {:else}
        <Field label="Write to" stacked>
          <TextInput label="Write to" value={job.out} oninput={(text) => (job.out = text)} />
          <Button
            aria-label="Browse for where to write"
            onclick={() => runWithErrorToast(() => job.browseOutputPath())}
          >
            Browse…
          </Button>
        </Field>
        {#if acceptsOption(job.format, 'previous')}
          <Field
            stacked
            label="Previous release"
            help="Lists what changed, and catches ids that players' saves would miss."
          >
            <TextInput
              label="Previous release"
              placeholder="None"
              value={job.previous.value}
              onchange={(text) => (job.previous.value = text)}
            />
            <Button
              aria-label="Browse for the previous release"
              onclick={() => runWithErrorToast(() => job.browsePreviousRelease())}
            >
              Browse…
            </Button>
          </Field>
        {/if}
        {#if job.failure}<ExportNote severity="error" text={job.failure} />{/if}
        {#if job.errorCount > 0}
          <ExportNote
            severity="error"
            text="The project has {job.errorCount === 1
              ? 'an error'
              : `${job.errorCount} errors`} to mend before it can be exported."
          >
            <Button onclick={showProblems}>Show problems</Button>
          </ExportNote>
        {:else if !hasExportSource}
          <ExportNote severity="info" text="Add an environment first." />
        {:else if job.definition.kind === 'zip'}
          <ZipPreview {job} />
        {:else}
          <Field label="World" help="The one on show. Change it in the world's toolbar and timeline.">
            <span class="numeric">{formatWorldSpec(world.spec)} · turn {world.turn}</span>
          </Field>
        {/if}
      {/if}
    </div>
  </div>
  {#snippet actions()}
    {#if job.progress}
      <span class="muted" role="status">{job.progress.label}…</span>
      <div class="grow"><Progress label="Export" value={job.progress.done / job.progress.total} /></div>
      <Button onclick={() => job.cancel()}>Stop</Button>
    {:else if job.report}
      <Button type="submit" variant="primary">Done</Button>
    {:else}
      <Button onclick={close}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!canExport}>
        {workspace.unsaved.length > 0 ? 'Save and export' : 'Export'}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 168px minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
    gap: 20px;
    height: 460px;
  }
  h3 {
    font-size: var(--text-md);
    font-weight: 600;
  }
</style>
