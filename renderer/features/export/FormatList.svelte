<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import Earth from '@lucide/svelte/icons/earth';
  import File from '@lucide/svelte/icons/file';
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import Mountain from '@lucide/svelte/icons/mountain';
  import Package from '@lucide/svelte/icons/package';
  import { EXPORT_FORMATS, type ExportFormat } from '@shared/authoring/exports/export-formats';
  import type { ExportState } from './export-state.svelte';

  let { job }: { job: ExportState } = $props();

  const ICONS: Partial<Record<ExportFormat, typeof File>> = {
    bundle: Package,
    environment: Earth,
    tiled: Hexagon,
    tiles: Braces,
    heightmap: Mountain,
  };
  const GROUPS = [
    { title: 'Rules', formats: EXPORT_FORMATS.filter(({ kind }) => kind === 'zip') },
    { title: 'Baked map', formats: EXPORT_FORMATS.filter(({ kind }) => kind === 'map') },
  ];

  function selectFormat(format: ExportFormat): void {
    job.format = format;
    job.reset();
  }
</script>

<div role="group" aria-label="Format">
  {#each GROUPS as { title, formats } (title)}
    <p class="caption">{title}</p>
    {#each formats as format (format.id)}
      {const Glyph = $derived(ICONS[format.id] ?? File)}
      <button
        type="button"
        class="list-row"
        aria-pressed={job.format === format.id}
        disabled={!!job.progress}
        onclick={() => selectFormat(format.id)}
      >
        <Glyph size={15} />
        {format.title}
      </button>
    {/each}
  {/each}
</div>

<style>
  div {
    padding-right: 14px;
    border-right: 1px solid var(--border);
  }
  p {
    padding: 0 8px 4px;
  }
  button {
    min-height: 30px;
  }
  button + p {
    padding-top: 14px;
  }
</style>
