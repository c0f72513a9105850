<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import X from '@lucide/svelte/icons/x';
  import type { DockviewGroupPanel } from 'dockview';
  import CommandButton from '../workspace/commands/CommandButton.svelte';
  import { IconButton } from '../ui/widgets';
  import type { Workspace } from '../workspace/workspace.svelte';
  import type { Drawer } from './drawer.svelte';

  interface Props {
    group: DockviewGroupPanel;
    dock: NonNullable<Workspace['dock']> & { drawer: Drawer | undefined };
  }

  let { group, dock }: Props = $props();
</script>

<IconButton
  class={{ 'on-hover': !dock.isMaximized }}
  icon={dock.isMaximized ? Minimize : Maximize}
  label={dock.isMaximized ? 'Bring the other panels back' : 'Give this panel the whole window'}
  small
  onclick={() => dock.toggleMaximized(group.activePanel!.id)}
/>
<IconButton class="on-hover" icon={X} label="Close this panel" small onclick={() => group.activePanel?.api.close()} />
{#if dock.drawer?.group === group && !dock.isMaximized}
  <CommandButton id="view.drawer" icon={dock.drawer.isCollapsed ? ChevronUp : ChevronDown} small />
{/if}
