export const MENU_NAMES = ['File', 'Edit', 'View', 'World', 'Help'] as const;
export type MenuName = (typeof MENU_NAMES)[number];

/**
 * The ids of Undo and Redo, which apply to the focused text box while it has uncommitted input, and otherwise to the
 * project.
 */
export const HISTORY_COMMANDS = ['edit.undo', 'edit.redo'];

/** An action that the user can invoke from a menu, the palette or a shortcut. The renderer registers its handler. */
export interface Command {
  id: string;
  title: string;
  /** The default shortcut: `Mod` (Ctrl, or ⌘ on a Mac), `Alt` and `Shift` in that order, then the key: `Mod+Shift+P`. */
  keys?: string;
  /**
   * The menu and group number. Groups are sorted ascending with separators between them. If omitted, the command
   * appears only in the palette.
   */
  menu?: [name: MenuName, group: number];
}
