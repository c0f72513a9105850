<!-- Edits the biome keys that are not in `BiomeSchema`, such as yields. They are exported unchanged for the game. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import { FormRow, type Form } from '../../components/forms';
  import { promptText, Button, IconButton, Section, Switch } from '../../ui/widgets';
  import { listGameDataPaths, parseGameValue, parseKeyPath, validateNewGameDataKey } from './game-data';
  import GameValueInput from './GameValueInput.svelte';

  let { form }: { form: Form<Biome> } = $props();

  const paths = $derived(listGameDataPaths(form.value));

  async function addValue(): Promise<void> {
    const key = await promptText({
      title: 'Add game data',
      description: 'A dot puts one key inside another.',
      label: 'Key',
      placeholder: 'yields.food',
      confirm: 'Next',
      validate: (input) => validateNewGameDataKey(form.value, input),
    });
    if (!key) return;
    const text = await promptText({
      title: key,
      description: 'A number, true, false, a JSON list or text. Put text in quotes if it could be read as a number.',
      label: 'Value',
      placeholder: '2',
      confirm: 'Add',
    });
    if (text) form.set(parseKeyPath(key), parseGameValue(text));
  }
</script>

<Section
  title="Game data"
  detail={paths.length || undefined}
  description="Values for your game, such as yields. They are exported as they are."
>
  {#each paths as path (JSON.stringify(path))}
    {const value = $derived(form.getValue(path))}
    <FormRow {form} {path} label={path.join('.')}>
      {#snippet children(label)}
        {#if typeof value === 'boolean'}
          <Switch {label} {value} onchange={(next) => form.set(path, next)} /><span class="grow"></span>
        {:else}
          <GameValueInput {label} {value} onchange={(next) => form.set(path, next)} onclear={() => form.remove(path)} />
        {/if}
        <IconButton small icon={X} label="Remove {label}" onclick={() => form.remove(path)} />
      {/snippet}
    </FormRow>
  {/each}
  <div><Button variant="ghost" icon={Plus} disabled={form.readOnly} onclick={addValue}>Add value</Button></div>
</Section>
