<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Trash from '@lucide/svelte/icons/trash';
  import { readMap } from '@shared/project/recipes/hand-made-map';
  import { resizeMap } from '@shared/authoring/maps/map-edits';
  import { Diagnostics, createFileForm, FormRow, SchemaFields } from '../../components/forms';
  import { Button, Field, IconButton, Section, Swatch, Switch, TextInput } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import { findLocalPack } from './map-actions';
  import { showMap } from './selected-map.svelte';

  let { selection }: { selection: Selection } = $props();

  const workspace = useWorkspace();

  const path = $derived(selection.file ?? '');
  const file = $derived(workspace.project.index.get(path));
  const map = $derived(file && readMap(file));
  const form = $derived(createFileForm(workspace, path, 'pack', selection.id));
  const pack = $derived(findLocalPack(workspace));
  const pinsByBiome = $derived(Map.groupBy(map?.pins ?? [], ({ biome }) => biome));

  /**
   * Sets the map of the world at `index` to the selected map if `isShipped` is true, and clears it otherwise. Setting
   * it also removes the world's `seed` and `size`, so that those of the map apply.
   */
  function setShipped(index: number, isShipped: boolean): void {
    const builder = workspace.edit().set(pack!.file, ['worlds', index, 'map'], isShipped ? selection.id : undefined);
    for (const key of isShipped ? ['seed', 'size'] : []) builder.remove(pack!.file, ['worlds', index, key]);
    workspace.apply(builder.build(`${isShipped ? 'Ship' : 'Stop shipping'} map ${selection.id}`));
  }

  const removePins = (biome: string): void =>
    workspace.apply(workspace.edit().remove(path, ['pins', biome]).build(`Remove the pins of ${biome}`));

  function setSize(text: string): void {
    if (map) form.applyChange('Set', ['size'], (edit) => resizeMap(edit, map, text));
    else form.set(['size'], text);
  }

  function startPainting(): void {
    showMap(workspace, map!);
    void workspace.runCommand('brush.raise');
  }
</script>

<Section title="Map">
  {#snippet actions()}<Button icon={Brush} disabled={!map} onclick={startPainting}>Paint</Button>{/snippet}
  <SchemaFields {form} only={['name', 'description', 'environment', 'seed']} />
  <FormRow {form} path={['size']}>
    {#snippet children(label)}
      <TextInput {label} value={String(form.getValue(['size']) ?? '')} disabled={form.readOnly} onchange={setSize} />
    {/snippet}
  </FormRow>
</Section>

{#if map}
  <Section
    title="Pins"
    detail={map.pins.length}
    description={pinsByBiome.size > 0 ? undefined : 'The pin brush gives a hex a biome, whatever the rules say.'}
  >
    {#each pinsByBiome as [id, pins] (id)}
      {const biome = $derived(workspace.environment?.environment.biomes.find((candidate) => candidate.id === id))}
      <div class="row">
        <Swatch color={biome?.color ?? 'transparent'} />
        <span class="grow truncate">{biome?.name ?? id}</span>
        <span class="muted numeric">{pins.length}</span>
        <IconButton small icon={Trash} label="Remove the pins of {id}" onclick={() => removePins(id)} />
      </div>
    {/each}
    <Diagnostics
      diagnostics={workspace.diagnostics.filter(({ file, code }) => file === path && code.startsWith('pin-'))}
    />
  </Section>

  {#if pack && pack.game.value.worlds.length > 0}
    <Section
      title="Ship it"
      description="A world that ships a map is that map in exports, on the command line and in the game."
    >
      {#each pack.game.value.worlds as { id, name, map: shipped }, index (index)}
        <Field label="As {name ?? id}">
          <Switch
            label="Ship as {id}"
            value={shipped === map.id}
            onchange={(isShipped) => setShipped(index, isShipped)}
          />
          {#if shipped && shipped !== map.id}<span class="muted truncate">in place of {shipped}</span>{/if}
        </Field>
      {/each}
    </Section>
  {/if}
{/if}
