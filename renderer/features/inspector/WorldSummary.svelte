<script lang="ts">
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import { capitalizeId } from '@shared/base/diagnostics/capitalize-id';
  import type { Environment } from '@shared/content/worlds/environment';
  import type { TargetResult } from '@shared/engine/generation/generated-world';
  import type { WorldStatistics } from '@shared/engine/simulation/reports';
  import { formatCount, formatGroupedNumber, formatPercent } from '../../workspace/formatting';
  import { Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import Meter from './Meter.svelte';

  let { census, environment }: { census: WorldStatistics; environment: Environment } = $props();

  const workspace = useWorkspace();
  const formatAmount = ({ unit }: TargetResult, value: number): string =>
    unit === 'share' ? formatPercent(value) : String(value);

  const biomeGroups = $derived(
    [false, true].flatMap((isWater) => {
      const biomes = environment.biomes
        .map((biome, index) => ({ ...biome, tiles: census.biomeTiles[index] ?? 0 }))
        .filter(({ tags }) => tags.includes('is_water') === isWater)
        .sort((a, b) => b.tiles - a.tiles);
      const total = biomes.reduce((sum, { tiles }) => sum + tiles, 0);
      return total > 0 ? [{ title: isWater ? 'Water' : 'Land', biomes, total }] : [];
    }),
  );
  const species = $derived(environment.species.filter(({ id }) => Object.hasOwn(census.populations, id)));
</script>

<p class="hint row muted"><MousePointerClick size={14} /> Click a hex to read it and see why it is so.</p>
{#each biomeGroups as { title, biomes, total } (title)}
  <Section {title} detail={formatCount(total, 'hex', 'hexes')}>
    <div class="blend" aria-hidden="true">
      {#each biomes as { id, color, tiles } (id)}<span style:background={color} style:flex-grow={tiles}></span>{/each}
    </div>
    <ul>
      {#each biomes as { id, name, color, tiles } (id)}
        <li>
          <Meter
            label={name}
            {color}
            text={tiles > 0 ? formatPercent(tiles / total) : 'none'}
            level={tiles / biomes[0].tiles}
            onclick={() => workspace.select({ kind: 'biome', id, environment: environment.id })}
          />
        </li>
      {/each}
    </ul>
  </Section>
{/each}
<Section title="Shares" detail="achieved / asked">
  <ul>
    {#each census.shares as share, index (index)}
      {const scale = $derived(1.25 * Math.max(share.asked, share.achieved) || 1)}
      <li>
        <Meter
          label={capitalizeId(share.name)}
          text="{formatAmount(share, share.achieved)} / {formatAmount(share, share.asked)}"
          level={share.achieved / scale}
          mark={share.asked / scale}
        />
      </li>
    {/each}
  </ul>
</Section>
{#if species.length > 0}
  <Section title="Animals" detail="in herds">
    <ul>
      {#each species as { id, name, color } (id)}
        <li>
          <Meter
            label={name}
            {color}
            text={census.populations[id] > 0 ? formatGroupedNumber(census.populations[id]) : 'none'}
          />
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  .hint {
    flex: none;
    gap: 8px;
    padding: 10px 12px;
    border-bottom: 1px solid var(--border);
  }
  .blend {
    display: flex;
    height: 8px;
    margin-bottom: 2px;
    overflow: hidden;
    border-radius: 4px;
  }
</style>
