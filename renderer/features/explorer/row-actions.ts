import Braces from '@lucide/svelte/icons/braces';
import Copy from '@lucide/svelte/icons/copy';
import LibraryBig from '@lucide/svelte/icons/library-big';
import Plus from '@lucide/svelte/icons/plus';
import { getCommandAction, isCommandEnabled } from '../../workspace/commands/command-registry.svelte';
import type { MenuAction, MenuItem } from '../../ui/widgets/types';
import { locateEntry } from '../../workspace/entry-locations';
import type { Workspace } from '../../workspace/workspace.svelte';
import type { Row } from './explorer-state.svelte';

export const getLibraryAction = (): MenuAction => ({ ...getCommandAction('library.add'), icon: LibraryBig });

/**
 * Returns the enabled creation actions of `node`. Each action first selects `node.selection` or `node.createTarget`,
 * because creation commands apply to the current selection.
 */
export function getCreateActions(workspace: Workspace, { node }: Row): MenuAction[] {
  return (node.createCommandIds ?? []).filter(isCommandEnabled).map((id) => {
    const action = getCommandAction(id);
    const run = (): unknown => {
      const target = node.selection ?? node.createTarget;
      if (target) workspace.select(target);
      return action.run();
    };
    return { ...action, icon: Plus, run };
  });
}

/** Returns the context menu items for the current selection. */
export function getSelectionActions(workspace: Workspace): MenuItem[] {
  const { selection, selectionDescriptor, project } = workspace;
  const location = selectionDescriptor?.definitions.find(({ file }) => project.files.has(file));
  if (!selection || !location) return [];
  return [
    { label: 'Show in Text', icon: Braces, run: () => workspace.reveal(locateEntry(project, location) ?? location) },
    {
      label: selection.kind === 'file' ? 'Copy Path' : 'Copy Id',
      icon: Copy,
      run: () => navigator.clipboard.writeText(selection.id),
    },
    'separator',
    ...['selection.rename', 'selection.references'].filter(isCommandEnabled).map(getCommandAction),
    'separator',
    ...['selection.delete'].filter(isCommandEnabled).map((id) => ({ ...getCommandAction(id), danger: true })),
  ];
}
