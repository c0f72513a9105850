<script lang="ts">
  import ArrowDownUp from '@lucide/svelte/icons/arrow-down-up';
  import type { Environment } from '@shared/content/worlds/environment';
  import { describeGoal, formatMeasure } from '@shared/authoring/goals/goal-format';
  import type { Thumbnail } from '@shared/authoring/goals/thumbnail';
  import type { SeedResult } from '@shared/authoring/goals/evaluate-seed';
  import { formatPercent } from '../../workspace/formatting';
  import { Button, IconButton, Select, type Option } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { SweepState } from './sweep-state.svelte';

  let { environment }: { environment: Environment } = $props();
  const workspace = useWorkspace();
  const [sweep, world] = [workspace.use(SweepState), workspace.use(WorldState)];

  interface SortOption extends Option {
    getSortKey: (result: SeedResult) => number;
    formatKey?: (sortKey: number) => string;
  }

  const PAGE_SIZE = 60;
  let selectedSort = $state('seed');
  let isDescending = $state(false);
  let limit = $state(PAGE_SIZE);

  const results = $derived(sweep.results.filter((result) => result.environment === environment.id));
  const orders = $derived<SortOption[]>([
    { value: 'seed', label: 'Seed', getSortKey: ({ seed }) => seed },
    ...(results[0]?.readings ?? []).map(({ goal: id }, index): SortOption => {
      const goal = sweep.setup!.goals.find((candidate) => candidate.id === id)!;
      return {
        value: `goal ${id}`,
        label: describeGoal(goal, environment),
        getSortKey: ({ readings }) => readings[index].value,
        formatKey: (value) => formatMeasure(goal, value, environment),
      };
    }),
    { value: 'land', label: 'Land', getSortKey: ({ landFraction }) => landFraction, formatKey: formatPercent },
    ...environment.biomes.map(({ id, name, color }, index): SortOption => ({
      value: `biome ${id}`,
      label: name,
      color,
      getSortKey: ({ biomeTiles }) => biomeTiles[index],
      formatKey: (tiles) => `${tiles} hexes`,
    })),
  ]);
  const order = $derived(orders.find(({ value }) => value === selectedSort) ?? orders[0]);
  const sorted = $derived(
    results.toSorted(
      (a, b) => (order.getSortKey(a) - order.getSortKey(b)) * (isDescending ? -1 : 1) || a.seed - b.seed,
    ),
  );

  const createThumbnailRenderer =
    ({ width, height, rgba }: Thumbnail) =>
    (canvas: HTMLCanvasElement): void => {
      Object.assign(canvas, { width, height });
      canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    };
</script>

<div class="row">
  <span class="muted">Sort</span>
  <Select label="Sort by" value={order.value} options={orders} onchange={(next) => (selectedSort = next)} />
  <IconButton
    icon={ArrowDownUp}
    label="Largest first"
    pressed={isDescending}
    onclick={() => (isDescending = !isDescending)}
  />
</div>
<ul aria-label="Worlds">
  {#each sorted.slice(0, limit) as result (result.seed)}
    {const failure = $derived(result.readings.find(({ met }) => !met))}
    <li>
      <button
        class={{ missed: failure }}
        type="button"
        aria-current={world.isShowing(sweep.getSpec(environment.id, result.seed))}
        onclick={() => sweep.open(environment.id, result.seed, failure?.turn ?? 0)}
      >
        <canvas {@attach createThumbnailRenderer(result.thumbnail!)}></canvas>
        <span class="row caption numeric">
          <span class="visually-hidden">Open seed</span>
          <span class="grow seed">{result.seed}</span>{order.formatKey?.(order.getSortKey(result))}
        </span>
        {#if failure}<span class="visually-hidden">, which misses a goal</span>{/if}
      </button>
    </li>
  {/each}
</ul>
{#if sorted.length > limit}<Button onclick={() => (limit += PAGE_SIZE)}>Show more</Button>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
    gap: 8px;
  }
  li button,
  canvas {
    position: relative;
    display: block;
    width: 100%;
  }
  canvas {
    margin-bottom: 2px;
    border-radius: var(--radius);
  }
  li button:hover canvas,
  [aria-current='true'] canvas {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .missed .caption {
    color: var(--danger);
  }
  .missed .seed::after {
    content: ' · missed';
  }
</style>
