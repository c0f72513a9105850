<script lang="ts">
  import { hashWorld } from '@shared/api/rpc/world-calls';
  import { formatWorldSpec } from '@shared/content/worlds/world-spec';
  import { Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { ViewQuery } from '../../components/world/view-query.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const { main } = world;
  const hash = new ViewQuery(
    () => (main.isBusy || main.error ? undefined : main.response),
    async (response) => (response ? workspace.host.call(hashWorld, { view: main.view }) : null),
  );
</script>

<Section title="Recipe">
  <p class="muted numeric">{formatWorldSpec(world.spec)} · turn {world.turn}</p>
  <p class="muted mono truncate" data-testid="world-hash" data-tip="The world's hash, as hexloom simulate prints it">
    {hash.response ?? '…'}
  </p>
</Section>
