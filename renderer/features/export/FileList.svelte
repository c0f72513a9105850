<script lang="ts">
  import { formatBytes } from '@shared/authoring/exports/export-formats';

  /**
   * The number of rows rendered until the list is expanded. A bundle may contain 20,000 files, and rendering all of
   * them would block the UI thread.
   */
  const INITIAL_ROW_COUNT = 200;

  let { files }: { files: { path: string; bytes?: number }[] } = $props();

  let isExpanded = $state(false);
  const visibleFiles = $derived(isExpanded ? files : files.slice(0, INITIAL_ROW_COUNT));
</script>

<ul>
  {#each visibleFiles as { path, bytes } (path)}
    {const nameIndex = $derived(path.search(/[^\\/]*$/))}
    <li class="row">
      <span class="grow mono"><span class="muted">{path.slice(0, nameIndex)}</span>{path.slice(nameIndex)}</span>
      {#if bytes !== undefined}<span class="muted numeric">{formatBytes(bytes)}</span>{/if}
    </li>
  {/each}
  {#if visibleFiles.length < files.length}
    <li>
      <button type="button" class="link" onclick={() => (isExpanded = true)}>
        Show {files.length - visibleFiles.length} more
      </button>
    </li>
  {/if}
</ul>

<style>
  li {
    gap: 12px;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }
</style>
