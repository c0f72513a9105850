<script lang="ts">
  import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
  import { Message, SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';

  let { diagnostics }: { diagnostics: Diagnostic[] } = $props();
  const workspace = useWorkspace();
</script>

{#each diagnostics as diagnostic, index (index)}
  <button
    type="button"
    class={diagnostic.severity}
    data-tip="Show the line"
    onclick={() => workspace.reveal(diagnostic)}
  >
    <SeverityIcon severity={diagnostic.severity} size={13} />
    <span class="grow"><Message text={diagnostic.message} /></span>
  </button>
{/each}

<style>
  button {
    display: flex;
    gap: 6px;
    width: 100%;
    margin-top: 4px;
    padding: 5px 8px;
    border-radius: var(--radius);
    background: var(--warning-soft);
    font-size: var(--text-xs);
    line-height: 14px;
    overflow-wrap: anywhere;
  }
  .error {
    background: var(--danger-soft);
  }
</style>
