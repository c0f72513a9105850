<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import WhileVisible from '../../ui/widgets/WhileVisible.svelte';
  import { EmptyState } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { TileInspection } from '../../components/world/inspection.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';
  import HexDetails from './HexDetails.svelte';
  import WorldHash from './WorldHash.svelte';
  import WorldSummary from './WorldSummary.svelte';

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const inspection = workspace.use(TileInspection);
</script>

<WhileVisible>
  {#if world.override}
    <EmptyState
      icon={EyeOff}
      title="The true world is hidden"
      description="Close the Chronicle to inspect what no player has recorded."
    />
  {:else if inspection.hex}
    <HexDetails hex={inspection.hex} />
  {:else if world.statistics && world.environment}
    <WorldSummary census={world.statistics} environment={world.environment} />
    <WorldHash />
  {:else}
    <EmptyState icon={Hexagon} title="No world yet" description="Once there is one, click a hex to read it." />
  {/if}
</WhileVisible>
