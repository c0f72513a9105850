import { MENU_NAMES, type Command, type MenuName } from './command';
import { CONTENT_COMMANDS } from './content-commands';
import { LENS_COMMANDS } from './lens-commands';
import { STUDIO_COMMANDS } from './studio-commands';
import { WORLD_COMMANDS } from './world-commands';

/** All commands. The native menus, browser menus, command palette and keyboard shortcuts are built from this table. */
export const COMMANDS: Command[] = [...STUDIO_COMMANDS, ...CONTENT_COMMANDS, ...WORLD_COMMANDS, ...LENS_COMMANDS];

export interface CommandMenu {
  name: MenuName;
  groups: Command[][];
}

export function buildMenuBar(commands: Command[] = COMMANDS): CommandMenu[] {
  return MENU_NAMES.map((name) => {
    const groups: Command[][] = [];
    for (const command of commands) if (command.menu?.[0] === name) (groups[command.menu[1]] ??= []).push(command);
    return { name, groups: groups.filter((group) => group.length > 0) };
  });
}

/** Converts the shortcut `keys` to Electron's accelerator syntax. */
export const toElectronAccelerator = (keys: string): string => keys.replace('Mod', 'CmdOrCtrl');
