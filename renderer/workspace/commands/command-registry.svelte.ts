import type { Command } from '@shared/api/commands/command';
import { COMMANDS } from '@shared/api/commands/command-table';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { runWithErrorToast, dismissToastsByTopic, FAILED_OPERATION_TOPIC } from '../../ui/widgets/toasts.svelte';
import type { MenuAction } from '../../ui/widgets/types';
import { PersistedValue } from '../preferences.svelte';

export interface CommandHandler {
  run: () => unknown;
  enabled?: () => boolean;
  checked?: () => boolean;
  /** Overrides the command table's title with a dynamic one, such as "Undo Rename taiga". */
  title?: () => string;
}

export type CommandHandlers = Record<string, CommandHandler>;

const handlers = new SvelteMap<string, CommandHandler>();

/** User-defined shortcuts by command id. An empty string means that the shortcut was removed. */
export const shortcutOverrides = new PersistedValue<Record<string, string>>('keys', {});

/** Registers the handlers in `added`. Returns a function that unregisters them. */
export function registerCommands(added: CommandHandlers): () => void {
  const entries = Object.entries(added);
  untrack(() => entries.forEach(([id, handler]) => handlers.set(id, handler)));
  return () => entries.forEach(([id, handler]) => handlers.get(id) === handler && handlers.delete(id));
}

export const isCommandEnabled = (id: string): boolean => handlers.has(id) && (handlers.get(id)?.enabled?.() ?? true);

export async function runCommand(id: string): Promise<void> {
  if (!isCommandEnabled(id)) return;
  dismissToastsByTopic(FAILED_OPERATION_TOPIC);
  await runWithErrorToast(() => handlers.get(id)?.run());
}

const findCommand = (id: string): Command | undefined => COMMANDS.find((command) => command.id === id);

export const getShortcut = (id: string): string | undefined =>
  (shortcutOverrides.value[id] ?? findCommand(id)?.keys) || undefined;

export const findCommandsByShortcut = (keys: string): Command[] =>
  COMMANDS.filter(({ id }) => getShortcut(id) === keys);

/** Assigns the shortcut `keys` to the command `id` and removes it from any other command. */
export function rebindShortcut(id: string, keys: string): void {
  const clearedBindings = findCommandsByShortcut(keys).map((command) => [command.id, '']);
  shortcutOverrides.value = { ...shortcutOverrides.value, ...Object.fromEntries(clearedBindings), [id]: keys };
}

/** Returns the menu or palette item for the command `id`. */
export function getCommandAction(id: string): MenuAction {
  const handler = handlers.get(id);
  return {
    label: handler?.title?.() ?? findCommand(id)?.title ?? id,
    keys: getShortcut(id),
    checked: handler?.checked?.(),
    disabled: !isCommandEnabled(id),
    run: () => runCommand(id),
  };
}
