<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import Dices from '@lucide/svelte/icons/dices';
  import { getCommandAction } from '../../workspace/commands/command-registry.svelte';
  import { MapMenu } from '../maps';
  import { Menu, NumberInput, Select } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import CommandButton from '../../workspace/commands/CommandButton.svelte';
  import SizePicker from './SizePicker.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';

  const VIEW_COMMAND_IDS = [
    'world.grid',
    'world.clouds',
    'world.covers',
    'world.props',
    'world.minimap',
    'world.fromAbove',
    'world.savePicture',
  ];

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);

  const environments = $derived(workspace.pack.environments.map(({ id, name }) => ({ value: id, label: name })));
  const secondaryEnvironmentItems = $derived(
    environments
      .filter(({ value }) => value !== workspace.environmentId || value === world.secondaryEnvironmentId)
      .map(({ value, label }) => ({
        label,
        checked: value === world.secondaryEnvironmentId,
        run: () => (world.secondaryEnvironmentId = value === world.secondaryEnvironmentId ? undefined : value),
      })),
  );
</script>

<div class="toolbar">
  <div class="environment">
    <Select
      label="Environment on show"
      value={workspace.environmentId}
      options={environments}
      onchange={(id) => workspace.showEnvironment(id)}
    />
  </div>
  {#if secondaryEnvironmentItems.length > 0}<Menu
      label="Show another environment beside it"
      icon={Columns2}
      items={secondaryEnvironmentItems}
    />{/if}
  <MapMenu />
  <CommandButton id="brush.toggle" icon={Brush} />
  <span class="grow"></span>
  <span class="caption">Seed</span>
  <NumberInput
    label="Seed"
    value={world.seed}
    min={0}
    max={2 ** 32 - 1}
    integer
    width="64px"
    onchange={(seed) => world.setSharedInputs({ seed })}
  />
  <CommandButton id="world.newSeed" icon={Dices} />
  <SizePicker {world} />
  <Menu label="View options" items={VIEW_COMMAND_IDS.map(getCommandAction)} />
</div>

<style>
  .environment {
    flex: 0 1 150px;
    min-width: 60px;
  }
  @container world (width < 560px) {
    .caption {
      display: none;
    }
  }
</style>
