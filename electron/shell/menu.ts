import type { ContextMenuParams, MenuItemConstructorOptions as MenuItem } from 'electron';
import { type Command, HISTORY_COMMANDS, type MenuName } from '@shared/api/commands/command';
import { toElectronAccelerator, buildMenuBar } from '@shared/api/commands/command-table';
import type { CommandState, RecentProject } from '@shared/api/rpc/app-calls';

export interface MenuContext {
  isMac: boolean;
  states: CommandState[];
  recents: RecentProject[];
  run(commandId: string): void;
  open(project: string | null): void;
}

function createCommandItem(command: Command, context: MenuContext): MenuItem {
  const { id, keys, checked, disabled }: CommandState =
    context.states.find((state) => state.id === command.id) ?? command;
  // The page handles all shortcuts itself. macOS registers every displayed accelerator, so one without the Mod key
  // would intercept text input.
  const hasAccelerator = keys && (!context.isMac || keys.includes('Mod'));
  return {
    id,
    label: command.title,
    // On macOS a text box receives Undo and Redo only through these items, so they stay enabled even when the project's
    // undo history is empty.
    enabled: !disabled || HISTORY_COMMANDS.includes(id),
    ...(checked !== undefined && { type: 'checkbox', checked }),
    ...(hasAccelerator && { accelerator: toElectronAccelerator(keys), registerAccelerator: false }),
    click: () => context.run(id),
  };
}

/**
 * Returns two groups of shell items per menu: one to insert after the menu's first command group, and one to append.
 */
function createShellGroups({ isMac, recents, open }: MenuContext): Partial<Record<MenuName, [MenuItem[], MenuItem[]]>> {
  const recentItems = recents.map(({ name, path, missing }) => ({
    label: name.replaceAll('&', '&&'),
    toolTip: path,
    enabled: !missing,
    click: () => open(path),
  }));
  return {
    File: [
      [
        { label: 'Open Recent', enabled: recents.length > 0, submenu: recentItems },
        { label: 'New Window', accelerator: 'CmdOrCtrl+Shift+N', click: () => open(null) },
      ],
      isMac ? [{ role: 'close' }] : [{ role: 'close' }, { role: 'quit' }],
    ],
    // Undo and Redo are commands, because the native roles cannot access the project's history.
    Edit: [[{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }], []],
    View: [[], [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }]],
    Help: [[], isMac ? [] : [{ role: 'about' }]],
  };
}

export function createMenuTemplate(context: MenuContext): MenuItem[] {
  const extras = createShellGroups(context);
  const menus = buildMenuBar().map(({ name, groups }): MenuItem => {
    const [first = [], ...rest] = groups.map((group) => group.map((command) => createCommandItem(command, context)));
    const [second, last] = extras[name] ?? [[], []];
    const submenu = [first, second, ...rest, last]
      .filter((group) => group.length > 0)
      .flatMap((group, index): MenuItem[] => (index === 0 ? group : [{ type: 'separator' }, ...group]));
    return { label: context.isMac ? name : `&${name}`, submenu, ...(name === 'Help' && { role: 'help' }) };
  });
  return context.isMac ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })] : menus;
}

/** Returns the items for a right click that the page did not handle, or none. Electron has no default context menu. */
export function createContextMenuTemplate({ isEditable, selectionText, editFlags }: ContextMenuParams): MenuItem[] {
  if (!isEditable) return selectionText ? [{ role: 'copy' }] : [];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}
