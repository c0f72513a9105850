<!-- Previews the lens on the displayed world with normal colour vision and three colour vision deficiencies. -->
<script lang="ts">
  import {
    findIndistinctSteps,
    toRgbaPixels,
    simulateColorVision,
    COLOR_VISIONS,
  } from '@shared/gameplay/lenses/color-vision';
  import { blendLayer } from '@shared/gameplay/lenses/flat-map';
  import { paintLayer } from '@shared/gameplay/lenses/lens-painter';
  import type { Lens } from '@shared/content/schemas/lens-schema';
  import { InlineAlert } from '../../components/forms';
  import { formatList, formatPercent } from '../../workspace/formatting';
  import { useWorkspace } from '../../workspace/context';
  import { LensState } from './lens-state.svelte';
  import { sampleThumbnailTiles } from '../../components/world/thumbnail-tiles';
  import TileMap from '../../components/world/TileMap.svelte';

  let { lens }: { lens: Lens } = $props();

  const lenses = useWorkspace().use(LensState);
  const viewpoint = $derived(lenses.authorSource);

  const preview = $derived.by(() => {
    if (!viewpoint) return undefined;
    const { frame, environment } = viewpoint;
    const { width, tiles } = sampleThumbnailTiles(frame);
    const layer = paintLayer(viewpoint.getLensView(lens)!, lenses.ramps);
    const palette = new Uint32Array(toRgbaPixels(environment.biomes.map(({ color }) => color)).buffer);
    const painted = new Uint32Array(layer.colors.buffer);
    const pixels = new Uint8ClampedArray(tiles.map((tile) => palette[frame.biome[tile]]).buffer);
    blendLayer(pixels, { ...layer, colors: new Uint8Array(tiles.map((tile) => painted[tile]).buffer) });
    return { width, pixels };
  });

  const warnings = $derived.by(() => {
    const biomes = viewpoint?.environment.biomes ?? [];
    return COLOR_VISIONS.flatMap((vision) => {
      const [first] = findIndistinctSteps(lens, lenses.ramps, biomes, vision);
      if (!first) return [];
      const over = first.biomes.length > 3 ? `${first.biomes.length} biomes` : formatList(first.biomes);
      const ramp = first.source.channel === 'r' ? 'the ramp' : `the ${first.source.channel} channel's ramp`;
      return `${vision.name}: the colours at ${formatList(first.at.map(formatPercent))} of ${ramp} merge over ${over}.`;
    });
  });
</script>

{#if preview}
  <div class="previews">
    {#each COLOR_VISIONS as vision (vision.name)}
      <figure>
        <TileMap
          label="{lens.name}, {vision.name}"
          width={preview.width}
          pixels={simulateColorVision(vision, preview.pixels)}
        />
        <figcaption class="caption">{vision.name}</figcaption>
      </figure>
    {/each}
  </div>
  <InlineAlert severity={warnings.length > 0 ? 'warning' : 'success'}>
    {#each warnings as warning (warning)}
      <p>{warning}</p>
    {:else}
      <p>Five steps of each ramp stay apart over every biome, with each kind of vision.</p>
    {/each}
  </InlineAlert>
{/if}

<style>
  .previews {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  figure {
    margin: 0;
  }
  figcaption {
    padding-top: 3px;
  }
</style>
