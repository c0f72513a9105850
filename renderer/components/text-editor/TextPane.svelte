<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FileWarning from '@lucide/svelte/icons/file-x';
  import Lock from '@lucide/svelte/icons/lock';
  import { isAssetPath } from '@shared/content/file-kinds/assets';
  import { FILE_KINDS, type FileKind } from '@shared/content/file-kinds/file-kinds';
  import { classifyPath } from '@shared/content/file-kinds/project-paths';
  import { Button, EmptyState, Menu } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { locateEntry } from '../../workspace/entry-locations';
  import AssetSummary from './AssetSummary.svelte';

  const workspace = useWorkspace();
  const target = $derived(workspace.navigation.textTarget);
  const file = $derived(target?.location.file ?? '');
  const lock = $derived(workspace.getLock(file));
  const unreadable = $derived(workspace.unreadable.find((diagnostic) => diagnostic.file === file));
  const layers = $derived(
    (workspace.selectionDescriptor?.definitions ?? []).map((location) => ({
      label: location.file,
      checked: location.file === file,
      run: () => workspace.reveal(locateEntry(workspace.project, location) ?? location),
    })),
  );

  function createFile(): void {
    const location = classifyPath(file);
    const kind: FileKind | undefined = location && FILE_KINDS[location.kind];
    const content = kind ? (kind.listKey ? { [kind.listKey]: [] } : {}) : '';
    workspace.apply(workspace.edit().write(file, content).build(`Create ${file}`));
  }
</script>

<div class="pane">
  {#if target && workspace.files.has(file)}
    <div class="path row muted">
      {#if lock}<span class="row" data-tip={lock.message}><Lock size={11} aria-label="Read-only" /></span>{/if}
      <span class="grow truncate mono">{file}</span>
      {#each lock ? workspace.getUnlockActions(lock) : [] as { label, run } (label)}
        <button type="button" class="link" onclick={run}>{label}</button>
      {/each}
      {#if layers.length > 1}
        <span>{layers.length} layers</span>
        <Menu label="Files that define it" small items={layers} />
      {/if}
      {#if workspace.unsaved.some(({ path }) => path === file)}<span>Unsaved</span>{/if}
    </div>
    {#if isAssetPath(file)}
      <AssetSummary path={file} reference={workspace.files.get(file)!} />
    {:else}
      {#await import('./CodeEditor.svelte') then { default: CodeEditor }}<CodeEditor {target} />{/await}
    {/if}
  {:else if unreadable}
    <EmptyState icon={FileWarning} title="This file cannot be shown" description={unreadable.message} />
  {:else if isAssetPath(file)}
    <EmptyState icon={FileWarning} title="This file is gone" description="{file} was moved or deleted." />
  {:else if target}
    <EmptyState icon={FilePlus} title="No file yet" description="There is no {file}, so the defaults hold.">
      {#if !lock}<Button onclick={createFile}>Create the file</Button>{/if}
    </EmptyState>
  {/if}
</div>

<style>
  .pane {
    display: flex;
    flex-direction: column;
    background: var(--surface-1);
  }
  .path {
    flex: none;
    height: 26px;
    padding: 0 12px;
    background: var(--surface-2);
    font-size: var(--text-xs);
  }
</style>
