<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { ENGINE_TAGS, type EngineTag } from '@shared/content/tags/engine-tags';
  import { formatValue } from '@shared/content/fields/field';
  import { describeField } from '@shared/content/fields/field-table';
  import { ForceMenu } from '../events';
  import { IconButton, Progress, Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { formatTileLocation } from '../../components/world/describe-tile';
  import type { InspectedTile } from '../../components/world/inspection.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';

  let { report, environment, feed }: InspectedTile = $props();

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const findById = <Entity extends { id: string }>(list: Entity[], requestedId?: string): Entity | undefined =>
    list.find(({ id }) => id === requestedId);

  const biome = $derived(findById(environment.biomes, report.biome));
  const cover = $derived(findById(environment.runtimeBiomes, report.cover));
  const successor = $derived(findById(environment.biomes, report.successor));
  const substrate = $derived(findById(environment.substrates, report.substrate));
  const locationParts = $derived(
    [
      world.secondaryEnvironmentId && environment.name,
      feed.displayed && formatTileLocation(feed.displayed.frame, report.tile),
      substrate?.name,
    ].filter(Boolean),
  );
  const summaryFields = $derived(
    [report.isWater ? 'depth' : 'elevation', 'temperature', 'moisture']
      .filter((name) => name in report.values)
      .map(describeField),
  );
</script>

<header class="stack">
  <div class="row title">
    <Swatch color={biome?.color ?? 'gray'} size={34} />
    <div class="grow">
      <h2 class="truncate">
        <button
          type="button"
          data-tip="Edit this biome"
          onclick={() => workspace.select({ kind: 'biome', id: report.biome, environment: environment.id })}
        >
          {biome?.name ?? report.biome}
        </button>
        {#if cover}<span class="muted">under {cover.name.toLowerCase()}</span>{/if}
      </h2>
      <p class="muted numeric truncate">{locationParts.join(' · ')}</p>
    </div>
    <div class="row actions">
      {#if feed === world.main}<ForceMenu />{/if}
      <IconButton icon={X} label="Back to the whole world" onclick={() => world.select(undefined)} />
    </div>
  </div>
  <dl>
    {#each summaryFields as field (field.name)}
      <div>
        <dt class="caption">{field.label}</dt>
        <dd class="numeric truncate">{formatValue(field, report.values[field.name], environment.climate)}</dd>
      </div>
    {/each}
  </dl>
  {#if report.tags.length > 0}
    <ul class="row tags" aria-label="Tags">
      {#each new Set(report.tags) as tag (tag)}
        <li
          class="badge mono"
          data-tip={Object.hasOwn(ENGINE_TAGS, tag) ? ENGINE_TAGS[tag as EngineTag] : 'A custom tag.'}
        >
          {tag}
        </li>
      {/each}
    </ul>
  {/if}
  {#if successor}
    <p class="row muted">
      <Swatch color={successor.color} />
      <span class="turning">Turning into {successor.name}</span>
      <Progress label="Succession" value={report.values.succession_progress / 255} />
    </p>
  {/if}
</header>

<style>
  header {
    flex: none;
    gap: 10px;
    padding: 12px;
    border-bottom: 1px solid var(--border);
  }
  .title {
    gap: 10px;
  }
  h2 {
    font-size: var(--text-lg);
    line-height: 1.3;
  }
  h2 button:hover {
    color: var(--accent);
  }
  h2 span {
    font-size: var(--text-sm);
    font-weight: 400;
  }
  .actions {
    gap: 0;
    margin-right: -4px;
  }
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  dl div {
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--surface-2);
  }
  dd {
    font-size: var(--text-md);
    font-weight: 600;
  }
  .tags {
    flex-wrap: wrap;
    gap: 4px;
  }
  .turning {
    flex: none;
  }
</style>
