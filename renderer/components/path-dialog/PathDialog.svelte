<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import File from '@lucide/svelte/icons/file';
  import Folder from '@lucide/svelte/icons/folder';
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
  import {
    browseDirectory,
    type DirectoryEntry,
    type DirectoryListing,
    type PathDialogOptions,
  } from '@shared/api/rpc/app-calls';
  import { onMount } from 'svelte';
  import type { Static } from 'typebox';
  import { host } from '../../workspace/host/host';
  import { Button, Dialog, IconButton, TextInput, type DialogProps } from '../../ui/widgets';

  let { kind, title, defaultPath, extensions, onclose }: Static<typeof PathDialogOptions> & DialogProps<string> =
    $props();

  const ICONS = { folder: Folder, project: Hexagon, file: File };
  const BASENAME_PATTERN = /[^/\\]*$/;

  let listing = $state.raw<DirectoryListing>();
  let errorMessage = $state('');
  /** The path that the dialog returns. It is set by selecting an entry or by typing. */
  let path = $derived(defaultPath ?? '');

  const isValidPath = $derived(path.trim() !== '' && !(kind === 'file' && path === listing?.path));
  const getFileName = (): string => BASENAME_PATTERN.exec(path)![0];

  async function loadDirectory(directory?: string, keepsPath = false): Promise<void> {
    const previousPath = path;
    try {
      listing = await host.call(browseDirectory, { path: directory, extensions });
      errorMessage = '';
      const separator = listing.path.includes('\\') ? '\\' : '/';
      if (path === previousPath && !keepsPath)
        path = kind === 'save' ? listing.path.replace(/[/\\]?$/, separator) + getFileName() : listing.path;
    } catch (error) {
      // If the initial directory cannot be listed (it may not exist yet), list the host's default directory instead.
      if (!listing && directory) return loadDirectory(undefined, kind !== 'file');
      errorMessage = getErrorMessage(error);
    }
  }

  function selectEntry(entry: DirectoryEntry): void {
    if (entry.kind === 'file' || (entry.kind === 'project' && kind === 'folder')) path = entry.path;
    else void loadDirectory(entry.path);
  }

  onMount(
    () => void loadDirectory((kind === 'save' ? defaultPath?.replace(BASENAME_PATTERN, '') : defaultPath) || undefined),
  );
</script>

<Dialog {title} {onclose} width="640px" onsubmit={() => isValidPath && onclose(path.trim())}>
  <div class="row">
    <IconButton
      icon={ArrowUp}
      label="Parent folder"
      disabled={!listing?.parent}
      onclick={() => loadDirectory(listing?.parent ?? undefined)}
    />
    <TextInput label="Path" mono value={path} oninput={(text) => (path = text)} />
  </div>
  <div class="browser">
    <nav aria-label="Places">
      {#each listing?.places ?? [] as shortcut (shortcut.name)}
        <button
          type="button"
          class="list-row"
          aria-current={shortcut.path === listing?.path}
          onclick={() => loadDirectory(shortcut.path)}
        >
          {shortcut.name}
        </button>
      {/each}
    </nav>
    <div class="entries">
      {#each listing?.entries ?? [] as entry (entry.path)}
        {const EntryIcon = $derived(ICONS[entry.kind])}
        <button
          type="button"
          class="list-row"
          aria-current={entry.path === path}
          onclick={() => selectEntry(entry)}
          ondblclick={() => entry.path === path && onclose(path)}
        >
          <EntryIcon size={14} color={entry.kind === 'project' ? 'var(--accent)' : 'var(--text-muted)'} />
          <span class="grow truncate">{entry.name}</span>
          {#if entry.kind === 'project'}<span class="muted">Project</span>{/if}
        </button>
      {:else}
        <p class="muted">{listing ? 'Nothing to choose in this folder.' : ''}</p>
      {/each}
    </div>
  </div>
  {#snippet actions()}
    <span class="grow" role="alert" style:color="var(--danger)">{errorMessage}</span>
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!isValidPath}>{kind === 'save' ? 'Save' : 'Choose'}</Button>
  {/snippet}
</Dialog>

<style>
  .browser {
    display: grid;
    grid-template-columns: 140px minmax(0, 1fr);
    gap: 8px;
  }
  .entries {
    height: 300px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  p {
    padding-top: 130px;
    text-align: center;
  }
</style>
