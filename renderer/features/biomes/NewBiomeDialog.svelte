<script lang="ts">
  import { getCollectionPath } from '@shared/content/file-kinds/project-paths';
  import { getTracedValues } from '@shared/project/files/traced';
  import { getNewIdError } from '@shared/authoring/refactoring/rename';
  import { Picker } from '../../components/forms';
  import { LAYER_ICONS } from '../../components/forms/layers';
  import { convertNameToId } from '../../workspace/formatting';
  import { useWorldFields } from '../../components/forms/world-sample.svelte';
  import { Button, ColorInput, Dialog, Field, Segmented, Select, TextInput, type DialogProps } from '../../ui/widgets';
  import { getEnvironmentFilePath, getPackFilePath, resolveEnvironment } from '../../workspace/pack-files';
  import type { Workspace } from '../../workspace/workspace.svelte';
  import { findSubscribingEnvironment, listSharedParentBiomes } from '../../components/biomes/biome-forms';
  import { isWaterBiome } from '../../components/biomes/biome-coverage';
  import { chooseInitialClimate, listSampledFields, sampleClimatePoints } from './initial-climate';
  import { chooseInitialColor } from './initial-color';
  import type { NewBiome } from './new-biome-request';

  interface Props extends DialogProps<NewBiome> {
    workspace: Workspace;
    file?: string;
  }

  let { workspace, file: suggestedFile, onclose }: Props = $props();
  // svelte-ignore state_referenced_locally
  const world = useWorldFields(workspace, 'new-biome', () => [
    ...listSampledFields('land'),
    ...listSampledFields('water'),
  ]);

  const NO_PARENT = ' ';

  const destinationOptions = $derived([
    ...workspace.pack.environments.map((entry) => ({
      value: getEnvironmentFilePath(entry, 'biomes'),
      label: entry.name,
      icon: LAYER_ICONS.environment,
      detail: 'alone',
      home: { environment: entry.id },
    })),
    ...(workspace.bases.length > 0 ? [] : workspace.project.collections).map(({ id, name }) => ({
      value: getCollectionPath(id),
      label: name,
      icon: LAYER_ICONS.collection,
      detail: 'shared',
      home: { collection: id },
    })),
  ]);
  let name = $state('');
  let file = $derived(
    destinationOptions.find(({ value }) => value === suggestedFile)?.value ??
      (workspace.environment
        ? getEnvironmentFilePath(workspace.environment.entry, 'biomes')
        : destinationOptions[0].value),
  );
  let domain = $state<'land' | 'water'>('land');
  let parentId = $state(NO_PARENT);
  let pickedColor = $state<string>();

  const home: NewBiome['home'] = $derived(destinationOptions.find(({ value }) => value === file)!.home);
  const resolved = $derived(
    home.collection
      ? findSubscribingEnvironment(workspace, home.collection)
      : resolveEnvironment(workspace, home.environment),
  );
  const parentBiomes = $derived(
    getTracedValues(home.collection ? listSharedParentBiomes(workspace, home.collection) : (resolved?.biomes ?? [])),
  );
  const parent = $derived(parentBiomes.find((biome) => biome.id === parentId));
  const medium = $derived(parent ? (isWaterBiome(parent) ? 'water' : 'land') : domain);
  const color = $derived(
    pickedColor ?? chooseInitialColor(medium, workspace.project.getNames('biome').size, parent?.color),
  );
  const id = $derived(convertNameToId(name, '_'));
  const idError = $derived(name.trim() ? getNewIdError(workspace.project, 'biome', id) : undefined);

  function createBiome(): void {
    if (!id || idError) return;
    const rules = resolved?.environment ?? { biomes: parentBiomes, placementRules: [] };
    const { frame, environment, selected } = world;
    const isDisplayed = frame && environment && environment.id === resolved?.entry.id;
    const sample = isDisplayed ? sampleClimatePoints(frame, environment.biomes, medium, selected) : { points: [] };
    const properties = {
      ...(parent ? { extends: parent.id, color } : { color, tags: medium === 'water' ? ['is_water'] : [] }),
      ...chooseInitialClimate(rules, medium, sample, parent),
    };
    // If `file` is locked, as in a standalone mod, the biome is written to the pack's data/biomes file, and
    // `environments` restricts it to its environment.
    const inPack = workspace.getLock(file) && getPackFilePath(workspace, 'data/biomes');
    const biome = { id, name: name.trim(), ...(inPack && { environments: [home.environment] }), ...properties };
    onclose({ file: inPack || file, biome, home });
  }
</script>

<Dialog
  title="New biome"
  description="It starts with ranges around the selected hex, or around a middling one."
  {onclose}
  onsubmit={createBiome}
>
  <Field label="Name" error={idError}>
    <TextInput label="Name" value={name} invalid={!!idError} oninput={(text) => (name = text)} />
  </Field>
  <Field label="Belongs to">
    <Select label="Belongs to" value={file} options={destinationOptions} onchange={(next) => (file = next)} />
  </Field>
  <Field label="Variant of" help="A variant takes every field that it does not set from another biome.">
    <Picker
      label="Variant of"
      value={parent?.id ?? NO_PARENT}
      options={[
        { value: NO_PARENT, label: 'None' },
        ...parentBiomes.map((biome) => ({ value: biome.id, label: biome.name, color: biome.color })),
      ]}
      onpick={(next) => (parentId = next)}
    />
  </Field>
  {#if !parent}
    <Field label="Covers">
      <Segmented
        label="Covers"
        value={domain}
        options={[
          { value: 'land', label: 'Land' },
          { value: 'water', label: 'Water' },
        ]}
        onchange={(next) => (domain = next)}
      />
    </Field>
  {/if}
  <Field label="Colour"><ColorInput label="Colour" value={color} onchange={(next) => (pickedColor = next)} /></Field>
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!id || !!idError}>Create</Button>
  {/snippet}
</Dialog>
