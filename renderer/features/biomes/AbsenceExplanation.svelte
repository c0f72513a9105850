<!--
  Explains why a biome is absent from the displayed world and, if a suggestion exists, offers a change that makes it
  appear.
-->
<script lang="ts">
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import type { Absence } from '@shared/engine/classification/absence';
  import type { Suggestion } from '@shared/engine/classification/reasoning';
  import { describeAbsence, formatRange } from '@shared/engine/classification/descriptions';
  import type { Environment } from '@shared/content/worlds/environment';
  import { describeField } from '@shared/content/fields/field-table';
  import { explainBiome } from '@shared/api/rpc/world-calls';
  import { InlineAlert, type Form } from '../../components/forms';
  import { formatList } from '../../workspace/formatting';
  import { Button } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { applySuggestion } from '../../components/biomes/biome-forms';

  let { form }: { form: Form<Biome> } = $props();
  const workspace = useWorkspace();
  const world = workspace.use(WorldState);

  let explanation = $state.raw<{ absence: Absence; biome: number; environment: Environment }>();
  const id = $derived(form.value.id);

  $effect(() => {
    const { environment, frame } = world;
    if (!environment || !frame || world.main.isBusy) return;
    const biome = environment.biomes.findIndex((candidate) => candidate.id === id);
    let isCurrent = true;
    void workspace.runWithErrorToast(async () => {
      const absence = await workspace.host.call(explainBiome, { view: world.main.view, biome });
      if (absence && isCurrent) explanation = { absence, biome, environment };
    });
    return () => (isCurrent = false);
  });

  const formatSuggestion = ({ ranges, priority }: Suggestion, environment: Environment): string =>
    formatList([
      ...Object.entries(ranges).map(
        ([key, range]) => `${describeField(key).label.toLowerCase()} ${formatRange(key, range, environment)}`,
      ),
      ...(priority === undefined ? [] : [`priority ${priority}`]),
    ]);
</script>

{#if explanation && explanation.absence.kind !== 'present'}
  {const { absence, biome, environment } = $derived(explanation)}
  <InlineAlert severity="warning">
    <strong>Why it never appears</strong>
    <p>{describeAbsence(biome, absence, environment)}</p>
    {#if 'suggestion' in absence}
      {const change = $derived(formatSuggestion(absence.suggestion, environment))}
      <p>{change ? `It would appear with ${change}.` : 'It will take some hexes as the turns pass.'}</p>
      <div class="row">
        {#if change}<Button variant="primary" onclick={() => applySuggestion(form, absence.suggestion)}>
            Apply
          </Button>{/if}
        <Button onclick={() => world.reveal(absence.tile)}>Show the hex</Button>
      </div>
    {/if}
  </InlineAlert>
{/if}
