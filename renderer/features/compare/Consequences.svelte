<script lang="ts">
  import Flashlight from '@lucide/svelte/icons/flashlight';
  import GitCompare from '@lucide/svelte/icons/git-compare-arrows';
  import { EmptyState, IconButton } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import Consequence from './Consequence.svelte';
  import { listWorldComparisons } from './world-comparisons';

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);

  let lights = $state(true);

  const affected = $derived(
    workspace.pack.environments.flatMap(({ id, name }) =>
      listWorldComparisons(workspace.project, workspace.savedProject, world.getSpec(id)).map((comparison) => ({
        key: `${id} ${comparison.isShipped}`,
        name: comparison.isShipped ? `${name}, as shipped` : name,
        comparison,
      })),
    ),
  );
</script>

{#if affected.length > 0}
  <div class="consequences">
    <IconButton
      icon={Flashlight}
      label="Light the changed hexes on the map"
      pressed={lights}
      onclick={() => (lights = !lights)}
    />
    {#each affected as { key, name, comparison } (key)}<Consequence {comparison} {name} {lights} />{/each}
  </div>
{:else}
  <EmptyState
    icon={GitCompare}
    title="No changes yet"
    description="Unsaved edits show here, in every world that they reach."
  />
{/if}

<style>
  .consequences {
    display: flex;
    flex: 1;
    gap: 20px;
    min-height: 0;
    padding: 10px 12px 6px 8px;
    overflow-x: auto;
  }
  .consequences > :global(button) {
    margin-right: -12px;
  }
</style>
