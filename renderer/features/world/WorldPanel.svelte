<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import { BrushBar } from '../maps';
  import { Timeline } from '../timeline';
  import { Button, EmptyState } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import WorldPane from './WorldPane.svelte';
  import WorldToolbar from './WorldToolbar.svelte';

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const lacksBase = $derived(workspace.pack.diagnostics.some(({ code }) => code === 'missing-dependency'));
</script>

<div class="panel" data-turn={world.frame?.turn} aria-busy={world.main.isBusy}>
  {#if workspace.environmentId === undefined && lacksBase}
    <EmptyState
      icon={Globe}
      title="This mod needs its game"
      description="A mod holds only changes, so its world appears once the game's bundle is in the project's dependencies folder."
    >
      {#if workspace.readOnly}<Button variant="primary" onclick={() => workspace.runCommand('project.saveAs')}>
          Save as a project…
        </Button>{/if}
      <Button onclick={() => workspace.showPanel('problems')}>Show problems</Button>
    </EmptyState>
  {:else if workspace.environmentId === undefined}
    <EmptyState icon={Globe} title="No world yet" description="Add an environment, and its world appears here.">
      <Button variant="primary" onclick={() => workspace.runCommand('environment.new')}>New environment</Button>
      <Button onclick={() => workspace.runCommand('library.add')}>Add from library</Button>
    </EmptyState>
  {:else}
    <!--
      The toolbar and the timeline are hidden during a scene override, which specifies its environment, seed and turn.
    -->
    {#if !world.override}<WorldToolbar />{/if}
    <BrushBar />
    <div class="panes">
      <WorldPane feed={world.main} />
      {#if world.secondaryEnvironmentId !== undefined && !world.override}<WorldPane feed={world.secondary} />{/if}
    </div>
    {#if !world.override}<Timeline />{/if}
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container: world / size;
  }
  .panes {
    display: flex;
    flex: 1;
    gap: 1px;
    min-height: 0;
    background: var(--border);
  }
  @container world (aspect-ratio < 1.3) {
    .panes {
      flex-direction: column;
    }
  }
</style>
