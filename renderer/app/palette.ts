import Tag from '@lucide/svelte/icons/tag';
import { COMMANDS } from '@shared/api/commands/command-table';
import { getCommandAction } from '../workspace/commands/command-registry.svelte';
import type { PaletteEntry } from '../workspace/commands/palette-entry';
import Palette from '../workspace/commands/Palette.svelte';
import { flattenOutline, buildOutline } from '../features/explorer';
import { showReferences } from '../components/refactoring/actions';
import { showDialog } from '../ui/widgets';
import type { Workspace } from '../workspace/workspace.svelte';
import { PANELS } from './features';

function listEntityEntries(workspace: Workspace): PaletteEntry[] {
  return flattenOutline(buildOutline(workspace)).flatMap(({ selection, descriptor, isDuplicate }) => {
    if (!selection || isDuplicate) return [];
    const { name, about, icon, color } = descriptor;
    return {
      label: name,
      detail: about,
      alias: selection.file ? undefined : selection.id,
      icon,
      color,
      run: () => workspace.select(selection),
    };
  });
}

const listTagEntries = (workspace: Workspace): PaletteEntry[] =>
  Array.from(workspace.project.getNames('tag'), (id) => ({
    label: id,
    detail: 'Tag',
    icon: Tag,
    run: () => showReferences(workspace, { kind: 'tag', id }),
  }));

const listPanelEntries = (workspace: Workspace): PaletteEntry[] =>
  PANELS.filter(({ id }) => !COMMANDS.some((command) => command.id === `view.${id}`)).map(({ id, title, icon }) => ({
    label: title,
    detail: 'Panel',
    icon,
    run: () => workspace.showPanel(id),
  }));

export async function showPalette(workspace: Workspace | undefined, query: string): Promise<void> {
  const commands: PaletteEntry[] = COMMANDS.map(({ id, menu }) => ({
    ...getCommandAction(id),
    detail: menu?.[0],
  })).filter(({ disabled }) => !disabled);
  if (workspace) commands.push(...listPanelEntries(workspace));
  const selectedEntry: PaletteEntry | undefined = await showDialog(Palette, {
    entities: workspace ? [...listEntityEntries(workspace), ...listTagEntries(workspace)] : [],
    commands,
    query,
  });
  await selectedEntry?.run();
}
