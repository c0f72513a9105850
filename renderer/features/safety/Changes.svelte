<!-- A list of changed files, with a side-by-side diff of the selected one. -->
<script lang="ts">
  import type { FileChange } from '@shared/base/text-edits/edit';
  import { formatBytes } from '@shared/authoring/exports/export-formats';
  import { isAssetPath, parseAssetReference } from '@shared/content/file-kinds/assets';
  import type { Snippet } from 'svelte';

  interface Props {
    changes: FileChange[];
    sideLabels: [before: string, after: string];
    /** Buttons for the selected file. */
    actions?: Snippet<[FileChange]>;
    /** Rendered above the file list. */
    children?: Snippet;
  }

  let { changes, sideLabels, actions, children }: Props = $props();

  let selectedPath = $state<string>();
  const selectedChange: FileChange | undefined = $derived(
    changes.find(({ path }) => path === selectedPath) ?? changes[0],
  );

  function describeAsset(reference: string | null): string {
    if (reference === null) return 'No file';
    const { byteCount, sha256 } = parseAssetReference(reference);
    return `${formatBytes(byteCount)}, SHA-256 ${sha256.slice(0, 12)}…`;
  }
</script>

<div class="changes">
  <div class="files">
    {@render children?.()}
    {#each changes as { path, before, after } (path)}
      <button
        type="button"
        class="list-row"
        aria-current={path === selectedChange?.path}
        data-tip={path}
        onclick={() => (selectedPath = path)}
      >
        <span class="grow truncate">{path.split('/').slice(-2).join('/')}</span>
        {#if before === null || after === null}<span class="badge">{before === null ? 'new' : 'deleted'}</span>{/if}
      </button>
    {/each}
  </div>
  <div class="texts">
    {#if selectedChange}
      <div class="toolbar">
        <span class="side caption">{sideLabels[0]}</span>
        <span class="grow caption">{sideLabels[1]}</span>
        {@render actions?.(selectedChange)}
      </div>
      <div class="diff">
        {#if isAssetPath(selectedChange.path)}
          <div class="toolbar">
            <span class="side">{describeAsset(selectedChange.before)}</span>
            <span class="grow">{describeAsset(selectedChange.after)}</span>
          </div>
        {:else}
          {#await import('../../components/text-editor/DiffView.svelte') then { default: DiffView }}
            {#key selectedChange}<DiffView change={selectedChange} />{/key}
          {/await}
        {/if}
      </div>
    {:else}
      <p class="muted">No differences.</p>
    {/if}
  </div>
</div>

<style>
  .changes {
    display: grid;
    grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr);
    gap: 10px;
    height: min(60vh, 640px);
  }
  .files {
    overflow-y: auto;
  }
  .texts {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface-1);
  }
  .side {
    width: 50%;
  }
  .diff {
    flex: 1;
    min-height: 0;
  }
  p {
    margin: auto;
  }
</style>
