<script lang="ts">
  import type { BiomeEvaluation } from '@shared/engine/classification/reasoning';
  import type { Environment } from '@shared/content/worlds/environment';
  import type { Snippet } from 'svelte';
  import { formatOriginLocation, formatOriginSource } from '../../components/forms/layers';
  import { Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import MarginRow from './MarginRow.svelte';
  import { findResolvedEnvironment } from './resolved-environment';

  interface Props {
    role: string;
    verdict: BiomeEvaluation;
    environment: Environment;
    children?: Snippet;
  }

  let { role, verdict, environment, children }: Props = $props();

  const workspace = useWorkspace();
  const { id, name, color } = $derived(environment.biomes[verdict.biome]);
  const traced = $derived(findResolvedEnvironment(workspace, environment)?.biomes.find(({ value }) => value.id === id));
  const definition = $derived(traced?.definition);
</script>

<div class="card stack" role="group" aria-label="{role}: {name}">
  <div class="row">
    <Swatch {color} size={14} />
    <button
      type="button"
      class="name truncate"
      data-tip="Edit this biome"
      onclick={() => workspace.select({ kind: 'biome', id, environment: environment.id })}
    >
      {name}
    </button>
    <span class="badge">{role}</span>
    <span class="grow"></span>
    {#if definition}
      <button
        type="button"
        class="link mono truncate source"
        data-tip="Defined in {formatOriginSource(definition)}"
        onclick={() => workspace.reveal(definition)}
      >
        {formatOriginLocation(definition)}
      </button>
    {/if}
  </div>
  {#each verdict.margins as margin (margin.key)}
    <MarginRow {margin} {environment} origin={traced?.findOrigin(['climate', margin.key])} />
  {:else}
    <p class="muted">It has no ranges, so it fits anywhere.</p>
  {/each}
  {@render children?.()}
</div>

<style>
  .card {
    gap: 6px;
    padding: 8px 10px;
  }
  .name {
    font-weight: 600;
  }
  .name:hover {
    color: var(--accent);
  }
  .source {
    flex-shrink: 100;
    font-size: 10px;
  }
</style>
