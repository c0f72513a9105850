<script lang="ts">
  import ArrowDownRight from '@lucide/svelte/icons/arrow-down-right';
  import CloudRain from '@lucide/svelte/icons/cloud-rain';
  import Globe from '@lucide/svelte/icons/globe';
  import Minus from '@lucide/svelte/icons/minus';
  import Mountain from '@lucide/svelte/icons/mountain';
  import ThermometerSun from '@lucide/svelte/icons/thermometer-sun';
  import Waves from '@lucide/svelte/icons/waves';
  import { explainTileClassification } from '@shared/engine/classification/reasoning';
  import { describeDecision } from '@shared/engine/classification/descriptions';
  import type { ClimateCause } from '@shared/engine/generation/climate-normals/tile-climate';
  import { Section, type Icon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { InspectedTile } from '../../components/world/inspection.svelte';
  import BiomeChangeButton from './BiomeChangeButton.svelte';
  import BiomeCandidateCard from './BiomeCandidateCard.svelte';
  import { findResolvedEnvironment } from './resolved-environment';

  let { report, environment, feed }: InspectedTile = $props();

  const CAUSE_ICONS: Record<ClimateCause['kind'], Icon> = {
    steady: Minus,
    latitude: Globe,
    height: Mountain,
    'rain-shadow': ArrowDownRight,
    windward: CloudRain,
    current: Waves,
    continentality: ThermometerSun,
  };

  const workspace = useWorkspace();
  const resolved = $derived(findResolvedEnvironment(workspace, environment));
  const reasoning = $derived(
    explainTileClassification(environment, report.isWater, (field) => report.rangeValues[field]),
  );
  const { winner, runnerUp } = $derived(reasoning);
  const [currentBiome, winningBiome] = $derived([
    environment.biomes.find(({ id }) => id === report.biome),
    environment.biomes[winner.biome],
  ]);
  const decision = $derived.by(() => {
    if (report.fixed)
      return `A placement rule or a pin put ${currentBiome?.name} here. By the ranges alone it would be ${winningBiome.name}.`;
    const lag =
      currentBiome === winningBiome ? '' : ` It stays ${currentBiome?.name} until that has held for some years.`;
    return describeDecision(reasoning, environment) + lag;
  });
  /**
   * A suggestion refers to biomes by their index in the displayed world, so the edited project must list the same
   * biomes in the same order.
   */
  const canSuggest = $derived(
    !report.fixed &&
      !feed.error &&
      !workspace.readOnly &&
      resolved?.biomes.length === environment.biomes.length &&
      resolved.biomes.every(({ value }, index) => value.id === environment.biomes[index].id),
  );

  const insertNonBreakingSpaces = (text: string): string => text.replaceAll(/(?<=\d) (?=°C|mm?\b)/g, '\u00a0');
</script>

<Section title="Why">
  <p>{decision}</p>
  <BiomeCandidateCard role={report.fixed ? 'By ranges' : 'Winner'} verdict={winner} {environment} />
  {#if runnerUp && !report.fixed}
    <BiomeCandidateCard role="Runner-up" verdict={runnerUp} {environment}>
      {#if canSuggest && resolved}
        <BiomeChangeButton {report} {environment} {feed} {resolved} name={environment.biomes[runnerUp.biome].name} />
      {/if}
    </BiomeCandidateCard>
  {/if}
  <ul class="stack" aria-label="Causes of its climate">
    {#each report.climate.causes as { kind, text } (kind)}
      {const Glyph = $derived(CAUSE_ICONS[kind])}
      <li class="muted"><span class="row"><Glyph size={13} /></span>{insertNonBreakingSpaces(text)}</li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    gap: 5px;
    margin-top: 4px;
  }
  li {
    display: flex;
    gap: 8px;
  }
  li span {
    flex: none;
    height: 17px;
  }
</style>
