<script lang="ts">
  import { useWorkspace } from '../../workspace/context';
  import { formatCount } from '../../workspace/formatting';

  const workspace = useWorkspace();
</script>

{#if workspace.unsaved.length > 0}
  <button type="button" data-tip="Review the changes" onclick={() => workspace.runCommand('project.changes')}>
    {formatCount(workspace.unsaved.length, 'unsaved file')}
  </button>
{:else}
  <span data-tip={workspace.path}>{workspace.readOnly ? 'A bundle: Save As makes it a project' : 'All saved'}</span>
{/if}
