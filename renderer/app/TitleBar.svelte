<script lang="ts">
  import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
  import Moon from '@lucide/svelte/icons/moon';
  import PanelsTopLeft from '@lucide/svelte/icons/panels-top-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Sun from '@lucide/svelte/icons/sun';
  import Undo from '@lucide/svelte/icons/undo-2';
  import {
    getCommandAction,
    isCommandEnabled,
    runCommand,
    getShortcut,
  } from '../workspace/commands/command-registry.svelte';
  import CommandButton from '../workspace/commands/CommandButton.svelte';
  import { isDesktop } from '../workspace/host/host';
  import { Button, Keys, Menu, type MenuItem } from '../ui/widgets';
  import { preferences } from '../workspace/preferences.svelte';
  import type { Workspace } from '../workspace/workspace.svelte';
  import { PANELS } from './features';
  import logo from './logo.svg';
  import MenuBar from './MenuBar.svelte';

  let { workspace }: { workspace: Workspace | undefined } = $props();

  const findKeys = $derived(getShortcut('palette.find'));
  /**
   * "Bundle" for a read-only project. Otherwise the active pack's name, which determines the files that are edited, if
   * that pack is mounted or the project has several local packs; else empty.
   */
  const subtitle = $derived.by(() => {
    if (workspace?.readOnly) return 'Bundle';
    const localPacks = workspace?.project.packs.filter(({ root }) => root === '') ?? [];
    return workspace && (workspace.pack.entry?.root || localPacks.length > 1) ? workspace.pack.game.name : '';
  });
  const isUnsaved = $derived(!!workspace?.unsaved.length);
  const panelItems: MenuItem[] = $derived([
    ...PANELS.filter(({ area }) => area !== 'world').map(({ id, title, icon }) => ({
      ...getCommandAction(`view.${id}`),
      label: title,
      icon,
    })),
    'separator',
    getCommandAction('view.worldOnly'),
    getCommandAction('view.resetLayout'),
  ]);
</script>

<header>
  <div class="row">
    <img src={logo} alt="Hexloom" width="18" height="18" />
    {#if !isDesktop}<MenuBar />{/if}
  </div>

  {#if workspace}
    <button type="button" class="finder row" onclick={() => runCommand('palette.find')}>
      <span class="row muted"><Search size={13} role="img" aria-label="Search" /></span>
      <span class="name truncate">{workspace.name}</span>
      <span class="grow muted truncate">{subtitle}</span>
      {#if findKeys}<Keys keys={findKeys} />{/if}
    </button>
  {/if}

  <div class="actions row">
    {#if workspace}
      <CommandButton id="edit.undo" icon={Undo} />
      <CommandButton id="edit.redo" icon={Redo} />
      <Menu label="Panels" icon={PanelsTopLeft} items={panelItems} />
    {/if}
    <CommandButton id="view.toggleTheme" icon={preferences.theme === 'dark' ? Sun : Moon} />
    {#if workspace}
      <span class="divider"></span>
      <Button
        variant={isUnsaved ? 'default' : 'ghost'}
        data-tip="Save"
        data-keys={getShortcut('project.save')}
        onclick={() => runCommand('project.save')}
      >
        {#if isUnsaved}<span class="dot"></span>{/if}Save
      </Button>
      <Button
        variant="primary"
        icon={ArrowUpFromLine}
        disabled={!isCommandEnabled('project.export')}
        onclick={() => runCommand('project.export')}
      >
        Export
      </Button>
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: 1fr minmax(0, 360px) 1fr;
    align-items: center;
    gap: 16px;
    height: 42px;
    padding: 0 7px 0 16px;
  }
  .finder {
    gap: 8px;
    height: 28px;
    padding: 0 6px 0 10px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--surface-1);
  }
  .finder:hover {
    border-color: var(--border-strong);
  }
  .name {
    font-weight: 550;
  }
  .actions {
    grid-column: 3;
    justify-content: flex-end;
    gap: 4px;
  }
  .divider {
    height: 16px;
    margin: 0 4px;
    border-left: 1px solid var(--border-strong);
  }
  .dot {
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--warning);
  }
</style>
