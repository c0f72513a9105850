<script lang="ts">
  import BellOff from '@lucide/svelte/icons/bell-off';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import { getQuickFixTitle } from '@shared/authoring/refactoring/quick-fix';
  import { isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
  import { Button, EmptyState, IconButton, Message, SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { applyFix, waiveDiagnostic } from '../../workspace/fixes';

  const PAGE_SIZE = 200;

  const workspace = useWorkspace();
  const problems = $derived(workspace.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)));
  let visibleCount = $state(PAGE_SIZE);
</script>

{#if problems.length === 0}
  <EmptyState icon={CircleCheck} title="No problems" description="Every file is checked as you type." />
{:else}
  <ul aria-label="Problems">
    {#each problems.slice(0, visibleCount) as problem, index (index)}
      {const fixTitle = $derived(!isReadOnlyPath(problem.file) && getQuickFixTitle(problem))}
      <li class="list-row">
        <button type="button" class="problem grow" onclick={() => workspace.reveal(problem)}>
          <span class="mark row"><SeverityIcon severity={problem.severity} /></span>
          <span><Message text={problem.message} /></span>
          <span class="place muted truncate">{problem.file}:{problem.line} · {problem.code}</span>
        </button>
        {#if problem.severity === 'warning'}<IconButton
            icon={BellOff}
            label="Accept this warning…"
            onclick={() => waiveDiagnostic(workspace, problem)}
          />{/if}
        {#if fixTitle}
          <Button icon={Wand} data-tip={fixTitle} onclick={() => applyFix(workspace, problem)}>Fix</Button>
        {/if}
      </li>
    {/each}
    {#if problems.length > visibleCount}
      <li>
        <Button variant="ghost" onclick={() => (visibleCount += PAGE_SIZE)}>
          Show more ({problems.length - visibleCount} left)
        </Button>
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    padding: 0 6px 6px;
  }
  .problem {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 8px;
    padding: 5px 0;
    overflow-wrap: anywhere;
  }
  .mark {
    height: 18px;
  }
  .place {
    grid-column: 2;
    font-size: var(--text-xs);
  }
</style>
