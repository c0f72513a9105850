<!-- Edits the lists of worlds and planes of a pack. -->
<script lang="ts">
  import type { JsonPath, JsonValue } from '@shared/base/json/json-value';
  import type { Game } from '@shared/content/schemas/game-schema';
  import { ListField, SchemaFields, type Form } from '../../components/forms';
  import { createUniqueId, convertNameToId, formatList } from '../../workspace/formatting';
  import { deleteEntry, renameEntry, type Entry } from '../../components/refactoring/entries';
  import { promptText, runWithErrorToast, Section } from '../../ui/widgets';

  let { form }: { form: Form<Game> } = $props();

  const { workspace } = $derived(form);
  const { worlds, planes } = $derived(workspace.pack.game);
  const ids = $derived([...worlds, ...planes].map(({ id }) => id));
  const inherited = $derived(
    workspace.pack.entry?.file === form.target.file
      ? ids.filter((id) => ![...form.value.worlds, ...form.value.planes].some((local) => local.id === id))
      : [],
  );

  function getEntry(path: JsonPath): Entry {
    const noun = path[0] === 'worlds' ? 'world' : 'plane';
    return { noun, kind: 'world', id: String(form.getValue([...path, 'id'])), ids, file: form.target.file, path };
  }

  const removeEntry = (path: JsonPath): unknown => runWithErrorToast(() => deleteEntry(workspace, getEntry(path)));

  async function promptNewEntry(noun: 'world' | 'plane'): Promise<JsonValue | undefined> {
    const { environments, usedEnvironments } = workspace.pack;
    const environment = environments.find((entry) => !usedEnvironments.includes(entry)) ?? environments[0];
    if (!environment || (noun === 'plane' && worlds.length === 0)) {
      return void workspace.showToast(
        environment ? 'A plane lies over a world. Add a world first.' : 'Make an environment first.',
      );
    }
    const name = await promptText({ title: `New ${noun}`, label: 'Name' });
    if (!name) return undefined;
    const id = createUniqueId(convertNameToId(name, '_') || noun, ids);
    return { id, name, environment: environment.id, ...(noun === 'plane' && { overlays: worlds[0].id }) };
  }
</script>

{#snippet item(path: JsonPath)}
  <div class="heading row">
    <strong class="grow truncate">{form.getValue([...path, 'id'])}</strong>
    {#if !form.readOnly}
      <button
        type="button"
        class="link"
        onclick={() => runWithErrorToast(() => renameEntry(workspace, getEntry(path)))}
      >
        Rename
      </button>
    {/if}
    {#if !form.readOnly && path[0] === 'worlds' && path[1] !== 0}
      <button type="button" class="link" onclick={() => form.move(['worlds'], Number(path[1]), 0)}>Make first</button>
    {/if}
    <button
      type="button"
      class="link"
      onclick={() => workspace.showEnvironment(String(form.getValue([...path, 'environment'])))}
    >
      Show
    </button>
  </div>
  <SchemaFields {form} {path} except={['id']} />
{/snippet}

<Section
  title="Worlds and planes"
  detail={form.value.worlds.length + form.value.planes.length + inherited.length}
  description={inherited.length > 0 ? `From its base: ${formatList(inherited)}.` : undefined}
>
  <ListField {form} path={['worlds']} create={() => promptNewEntry('world')} {item} remove={removeEntry} />
  <ListField {form} path={['planes']} create={() => promptNewEntry('plane')} {item} remove={removeEntry} />
</Section>

<style>
  .heading {
    gap: 12px;
    padding: 2px 6px 4px 0;
  }
</style>
