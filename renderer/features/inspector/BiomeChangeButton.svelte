<!-- Offers the smallest change to the biomes that assigns the inspected tile to the runner-up biome. -->
<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { BiomeChange } from '@shared/engine/classification/biome-change';
  import { describeBiomeChange } from '@shared/engine/classification/descriptions';
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { suggestBiomeChange } from '@shared/api/rpc/world-calls';
  import { createBiomeForm, findBiomeCollectionId } from '../../components/biomes/biome-forms';
  import { EditScope } from '../../components/biomes/edit-scope.svelte';
  import ScopeSwitch from '../../components/biomes/ScopeSwitch.svelte';
  import { stageSuggestion } from '../../components/biomes/stage-suggestion';
  import { Button } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { InspectedTile } from '../../components/world/inspection.svelte';
  import { ViewQuery } from '../../components/world/view-query.svelte';

  /** `resolved` must list the same biomes as `environment`, since a change refers to them by index. */
  let { report, environment, feed, resolved, name }: InspectedTile & { resolved: ResolvedEnvironment; name: string } =
    $props();

  const workspace = useWorkspace();
  const scope = workspace.use(EditScope);
  const query = new ViewQuery(
    () => (feed.isBusy ? undefined : report),
    async (tileReport) =>
      tileReport ? workspace.host.call(suggestBiomeChange, { view: feed.view, tile: tileReport.tile }) : null,
  );
  const change = $derived(query.response);
  const collections = $derived([
    ...new Set(change?.edits.flatMap(({ biome }) => findBiomeCollectionId(resolved.biomes[biome]) ?? [])),
  ]);

  function applyChange({ edits }: BiomeChange): void {
    const builder = workspace.edit();
    for (const edit of edits)
      stageSuggestion(builder, createBiomeForm(workspace, resolved, resolved.biomes[edit.biome], scope.value), edit);
    workspace.applyChecked(builder.build(`Make a hex ${name}`));
  }
</script>

{#if change}
  <p class="muted">{describeBiomeChange(change, environment)}</p>
  <ScopeSwitch
    scope={scope.value}
    onchange={(next) => (scope.value = next)}
    environment={resolved.entry}
    collection={collections.length > 1 || collections[0]}
  />
{/if}
<Button icon={WandSparkles} disabled={!change} onclick={() => workspace.runWithErrorToast(() => applyChange(change!))}>
  Make it {name}
</Button>
