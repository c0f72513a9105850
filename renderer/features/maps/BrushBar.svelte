<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
  import Blend from '@lucide/svelte/icons/blend';
  import Pin from '@lucide/svelte/icons/pin';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import CommandButton from '../../workspace/commands/CommandButton.svelte';
  import { formatCount } from '../../workspace/formatting';
  import { Select, Slider } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { BrushState, MAX_BRUSH_RADIUS } from './brush-state.svelte';
  import { BRUSH_LABELS } from './stroke';

  const ICONS = { raise: ArrowUpFromLine, lower: ArrowDownToLine, smooth: Blend, pin: Pin, unpin: PinOff };

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const brush = workspace.use(BrushState);

  const biomes = $derived(
    world.environment?.biomes.map(({ id, name, color }) => ({ value: id, label: name, color })) ?? [],
  );
</script>

{#if brush.kind && brush.isAvailable}
  <div class="toolbar" role="group" aria-label="Brushes">
    {#each Object.entries(ICONS) as [kind, icon] (kind)}<CommandButton id="brush.{kind}" {icon} />{/each}
    <strong>{BRUSH_LABELS[brush.kind]}</strong>
    <div class="setting row" data-tip="{formatCount(2 * brush.radius + 1, 'hex', 'hexes')} across. [ and ] change it">
      <span class="caption">Size</span>
      <Slider
        bare
        label="Brush size"
        value={brush.radius}
        max={MAX_BRUSH_RADIUS}
        step={1}
        onchange={(radius) => (brush.radius = radius)}
      />
    </div>
    {#if brush.kind === 'pin'}
      <div class="setting row" data-tip="Alt-click a hex to take its biome">
        <Select label="Biome to pin" value={brush.biome} options={biomes} onchange={(id) => (brush.biome = id)} />
      </div>
    {:else if !brush.isPinBrush}
      <div class="setting row">
        <span class="caption">Strength</span>
        <Slider
          bare
          label="Brush strength"
          value={brush.strength}
          min={0.05}
          step={0.05}
          onchange={(strength) => (brush.strength = strength)}
        />
      </div>
    {/if}
  </div>
{/if}

<style>
  strong {
    flex: none;
    width: 124px;
    margin-left: 6px;
    font-weight: 550;
  }
  @container world (width < 600px) {
    strong {
      display: none;
    }
  }
  .setting {
    flex: 0 1 180px;
    margin-left: 10px;
  }
</style>
