import type { JsonPath } from '@shared/base/json/json-value';
import { listDependants } from '@shared/authoring/refactoring/delete';
import { ID_PATTERN, type ReferenceKind } from '@shared/base/schema/schema-types';
import { promptText, showDialog } from '../../ui/widgets';
import type { Workspace } from '../../workspace/workspace.svelte';
import { promptRenameEntity } from './actions';
import DeleteDialog from './DeleteDialog.svelte';

/** A list item that a form displays as a card, such as a species or a world. */
export interface Entry {
  noun: string;
  id: string;
  /** The reference kind that other files use for this entry, or undefined if it cannot be referenced. */
  kind: ReferenceKind | undefined;
  file: string;
  /** The JSON path in the file's text. */
  path: JsonPath;
  /** The ids of all items in its list. */
  ids: readonly string[];
}

export async function renameEntry(workspace: Workspace, entry: Entry): Promise<void> {
  const { noun, kind, id, file, path, ids } = entry;
  if (kind) return promptRenameEntity(workspace, { kind, id, file });
  const newId = await promptText({
    title: `Rename the ${noun} ${id}`,
    label: 'New id',
    value: id,
    confirm: 'Rename',
    validate(text) {
      if (!new RegExp(ID_PATTERN, 'u').test(text)) return 'Use a name with no spaces or slashes.';
      return text !== id && ids.includes(text) ? `There is already a ${noun} with that id.` : undefined;
    },
  });
  if (newId === undefined) return;
  workspace.apply(
    workspace
      .edit()
      .set(file, [...path, 'id'], newId)
      .build(`Rename ${noun} ${id} to ${newId}`),
  );
}

/** Deletes `entry`. Prompts for confirmation only if other content references it. */
export async function deleteEntry(workspace: Workspace, entry: Entry): Promise<void> {
  const entity = entry.kind && { kind: entry.kind, id: entry.id, file: entry.file };
  const edit =
    entity && listDependants(workspace.project, entity).length > 0
      ? await showDialog(DeleteDialog, { entity })
      : workspace.edit().remove(entry.file, entry.path).build(`Delete ${entry.noun} ${entry.id}`);
  if (edit) workspace.apply(edit);
}
