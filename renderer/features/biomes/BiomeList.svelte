<!-- Lists biomes with their coverage of the displayed world. Hovering over a row highlights its tiles on the map. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import type { Traced } from '@shared/project/files/traced';
  import type { Snippet } from 'svelte';
  import { LAYER_ICONS } from '../../components/forms/layers';
  import { formatCount, formatPercent } from '../../workspace/formatting';
  import { Swatch, TextInput } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { BiomeCoverageState } from '../../components/biomes/biome-coverage-state.svelte';
  import { isWaterBiome } from '../../components/biomes/biome-coverage';
  import { matchesBiomeSearch } from './search';
  import { useTileHighlight, createBiomeMask } from '../../components/biomes/tile-highlight.svelte';

  interface Props {
    biomes: Traced<Biome>[];
    /** True if the displayed world uses `biomes`, so that their coverage is known. */
    measured: boolean;
    onopen: (id: string) => void;
    leading?: Snippet<[biome: Biome]>;
  }

  let { biomes, measured, onopen, leading }: Props = $props();
  const workspace = useWorkspace();
  const biomeCoverage = workspace.use(BiomeCoverageState);

  const MIN_COUNT_FOR_SEARCH = 16;
  const MAX_VISIBLE_ROWS = 80;
  let search = $state('');
  let hovered = $state<string>();
  useTileHighlight(workspace, (world) => (measured && hovered ? createBiomeMask(world, hovered) : undefined));

  const filteredBiomes = $derived(biomes.filter(({ value }) => matchesBiomeSearch(value, search)));
  const byDomain = $derived({
    Land: filteredBiomes.filter(({ value }) => !isWaterBiome(value)),
    Water: filteredBiomes.filter(({ value }) => isWaterBiome(value)),
  });
  const getFraction = (id: string): number | undefined => (measured ? biomeCoverage.byId.get(id)?.share : undefined);
</script>

{#if biomes.length >= MIN_COUNT_FOR_SEARCH}
  <TextInput
    label="Filter biomes"
    placeholder="Filter by name or tag"
    icon={Search}
    value={search}
    oninput={(text) => (search = text)}
  />
{/if}
{#each Object.entries(byDomain) as [domain, all] (domain)}
  {const rows = $derived(all.slice(0, MAX_VISIBLE_ROWS))}
  {const largest = $derived(Math.max(...rows.map(({ value }) => getFraction(value.id) ?? 0), 0.01))}
  {#if rows.length > 0}
    <h3 class="caption row">
      <span class="grow">{domain}</span>{#if measured}Share of {domain.toLowerCase()}{/if}
    </h3>
    <ul aria-label="{domain} biomes" onpointerleave={() => (hovered = undefined)}>
      {#each rows as { value: biome, contributions } (biome.id)}
        {const share = $derived(getFraction(biome.id))}
        {const { layer, owner } = $derived(contributions.at(-1)!)}
        <li class="list-row" onpointerenter={() => (hovered = biome.id)}>
          {#if leading}<span class="leading row">{@render leading(biome)}</span>{/if}
          <button type="button" class={['row grow', { muted: measured && !share }]} onclick={() => onopen(biome.id)}>
            <Swatch color={biome.color} size={14} />
            <span class="truncate">{biome.name}</span>
            {#if layer !== 'collection'}
              {const Glyph = $derived(LAYER_ICONS[layer])}
              <span
                class="mark row"
                data-tip="{contributions.length > 1 ? 'Overridden' : 'Defined'} in {layer} {owner}"
              >
                <Glyph size={11} />
              </span>
            {/if}
            <span class="grow"></span>
            {#if share !== undefined}
              <span class="bar">
                <span style:width="{(share / largest) * 100}%" style:background={biome.color}></span>
              </span>
              <span class={['share numeric', { absent: share === 0 }]}>
                {share === 0 ? 'absent' : formatPercent(share)}
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
{/each}
{#if biomes.length > 0 && filteredBiomes.length === 0}<p class="muted">Nothing matches.</p>{/if}
{#if Object.values(byDomain).some(({ length }) => length > MAX_VISIBLE_ROWS)}<p class="muted">
    Filter to find the others among {formatCount(filteredBiomes.length, 'biome')}.
  </p>{/if}

<style>
  h3 {
    margin-top: 4px;
  }
  ul {
    margin: 0 -6px;
  }
  li {
    padding: 0 6px;
  }
  button {
    align-self: stretch;
    gap: 8px;
  }
  /* Checkboxes use a neutral colour, so that the biome swatches stand out. */
  .leading {
    --accent: var(--border-strong);
    --on-accent: var(--text);
  }
  .mark {
    color: var(--accent);
  }
  .bar {
    display: flex;
    flex: none;
    width: 72px;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--surface-2);
  }
  .bar span {
    border-radius: inherit;
  }
  .share {
    flex: none;
    width: 38px;
    color: var(--text-muted);
    font-size: var(--text-xs);
    text-align: right;
  }
  .absent {
    color: var(--warning);
  }
</style>
