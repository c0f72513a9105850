import { REFERENCE_KINDS } from '@shared/content/entities/kind-lookup';
import { isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
import type { EntityName } from '@shared/authoring/refactoring/references';
import { defineFeature } from '../../workspace/feature';
import type { Workspace } from '../../workspace/workspace.svelte';
import {
  promptDeleteFiles,
  promptDeleteEntity,
  promptRenameEntity,
  showReferences,
} from '../../components/refactoring/actions';

function getSelectedEntity({ selection, selectionDescriptor }: Workspace): EntityName | undefined {
  if (!selectionDescriptor || !selection || selection.section || !REFERENCE_KINDS.has(selection.kind)) return undefined;
  return { kind: selection.kind, id: selection.id, file: selectionDescriptor.definitions[0]?.file };
}

/**
 * Returns the project's writable files that make up the selection, or an empty array if it does not consist of entire
 * files.
 */
function getSelectedFiles({ selection, selectionDescriptor, files }: Workspace): string[] {
  const file = selectionDescriptor?.definitions[0]?.file;
  if (!file || isReadOnlyPath(file) || !files.has(file)) return [];
  if (selection?.kind === 'pack')
    return [...files.keys()].filter((path) => path.startsWith(file.replace(/[^/]*$/, '')));
  return selection?.file ? [file] : [];
}

export default defineFeature({
  commands(workspace) {
    const isEnabled = (): boolean => getSelectedEntity(workspace) !== undefined;
    return {
      'selection.rename': {
        enabled: isEnabled,
        run: () => promptRenameEntity(workspace, getSelectedEntity(workspace)!),
      },
      'selection.references': {
        enabled: isEnabled,
        run: () => showReferences(workspace, getSelectedEntity(workspace)!),
      },
      'selection.delete': {
        enabled: () => isEnabled() || getSelectedFiles(workspace).length > 0,
        run() {
          const entity = getSelectedEntity(workspace);
          return entity
            ? promptDeleteEntity(workspace, entity)
            : promptDeleteFiles(workspace, workspace.selectionDescriptor!.name, getSelectedFiles(workspace));
        },
      },
    };
  },
});
