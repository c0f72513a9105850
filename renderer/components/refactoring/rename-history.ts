import type { RenameRecord } from '@shared/authoring/releases/rename-candidates';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import type { Workspace } from '../../workspace/workspace.svelte';

const MAX_RECORD_COUNT = 500;

/** Returns the persisted renames of the project, oldest first. The export dialog proposes them as aliases. */
export const getRenameHistory = (workspace: Workspace): PersistedValue<RenameRecord[]> =>
  workspace.getPersistedValue('renames', []);

export function recordRename(workspace: Workspace, rename: RenameRecord): void {
  const history = getRenameHistory(workspace);
  history.value = [...history.value, rename].slice(-MAX_RECORD_COUNT);
}
