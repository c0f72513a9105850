import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { Edit } from '@shared/base/text-edits/edit';
import { findAddedErrors } from '@shared/authoring/checks/added-errors';
import type { Project } from '@shared/project/project';
import { dismissToastsByTopic, FAILED_OPERATION_TOPIC, OperationRejectedError } from '../ui/widgets/toasts.svelte';
import type { ActiveContent } from './active-content.svelte';
import type { Drafts } from './drafts.svelte';

interface ValidationContext {
  drafts: Drafts;
  content: ActiveContent;
  /**
   * If true, only per-file diagnostics and the active environment are checked, which is fast enough for each drag step.
   */
  isPartial: boolean;
}

function applyUnvalidatedEdit(drafts: Drafts, edit: Edit): void {
  if (edit.changes.some(({ path, before }) => (drafts.files.get(path) ?? null) !== before))
    throw new OperationRejectedError(
      `“${edit.label}” was not applied, because its file has changed. Make the change again.`,
      [],
    );
  drafts.apply(edit);
}

/**
 * Returns the project that results from `edit`. If `edit` adds an error, throws an `OperationRejectedError` with an
 * action that applies the edit without validation.
 */
export function validateEdit(edit: Edit, { drafts, content, isPartial }: ValidationContext): Project {
  const { project, environmentId, packId } = content;
  const editedProject = project.with(edit.changes);
  const getLocalDiagnostics = (version: Project): Diagnostic[] => [
    ...version.index.diagnostics,
    ...(environmentId ? version.environment(environmentId, packId).diagnostics : []),
  ];
  const [error] = findAddedErrors(project, editedProject, isPartial ? getLocalDiagnostics : undefined);
  if (!error) return editedProject;
  dismissToastsByTopic(FAILED_OPERATION_TOPIC);
  const message = `“${edit.label}” was not applied, because it adds an error to ${error.file}: ${error.message}`;
  throw new OperationRejectedError(message, [{ label: 'Apply anyway', run: () => applyUnvalidatedEdit(drafts, edit) }]);
}
