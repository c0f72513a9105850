<!-- Compares one environment's world in the saved project with the same world including unsaved edits. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { WorldFrame } from '@shared/content/worlds/world-frame';
  import { formatWorldSpec } from '@shared/content/worlds/world-spec';
  import { useTileHighlight } from '../../components/biomes/tile-highlight.svelte';
  import { formatCount, formatPercent } from '../../workspace/formatting';
  import { Message, Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldSubscription } from '../../components/world/world-subscription.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';
  import ChangeMap from './ChangeMap.svelte';
  import { diffBiomeMaps, type BiomeMap, type BiomeMapDiff } from './differences';
  import type { WorldComparison } from './world-comparisons';

  let { comparison, name, lights }: { comparison: WorldComparison; name: string; lights: boolean } = $props();
  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const view = $props.id();

  const id = $derived(comparison.draft.environment);
  const isDisplayed = $derived(world.isShowing(comparison.draft));
  // Tiles can be compared only on the same grid, so the saved world uses the draft's size.
  const saved = new WorldSubscription(workspace, `saved ${view}`, () => {
    const { width, height } = comparison.draft;
    return { ...comparison.saved, width, height, turn: world.turn, fields: [], saved: true };
  });
  const draftSubscription = new WorldSubscription(workspace, `draft ${view}`, () =>
    isDisplayed ? undefined : { ...comparison.draft, turn: world.turn, fields: [] },
  );
  const draft = $derived(isDisplayed ? world.main : draftSubscription);

  let lastResult: (BiomeMapDiff & BiomeMap & { frame: WorldFrame }) | undefined;
  const result = $derived.by(() => {
    const [before, after] = [saved.displayed, draft.displayed];
    if (!before || after?.environment.id !== id || before.frame.biome.length !== after.frame.biome.length)
      return (lastResult = undefined);
    // Keep the previous result until both worlds are idle at the same turn.
    if (saved.isBusy || draft.isBusy || before.frame.turn !== after.frame.turn) return lastResult;
    const [beforeMap, afterMap] = [before, after].map(({ frame, environment }) => ({
      biome: frame.biome,
      biomes: environment.biomes,
    }));
    return (lastResult = { ...diffBiomeMaps(beforeMap, afterMap), ...afterMap, frame: after.frame });
  });
  const error = $derived(saved.error ?? draft.error);
  useTileHighlight(workspace, () => (lights && isDisplayed && result?.count ? result.changed : undefined));
</script>

<div class="consequence" role="group" aria-label="Consequences in {name}" aria-busy={saved.isBusy || draft.isBusy}>
  {#if result}
    <button
      type="button"
      aria-label="Show {name}"
      data-tip="Show {name}"
      aria-current={isDisplayed}
      onclick={() => world.openWorld(comparison.draft)}
    >
      <ChangeMap frame={result.frame} changed={result.changed} biomes={result.biomes} />
    </button>
  {/if}
  <div class="figures numeric">
    <h2 class="row">
      <span class="truncate">{name}</span>
      {#if result?.frame.turn}<span class="caption">turn {result.frame.turn}</span>{/if}<span class="grow"></span>
      {#if result}<span class="badge">
          {result.count === 0 ? 'no hex changes' : `${formatCount(result.count, 'hex', 'hexes')} changed`}
        </span>{/if}
    </h2>
    {#if comparison.isShipped}
      <p class="caption">{formatWorldSpec(comparison.saved)} → {formatWorldSpec(comparison.draft)}</p>
    {/if}
    {#if error}<p class="muted"><Message text={error.message} /></p>{:else if !result}<p class="muted">
        Simulating…
      </p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <ul tabindex="0" aria-label="Shares before and after">
      {#each result?.shifts ?? [] as { biome, before, after, gainedTiles } (biome.id)}
        <li
          class="row"
          data-tip="{gainedTiles > 0 ? 'Gains' : 'Loses'} {formatCount(Math.abs(gainedTiles), 'hex', 'hexes')}"
        >
          <Swatch color={biome.color} size={11} />
          <span class="grow truncate">{biome.name}</span>
          <span class="muted">{formatPercent(before)}</span>
          <ArrowRight size={10} />
          <span class="after">{formatPercent(after)}</span>
          <span class="gain" style:color={gainedTiles > 0 ? 'var(--success)' : 'var(--danger)'}>
            {gainedTiles.toLocaleString('en-US', { signDisplay: 'always' })}
          </span>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .consequence {
    display: flex;
    flex: 1 0 370px;
    max-width: 470px;
    align-items: start;
    gap: 10px;
  }
  button {
    border-radius: var(--radius);
  }
  button:hover,
  [aria-current='true'] {
    box-shadow: 0 0 0 1px var(--accent);
  }
  .figures {
    display: flex;
    flex-direction: column;
    flex: 1;
    min-width: 0;
    max-height: 100%;
  }
  h2 {
    font-size: inherit;
    white-space: nowrap;
  }
  ul {
    margin-top: 3px;
    overflow-y: auto;
    font-size: var(--text-xs);
    line-height: 17px;
  }
  .after,
  .gain {
    flex: none;
    min-width: 34px;
    text-align: right;
  }
</style>
