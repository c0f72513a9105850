<script lang="ts">
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import { EmptyState, SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { ConsoleState } from './console-state.svelte';

  const workspace = useWorkspace();
  const { entries } = $derived(workspace.use(ConsoleState));
  let list: HTMLElement | undefined = $state();

  $effect(() => {
    if (entries.length > 0) list?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  });
</script>

{#if entries.length === 0}
  <EmptyState
    icon={SquareTerminal}
    title="No script messages"
    description="What the scripts of this world pass to console.log appears here."
  />
{:else}
  <ul aria-label="Script messages" bind:this={list}>
    {#each entries as { file, turn, level, text }, index (index)}
      <li>
        <span class="muted numeric">Turn {turn}</span>
        <span class="row">
          {#if level === 'warn' || level === 'error'}<SeverityIcon
              severity={level === 'warn' ? 'warning' : 'error'}
            />{/if}
        </span>
        <span class="text mono">{text}</span>
        <button type="button" class="muted" data-tip={file} onclick={() => workspace.reveal({ file })}>
          {file.split('/').at(-1)}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0 12px 6px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(56px, auto) 14px minmax(0, 1fr) auto;
    column-gap: 8px;
    align-items: start;
    padding: 2px 0;
    line-height: 18px;
  }
  .row {
    height: 18px;
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
