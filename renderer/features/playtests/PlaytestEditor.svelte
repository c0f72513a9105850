<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { JsonObject } from '@shared/base/json/json-value';
  import type { Playtest } from '@shared/content/schemas/playtest-schema';
  import { formatWorldSpec } from '@shared/content/worlds/world-spec';
  import { ChronicleState } from '../chronicle';
  import { createFileForm, Intro, LockNotice, InlineAlert, SchemaFields } from '../../components/forms';
  import { createUniqueId } from '../../workspace/formatting';
  import { Button, IconButton, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getPackLayer } from '../../workspace/pack-files';
  import type { Selection } from '../../workspace/selection';
  import PlayerFields from './PlayerFields.svelte';
  import PlaytestMapField from './PlaytestMapField.svelte';
  import { RouteTool } from './route-tool.svelte';

  let { selection }: { selection: Selection } = $props();

  const workspace = useWorkspace();
  const chronicle = workspace.use(ChronicleState);
  const form = $derived(createFileForm<Playtest>(workspace, selection.file!, getPackLayer(workspace), selection.id));
  const players = $derived(form.value.players ?? []);
  const tool = new RouteTool(workspace, () => form);

  function duplicatePlayer(index: number): void {
    const { color, ...player } = form.getRawValue(['players', index]) as JsonObject;
    form.append(['players'], {
      ...player,
      id: createUniqueId(
        players[index].id,
        players.map(({ id }) => id),
      ),
    });
  }

  function removePlayer(index: number): void {
    tool.target = undefined;
    form.remove(['players', index]);
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (tool.target = undefined)} />

<LockNotice {form} />
<Intro>
  {#if form.value.description}<p class="muted">{form.value.description}</p>{/if}
  <div class="row">
    <Button variant="primary" icon={ScrollText} onclick={() => chronicle.open()}>Open the Chronicle</Button>
    <Button icon={Columns} onclick={() => workspace.runCommand('playtest.compare')}>Compare</Button>
  </div>
  {#if tool.target}
    <InlineAlert><p>Click hexes on the map. Escape ends it.</p></InlineAlert>
  {:else if players.length === 0}
    <InlineAlert severity="warning"><p>Its players cannot be read. Mend them in the text view.</p></InlineAlert>
  {:else if !tool.isPlaytestWorldDisplayed && !chronicle.isOpen}
    <InlineAlert>
      <p>
        The map shows another world. <button type="button" class="link" onclick={() => tool.showPlaytestWorld()}>
          Show this one
        </button>
      </p>
    </InlineAlert>
  {/if}
</Intro>
<Section
  title="Game"
  detail="{tool.spec ? formatWorldSpec(tool.spec) : form.value.size} · {form.value.turns} turns"
  open={false}
>
  <SchemaFields {form} only={['description', 'environment']} />
  <PlaytestMapField {form} />
  <SchemaFields {form} except={['description', 'environment', 'map', 'players', 'forced_events', 'base']} />
</Section>
{#each players as player, index (index)}
  <Section title={player.id}>
    {#snippet actions()}
      <IconButton
        small
        icon={ScrollText}
        label="Open the Chronicle of {player.id}"
        onclick={() => chronicle.open(player.id)}
      />
      <IconButton small icon={Copy} label="Add a copy of {player.id}" onclick={() => duplicatePlayer(index)} />
      <IconButton
        small
        icon={Trash}
        label="Remove {player.id}"
        disabled={players.length === 1}
        onclick={() => removePlayer(index)}
      />
    {/snippet}
    <PlayerFields {form} {index} {tool} />
  </Section>
{/each}
{#if players.length > 0}
  <Intro>
    <div class="row">
      <Button
        icon={Plus}
        disabled={players.length >= form.getSchema(['players']).maxItems!}
        onclick={() => duplicatePlayer(players.length - 1)}
      >
        Add a player
      </Button>
    </div>
  </Intro>
{/if}
