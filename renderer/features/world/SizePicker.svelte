<script lang="ts">
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import { Field, NumberInput, Popover } from '../../ui/widgets';
  import type { WorldState } from '../../components/world/world-state.svelte';

  let { world }: { world: WorldState } = $props();

  const SIZES = [
    { name: 'Tiny', width: 48, height: 30 },
    { name: 'Small', width: 80, height: 50 },
    { name: 'Standard', width: 128, height: 80 },
    { name: 'Large', width: 200, height: 126 },
    { name: 'Huge', width: 400, height: 256 },
    { name: 'A million hexes', width: 1280, height: 800 },
  ];
  const SIDE_INPUT_PROPS = { min: 4, max: 4096, integer: true };
</script>

<Popover label="Map size" icon={Hexagon} text="{world.width} × {world.height}" width="230px">
  <div>
    {#each SIZES as { name, width, height } (name)}
      <button
        type="button"
        class="list-row"
        aria-pressed={width === world.width && height === world.height}
        onclick={() => world.setSharedInputs({ width, height })}
      >
        <span class="grow">{name}</span><span class="muted numeric">{width} × {height}</span>
      </button>
    {/each}
  </div>
  <Field label="Columns">
    <NumberInput
      label="Columns"
      value={world.width}
      {...SIDE_INPUT_PROPS}
      onchange={(width) => world.setSharedInputs({ width })}
    />
  </Field>
  <Field label="Rows">
    <NumberInput
      label="Rows"
      value={world.height}
      {...SIDE_INPUT_PROPS}
      onchange={(height) => world.setSharedInputs({ height })}
    />
  </Field>
</Popover>
