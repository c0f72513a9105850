<!--
  Draws each biome's ranges as a box. A biome that also has ranges on unplotted fields is dashed, and labelled only when
  selected.
-->
<script lang="ts">
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import type { Gap } from '@shared/authoring/checks/environments/coverage';
  import { getBiomeBox, isBiomeFullyPlotted, type Axis } from './axis';
  import { layoutLabels, LINE_HEIGHT, type Region } from './labels';

  let {
    biomes,
    gaps,
    axes,
    selectedBiome,
  }: { biomes: Biome[]; gaps: Gap[]; axes: Axis[]; selectedBiome: Biome | undefined } = $props();
  const hatchPatternId = $props.id();

  const labels = $derived.by(() => {
    const toRegion = (biome: Biome): Region => ({ name: biome.name, box: getBiomeBox(biome, axes) });
    // Smaller regions have fewer candidate label positions, so they are labelled first.
    const others = biomes
      .filter((biome) => biome !== selectedBiome && isBiomeFullyPlotted(biome, axes))
      .map(toRegion)
      .sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height);
    return layoutLabels(selectedBiome ? [toRegion(selectedBiome), ...others] : others);
  });
</script>

<pattern id={hatchPatternId} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M1 0v6" stroke="var(--danger)" stroke-opacity="0.6" />
</pattern>
{#each gaps as { ranges }, index (index)}
  <rect
    {...getBiomeBox({ climate: ranges }, axes)}
    fill="url(#{hatchPatternId})"
    role="img"
    aria-label="A gap that no biome covers"
  />
{/each}
{#each biomes as biome (biome.id)}
  <rect
    {...getBiomeBox(biome, axes)}
    class={['region', { partial: !isBiomeFullyPlotted(biome, axes) }]}
    style:color={biome.color}
  />
{/each}
{#if selectedBiome}<rect
    {...getBiomeBox(selectedBiome, axes)}
    class="region chosen"
    style:color={selectedBiome.color}
  />{/if}
{#each labels as { lines, isVertical, box }, index (index)}
  <text transform="translate({box.x + box.width / 2} {box.y + box.height / 2}) rotate({isVertical ? -90 : 0})">
    {#each lines as line, lineIndex (lineIndex)}<tspan x="0" y={(lineIndex - (lines.length - 1) / 2) * LINE_HEIGHT}>
        {line}
      </tspan>{/each}
  </text>
{/each}

<style>
  .region {
    fill: currentColor;
    fill-opacity: 0.16;
    stroke: currentColor;
    stroke-opacity: 0.7;
  }
  .partial {
    fill: none;
    stroke-opacity: 0.4;
    stroke-dasharray: 2 3;
  }
  .chosen {
    stroke: var(--text);
    stroke-width: 1.5;
    stroke-opacity: 1;
  }
  text {
    fill: var(--text);
    stroke: var(--surface-0);
    stroke-width: 3;
    stroke-opacity: 0.7;
    font-size: 10px;
    font-weight: 500;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
    stroke-linejoin: round;
  }
</style>
