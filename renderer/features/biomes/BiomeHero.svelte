<script lang="ts">
  import Flashlight from '@lucide/svelte/icons/flashlight';
  import Target from '@lucide/svelte/icons/target';
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import { formatCount, formatPercent } from '../../workspace/formatting';
  import { addCoverageGoal } from '../goals';
  import { IconButton, Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getPackFilePath } from '../../workspace/pack-files';
  import type { BiomeCoverage } from '../../components/biomes/biome-coverage';
  import { useTileHighlight, createBiomeMask } from '../../components/biomes/tile-highlight.svelte';

  let { biome, share }: { biome: Biome; share: BiomeCoverage | undefined } = $props();
  const workspace = useWorkspace();

  let isHighlighted = $state(false);
  useTileHighlight(workspace, (world) => (isHighlighted ? createBiomeMask(world, biome.id) : undefined));
</script>

<div class="hero row" style:--biome={biome.color}>
  <Swatch color={biome.color} size={36} />
  <div class="grow">
    {#if share}
      <p class="figure numeric" data-testid="biome-share">
        {formatPercent(share.share)} <span class="muted">of {share.of}</span>
      </p>
      <p class="muted numeric">{formatCount(share.tiles, 'hex', 'hexes')} in this world</p>
    {:else}
      <p class="figure">{biome.name}</p>
      <p class="muted">Not part of the world on show</p>
    {/if}
  </div>
  {#if share && getPackFilePath(workspace, 'goals')}<IconButton
      icon={Target}
      label="Pin this share as a goal"
      onclick={() => addCoverageGoal(workspace, biome)}
    />{/if}
  {#if share}<IconButton
      icon={Flashlight}
      label="Light it up on the map"
      pressed={isHighlighted}
      onclick={() => (isHighlighted = !isHighlighted)}
    />{/if}
</div>

<style>
  .hero {
    gap: 12px;
    padding: 10px 8px 10px 12px;
    border-radius: var(--radius-lg);
    background:
      linear-gradient(100deg, color-mix(in oklab, var(--biome) 22%, transparent), transparent 85%), var(--surface-2);
  }
  .figure {
    font-size: 18px;
    font-weight: 600;
    line-height: 22px;
  }
  .figure span {
    font-size: var(--text-sm);
    font-weight: 400;
  }
</style>
