<!-- The editor shown next to the tech graph. It edits the schools of magic. -->
<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import { onMount } from 'svelte';
  import { createFileForm, Intro, ListField, LockNotice, SchemaFields } from '../../components/forms';
  import { formatCount, createUniqueId, convertNameToId } from '../../workspace/formatting';
  import { promptText, Button, Section, Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getPackLayer } from '../../workspace/pack-files';
  import type { Selection } from '../../workspace/selection';
  import { getTechFilePath } from './tech-edits';

  let { selection }: { selection: Selection } = $props();

  const workspace = useWorkspace();
  const form = $derived(
    createFileForm(workspace, getTechFilePath(workspace), getPackLayer(workspace), `the tech tree of ${selection.id}`),
  );
  const { techs, schools } = $derived(workspace.pack);

  /** The schools that are defined only by a base pack. */
  const inherited = $derived(
    schools.filter(({ contributions }) => contributions.every(({ file }) => file.path !== form.target.file)),
  );

  const showGraph = (): void => workspace.showPanel('tech-tree');
  onMount(showGraph);

  async function promptForSchool(): Promise<{ id: string; name: string } | undefined> {
    const name = await promptText({ title: 'New school of magic', label: 'Name', confirm: 'Create' });
    if (!name) return undefined;
    return {
      id: createUniqueId(convertNameToId(name, '_') || 'school', [...workspace.project.getNames('school')]),
      name,
    };
  }
</script>

<LockNotice {form} />
<Intro>
  <p class="muted">
    {formatCount(techs.length, 'tech')} and {formatCount(schools.length, 'school')} of magic decide when a player starts to
    record each field, and when each lens opens. Pick a tech in the graph to edit it.
  </p>
  <div class="row"><Button icon={Network} onclick={showGraph}>Show the graph</Button></div>
</Intro>
<Section title="Magic">
  {#each inherited as { value: school } (school.id)}
    {const name = $derived(school.name ?? school.id)}
    <div class="row" role="group" aria-label={name}>
      <Swatch color={school.color} />
      <span class="grow truncate">{name}</span>
      <span class="caption">{formatCount(school.tiers, 'tier')}</span>
      <Button variant="ghost" disabled={form.readOnly} onclick={() => form.append(['schools'], { ...school })}>
        Override
      </Button>
    </div>
  {/each}
  <ListField {form} path={['schools']} noun="school" create={promptForSchool}>
    {#snippet item(path)}<SchemaFields {form} {path} except={['id']} />{/snippet}
  </ListField>
</Section>
