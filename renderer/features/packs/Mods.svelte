<!-- Edits a pack's dependencies and the load order of the project's mods, and lists their conflicts. -->
<script lang="ts">
  import type { Game } from '@shared/content/schemas/game-schema';
  import { findModConflicts } from '@shared/authoring/checks/mods/mod-conflicts';
  import {
    ConflictList,
    DictionaryField,
    createFileForm,
    OrderedChoice,
    SchemaField,
    type Form,
  } from '../../components/forms';
  import type { EntityConflict } from '../../components/forms/conflicts';
  import { Section } from '../../ui/widgets';

  let { form }: { form: Form<Game> } = $props();

  const { workspace } = $derived(form);
  const others = $derived(workspace.project.packs.filter(({ file }) => file !== form.target.file));
  const mods = $derived(new Map(workspace.project.packs.filter(({ isMod }) => isMod).map((mod) => [mod.id, mod])));
  const settings = $derived(createFileForm(workspace, 'hexloom.json', 'library', 'the project'));
  const conflicts = $derived(
    findModConflicts(workspace.pack).map(({ kind, id, path, winner, losers }): EntityConflict => {
      const origins = [winner, ...losers];
      return { name: `${kind} ${id}`, owners: origins.map(({ owner }) => owner), fields: [{ path, origins }] };
    }),
  );
  const getVersion = (id: string): string => others.findLast((pack) => pack.id === id)!.game.value.version;
</script>

<Section
  title="Builds on"
  description="A pack that builds on another is a mod. Each takes a range of versions, such as ^1.2.0."
>
  <DictionaryField
    {form}
    path={['dependencies']}
    noun="dependency"
    choices={[
      ...new Map(others.map(({ id, name }) => [id, { value: id, label: name, detail: getVersion(id) }])).values(),
    ]}
    createValue={(id) => `^${getVersion(id)}`}
  >
    {#snippet entry(id, label)}<SchemaField {form} path={['dependencies', id]} {label} />{/snippet}
  </DictionaryField>
</Section>
{#if mods.size > 0}
  <Section
    title="Load order"
    description="Ticked mods load with their game. Where two set the same field, the lower one wins."
  >
    <OrderedChoice
      form={settings}
      path={['load_order']}
      label="Load order"
      choices={new Map([...mods].map(([id, { name }]) => [id, name]))}
    >
      {#snippet row(id)}
        <span class="grow truncate">{mods.get(id)?.name ?? id}</span>
        <span class="badge">{mods.get(id)?.game.value.version ?? 'missing'}</span>
      {/snippet}
    </OrderedChoice>
    <ConflictList {conflicts} />
  </Section>
{/if}
