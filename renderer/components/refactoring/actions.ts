import type { Edit } from '@shared/base/text-edits/edit';
import { findReferences, type EntityName } from '@shared/authoring/refactoring/references';
import { getNewIdError, renameEntity, getRenameError } from '@shared/authoring/refactoring/rename';
import { promptText, promptChoice, showDialog } from '../../ui/widgets';
import { formatCount } from '../../workspace/formatting';
import type { Workspace } from '../../workspace/workspace.svelte';
import DeleteDialog from './DeleteDialog.svelte';
import ReferencesDialog from './ReferencesDialog.svelte';
import { recordRename } from './rename-history';

export async function showReferences(workspace: Workspace, entity: EntityName): Promise<void> {
  if ((await showDialog(ReferencesDialog, { entity })) === 'rename') await promptRenameEntity(workspace, entity);
}

export async function promptRenameEntity(workspace: Workspace, entity: EntityName): Promise<void> {
  const { kind } = entity;
  const renameError = getRenameError(workspace.project, entity);
  if (renameError) return workspace.showToast(renameError);
  const references = findReferences(workspace.project, entity);
  const id = await promptText({
    title: `Rename the ${kind.replace('-', ' ')} ${entity.id}`,
    description: `Its id is written in ${formatCount(references.length, 'place')}. It changes everywhere, in one step that can be undone.`,
    label: 'New id',
    value: entity.id,
    confirm: 'Rename',
    validate: (text) => (text === entity.id ? undefined : getNewIdError(workspace.project, kind, text)),
  });
  if (id === undefined) return;
  const { selection, environmentId } = workspace;
  workspace.apply(renameEntity(workspace.project, entity, id));
  recordRename(workspace, { kind, oldId: entity.id, newId: id });
  if (kind === 'environment' && environmentId === entity.id) workspace.showEnvironment(id);
  if (selection?.kind !== kind || selection.id !== entity.id) return;
  workspace.select({ ...selection, id, file: selection.file?.replace(/[^/]*(?=\.\w+$)/, () => id) });
}

function applyDeletion(workspace: Workspace, edit: Edit): void {
  workspace.select(undefined);
  workspace.apply(edit);
}

export async function promptDeleteEntity(workspace: Workspace, entity: EntityName): Promise<void> {
  const edit = await showDialog(DeleteDialog, { entity });
  if (edit) applyDeletion(workspace, edit);
}

/** Prompts for confirmation, labelled with `name`, and deletes `paths`. References to the files are not updated. */
export async function promptDeleteFiles(workspace: Workspace, name: string, paths: string[]): Promise<void> {
  const description = `${paths.length === 1 ? paths[0] : formatCount(paths.length, 'file')} will be removed when you save. Deleting can be undone.`;
  if (!(await promptChoice({ title: `Delete ${name}?`, description, choices: ['Delete'], danger: true }))) return;
  applyDeletion(
    workspace,
    paths.reduce((builder, path) => builder.delete(path), workspace.edit()).build(`Delete ${name}`),
  );
}
