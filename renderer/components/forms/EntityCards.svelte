<!-- Shows the entities of a list file as an accordion of cards. -->
<script lang="ts" generics="Entity extends { id: string; name?: string; color?: string }">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
  import { getEntrySchema, FILE_KINDS } from '@shared/content/file-kinds/file-kinds';
  import { classifyPath } from '@shared/content/file-kinds/project-paths';
  import type { Layer, Traced } from '@shared/project/files/traced';
  import type { Snippet } from 'svelte';
  import { deleteEntry, renameEntry, type Entry } from '../refactoring/entries';
  import { promptText, runWithErrorToast, Button, Menu, Swatch, type MenuItem } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { createEntityForm } from './file-forms';
  import type { Form } from './form';
  import { registerFormFiles } from './form-files.svelte';
  import SchemaFields from './SchemaFields.svelte';
  import { createUniqueId, convertNameToId } from '../../workspace/formatting';

  interface Props {
    entities: Traced<Entity>[];
    file: string;
    layer: Layer;
    noun: string;
    getTitle?: (entity: Entity) => string;
    /** Replaces the default button that adds an entity. Calling `open` expands the card of entity `id`. */
    adder?: Snippet<[open: (id: string) => void]>;
    summary?: Snippet<[entity: Entity]>;
    body?: Snippet<[form: Form<Entity>]>;
  }

  let { entities, file, layer, noun, getTitle = ({ id, name }) => name ?? id, adder, summary, body }: Props = $props();
  const workspace = useWorkspace();
  registerFormFiles(() => [file]);

  let expandedId = $state<string>();
  const properties = $derived(getEntrySchema(FILE_KINDS[classifyPath(file)!.kind]).properties);
  const isLocked = $derived(workspace.getLock(file) !== undefined);
  const ids = $derived(entities.map(({ value }) => value.id));

  function applyEdit(label: string, stage: (edit: EditBuilder) => EditBuilder): void {
    void runWithErrorToast(() => workspace.applyChecked(stage(workspace.edit()).build(label)));
  }

  async function addEntity(): Promise<void> {
    const name = await promptText({ title: `New ${noun}`, label: 'Name' });
    if (!name) return;
    const id = (expandedId = createUniqueId(convertNameToId(name, '_') || 'unnamed', ids));
    applyEdit(`Add ${noun} ${name}`, (edit) => edit.addEntry(file, { id, ...(properties?.name && { name }) }));
  }

  function createMenuItems({ value: { id }, contributions }: Traced<Entity>): MenuItem[] {
    const [{ file: definingFile, path, patch }] = contributions;
    const disabled = isLocked || definingFile.path !== file;
    const index = path.at(-1) as number;
    const createMoveHandler = (to: number) => () =>
      applyEdit(`Move ${id}`, (edit) => edit.move(file, edit.getListPath(file), index, to));
    const duplicateEntity = (): void =>
      applyEdit(`Duplicate ${id}`, (edit) =>
        edit.addEntry(file, { ...patch, id: (expandedId = createUniqueId(id, ids)) }),
      );
    const entry: Entry = { noun, id, ids, file, path: definingFile.toTextPath(path), kind: properties?.id.declares };
    return [
      { label: 'Move Up', icon: ArrowUp, disabled: disabled || index === 0, run: createMoveHandler(index - 1) },
      {
        label: 'Move Down',
        icon: ArrowDown,
        disabled: disabled || index >= definingFile.entries.length - 1,
        run: createMoveHandler(index + 1),
      },
      { label: 'Duplicate', icon: Copy, disabled: isLocked, run: duplicateEntity },
      {
        label: 'Rename Id…',
        icon: Pencil,
        disabled,
        run: () => runWithErrorToast(() => renameEntry(workspace, entry)),
      },
      'separator',
      {
        label: 'Delete',
        icon: Trash,
        danger: true,
        disabled,
        run: () => runWithErrorToast(() => deleteEntry(workspace, entry)),
      },
    ];
  }
</script>

{#each entities as entity (entity.value.id)}
  {const { id, color } = $derived(entity.value)}
  {const title = $derived(getTitle(entity.value))}
  <div class="card" role="group" aria-label={title}>
    <div class="heading row">
      <button
        type="button"
        class="row grow"
        aria-expanded={expandedId === id}
        onclick={() => (expandedId = expandedId === id ? undefined : id)}
      >
        <span class="chevron row muted"><ChevronRight size={12} /></span>
        {#if color}<Swatch {color} size={14} />{/if}
        <span class="title grow">{title}</span>
        <span class="caption numeric">{@render summary?.(entity.value)}</span>
      </button>
      <Menu small label="Actions for {title}" items={createMenuItems(entity)} />
    </div>
    {#if expandedId === id}
      {const form = $derived(createEntityForm(workspace, entity, file, layer))}
      <div class="body stack">
        {#if body}{@render body(form)}{:else}<SchemaFields {form} />{/if}
      </div>
    {/if}
  </div>
{/each}
<div>
  {#if adder}{@render adder((id) => (expandedId = id))}{:else}<Button
      icon={Plus}
      disabled={isLocked}
      onclick={addEntity}
    >
      New {noun}
    </Button>{/if}
</div>

<style>
  .card {
    padding: 0;
  }
  .heading {
    padding: 0 6px 0 8px;
  }
  .heading > button {
    min-height: 34px;
    padding: 6px 0;
  }
  .title {
    font-weight: 550;
  }
  [aria-expanded='true'] .chevron {
    rotate: 90deg;
  }
  .body {
    gap: 6px;
    padding: 10px 6px 10px 12px;
    border-top: 1px solid var(--border);
  }
</style>
