<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { FILE_KINDS } from '@shared/content/file-kinds/file-kinds';
  import { Form, FormRow, Intro, LockNotice, SchemaFields } from '../../components/forms';
  import { formatCount, formatLabel } from '../../workspace/formatting';
  import { Button, Checkbox, EmptyState, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import Mods from './Mods.svelte';
  import { promptRenamePack } from './pack-actions';
  import WorldsAndPlanes from './WorldsAndPlanes.svelte';

  let { selection }: { selection: Selection } = $props();
  const workspace = useWorkspace();

  const LENSES = ['resources', 'lenses'];

  const entry = $derived(workspace.project.packs.find(({ id }) => id === selection.id));
  const form = $derived(
    entry &&
      new Form(workspace, {
        name: entry.name,
        schema: FILE_KINDS.game.schema,
        traced: entry.game,
        file: entry.file,
        layer: 'pack',
      }),
  );
  const lensFiles = $derived(workspace.project.index.listByKind('lenses'));
  const categories = $derived([...workspace.project.getNames('lens-category')]);
  const loaded = $derived(entry ? workspace.project.pack(entry.id).lensCategories : []);
  /** The lens categories of the pack's dependencies. A mod can add categories but cannot remove these. */
  const inherited = $derived(
    workspace.project.packs
      .filter(({ id }) => entry && Object.hasOwn(entry.game.value.dependencies, id))
      .flatMap(({ id }) => workspace.project.pack(id).lensCategories),
  );
  const countLenses = (category: string): number =>
    new Set(
      lensFiles
        .filter(({ owner }) => owner === category)
        .flatMap(({ entries }) => entries.map(({ value }) => value.id)),
    ).size;
</script>

{#if entry && form}
  <LockNotice {form} />
  <Intro>
    <SchemaFields {form} only={['name', 'version', 'description']} />
    <FormRow {form} path={['id']}>
      <span class="mono grow truncate">{entry.id}</span>
      <Button
        disabled={form.readOnly}
        onclick={() => workspace.runWithErrorToast(() => promptRenamePack(workspace, entry))}
      >
        Rename…
      </Button>
    </FormRow>
  </Intro>
  <WorldsAndPlanes {form} />
  <Section
    title="Lenses"
    description={inherited.length > 0
      ? "Its base's categories always load. Take a lens away under Leaves out."
      : undefined}
  >
    <FormRow {form} path={LENSES} label="Categories" stacked>
      <div class="stack grow">
        {#each categories as category (category)}
          <div class="row">
            <Checkbox
              label={formatLabel(category)}
              value={loaded.includes(category)}
              disabled={form.readOnly || inherited.includes(category)}
              onchange={(on) =>
                form.set(LENSES, on ? [...loaded, category] : loaded.filter((other) => other !== category))}
            />
            <span class="grow"></span>
            <span class="caption">{formatCount(countLenses(category), 'lens', 'lenses')}</span>
          </div>
        {:else}
          <p class="muted">The project has no lenses yet.</p>
        {/each}
      </div>
    </FormRow>
  </Section>
  <Mods {form} />
  <Section title="Leaves out" open={!!entry?.isMod}><SchemaFields {form} path={['excludes']} /></Section>
  <Section title="Renamed ids" open={false} description="Old ids that players' saves and mods may still use.">
    <SchemaFields {form} only={['aliases']} />
  </Section>
{:else}
  <EmptyState
    icon={Package}
    title="No game pack"
    description="A pack lists the worlds and lenses that a game ships with."
  >
    <Button variant="primary" onclick={() => workspace.runCommand('pack.new')}>New game pack</Button>
  </EmptyState>
{/if}
