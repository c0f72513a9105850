<script lang="ts">
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import { formatCount } from '../../workspace/formatting';
  import { useWorkspace } from '../../workspace/context';
  import { ConsoleState } from './console-state.svelte';

  const workspace = useWorkspace();
  const { entries } = $derived(workspace.use(ConsoleState));
</script>

{#if entries.length > 0}
  <button type="button" class="row" onclick={() => workspace.runCommand('view.console')}>
    <SquareTerminal size={12} />{formatCount(entries.length, 'script message')}
  </button>
{/if}
