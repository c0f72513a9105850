<script lang="ts">
  import type { Usage } from '@shared/authoring/refactoring/references';
  import { useWorkspace } from '../../workspace/context';

  let { usages, onleave }: { usages: Usage[]; onleave: () => void } = $props();

  const workspace = useWorkspace();

  function revealUsage(usage: Usage): void {
    onleave();
    // Deferred until the dialog has restored the focus.
    setTimeout(() => workspace.reveal(usage));
  }
</script>

<ul>
  {#each usages as usage, index (index)}
    <li>
      <button type="button" class="list-row" onclick={() => revealUsage(usage)}>
        <span class="truncate">{usage.label}</span>
        {#if usage.role !== 'use'}<span class="badge">{usage.role}</span>{/if}
        <span class="place grow truncate muted">{usage.file}:{usage.line}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 280px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
  }
  .place {
    font-size: var(--text-xs);
    text-align: right;
  }
</style>
