<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { getCommandAction } from '../../workspace/commands/command-registry.svelte';
  import { Menu } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';

  const world = useWorkspace().use(WorldState);

  const sources = $derived(
    [{ id: '', name: 'Generated from the seed' }, ...world.maps].map(({ id, name }) => ({
      label: name,
      checked: id === (world.map?.id ?? ''),
      run: () => world.openMap(id),
    })),
  );
</script>

<Menu
  label="Maps and recipes"
  icon={MapIcon}
  items={[
    ...sources,
    'separator',
    getCommandAction('map.new'),
    getCommandAction('map.import'),
    'separator',
    getCommandAction('recipe.copy'),
    getCommandAction('recipe.paste'),
  ]}
/>
{#if world.map}<span class="truncate" data-tip="The hand-made map on show">{world.map.name}</span>{/if}

<style>
  span {
    max-width: 130px;
    margin-right: 4px;
    color: var(--accent);
  }
</style>
