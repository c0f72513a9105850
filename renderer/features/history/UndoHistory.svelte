<script lang="ts">
  import { useWorkspace } from '../../workspace/context';

  const workspace = useWorkspace();
  const { done, undone } = $derived(workspace.steps);
  const steps = $derived(['Opened', ...done, ...undone]);

  function goToStep(step: number): void {
    while (workspace.steps.done.length > step) workspace.undo();
    while (workspace.steps.done.length < step) workspace.redo();
  }
</script>

<ol aria-label="Undo history">
  {#each [...steps.entries()].reverse() as [step, label] (step)}
    <li>
      <button
        type="button"
        class={['list-row', { muted: step > done.length }]}
        aria-current={step === done.length}
        data-tip={label.length > 28 ? label : undefined}
        onclick={() => goToStep(step)}
      >
        <span class={['dot', { isDone: step <= done.length }]}></span>
        <span class="truncate">{label}</span>
      </button>
    </li>
  {/each}
</ol>
{#if steps.length === 1}<p class="muted">Each change will be listed here. Choose one to go back to it.</p>{/if}

<style>
  ol {
    padding: 0 6px 6px;
  }
  .dot {
    flex: none;
    width: 7px;
    height: 7px;
    border: 1px solid var(--text-faint);
    border-radius: 50%;
  }
  .isDone {
    background: var(--text-faint);
  }
  [aria-current='true'] .dot {
    border-color: var(--accent);
    background: var(--accent);
  }
  p {
    padding: 4px 14px;
  }
</style>
