<script lang="ts">
  import Expand from '@lucide/svelte/icons/expand';
  import Info from '@lucide/svelte/icons/info';
  import Network from '@lucide/svelte/icons/network';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Plus from '@lucide/svelte/icons/plus';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import Shrink from '@lucide/svelte/icons/shrink';
  import { Button, EmptyState, IconButton } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';

  const workspace = useWorkspace();
  const isMaximized = $derived(workspace.dock?.isMaximized);
  const HELP_TEXT =
    'Drag from dot to dot to link; click a link to cut it or make it one of a choice; drag a card to another era or pillar.';
</script>

<div class="toolbar">
  <Button variant="ghost" icon={Plus} disabled={!workspace.pack.entry} onclick={() => workspace.runCommand('tech.new')}>
    New tech
  </Button>
  <IconButton icon={Info} label={HELP_TEXT} onclick={() => workspace.showToast(HELP_TEXT)} />
  <span class="grow"></span>
  <span class="row key" style:color="var(--warning)"><NotebookPen size={12} /> Starts recording</span>
  <span class="row key" style:color="var(--accent)"><ScanEye size={12} /> Reveals</span>
  <Button
    variant="ghost"
    icon={isMaximized ? Shrink : Expand}
    onclick={() => workspace.dock?.toggleMaximized('tech-tree')}
  >
    {isMaximized ? 'Back to the world' : 'Whole window'}
  </Button>
</div>
{#if workspace.pack.techs.length + workspace.pack.schools.length === 0}
  <EmptyState
    icon={Network}
    title="No techs yet"
    description="Techs decide when players record a field and when they can see it."
  >
    <Button icon={Plus} disabled={!workspace.pack.entry} onclick={() => workspace.runCommand('tech.new')}>
      Add the first tech
    </Button>
  </EmptyState>
{:else}
  {#await import('./TechGraph.svelte') then { default: TechGraph }}<TechGraph />{/await}
{/if}

<style>
  .key {
    flex: none;
    padding: 0 6px;
    font-size: var(--text-xs);
  }
</style>
