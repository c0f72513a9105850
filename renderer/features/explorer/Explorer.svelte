<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import { COMMANDS } from '@shared/api/commands/command-table';
  import { getCommandAction } from '../../workspace/commands/command-registry.svelte';
  import { Menu, TextInput } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { ExplorerState } from './explorer-state.svelte';
  import OutlineTree from './OutlineTree.svelte';
  import { getLibraryAction } from './row-actions';

  const CREATE_COMMAND_IDS = COMMANDS.map(({ id }) => id).filter((id) => id.endsWith('.new') && id !== 'project.new');

  const explorer = useWorkspace().use(ExplorerState);
</script>

<div class="row">
  <TextInput
    label="Filter the explorer"
    placeholder="Filter"
    icon={Search}
    value={explorer.filter}
    oninput={(text) => (explorer.filter = text)}
  />
  <Menu
    label="New"
    icon={Plus}
    items={[...CREATE_COMMAND_IDS.map(getCommandAction), 'separator', getLibraryAction()]}
  />
</div>

<OutlineTree />

<style>
  div {
    gap: 4px;
    padding: 0 6px 6px 8px;
  }
</style>
