import { HISTORY_COMMANDS } from '@shared/api/commands/command';
import { getOpenDialogs } from '../../ui/widgets/dialogs.svelte';
import { findCommandsByShortcut, isCommandEnabled, runCommand } from './command-registry.svelte';
import { getEventShortcut } from '../../ui/keys';

// Excludes Monaco's `.inputarea`, where each keystroke is committed as an edit immediately.
const TEXT_INPUT_SELECTOR = 'textarea:not(.inputarea), input:not([type=range], [type=color], [type=checkbox])';
const UNMODIFIED_KEY_CONSUMERS = `${TEXT_INPUT_SELECTOR}, .monaco-editor, [role=menu], [role=listbox], [aria-haspopup=listbox]`;
const NAVIGATION_KEY_CONSUMERS = 'button, input, summary, [role=tab], [role=tree]';

/** The text input that has uncommitted text. Undo in it uses the browser's native history. */
let dirtyInput: Element | undefined;

export const hasUncommittedInput = (): boolean => dirtyInput !== undefined;

/** Commits the focused input's pending text as an edit, by blurring and refocusing it. */
export function commitPendingInput(): void {
  const input = document.activeElement;
  if (input !== dirtyInput || !(input instanceof HTMLElement)) return;
  input.blur();
  input.focus();
}

function findCommandForEvent(event: KeyboardEvent): string | undefined {
  const keys = getEventShortcut(event);
  if (!keys || getOpenDialogs().length > 0) return undefined;
  const target = event.target as Element;
  if (!/^Mod\+|F\d+$/.test(keys) && target.closest(UNMODIFIED_KEY_CONSUMERS)) return undefined;
  if (/^(Space|Enter|Left|Right|Up|Down|Home|End)$/.test(keys) && target.closest(NAVIGATION_KEY_CONSUMERS))
    return undefined;
  const bound = findCommandsByShortcut(keys).map(({ id }) => id);
  if (bound.length === 0 && keys === 'Mod+Y') return 'edit.redo';
  return bound.find(isCommandEnabled) ?? bound[0];
}

function dispatchShortcut(event: KeyboardEvent, id: string): void {
  event.preventDefault();
  event.stopPropagation();
  void runCommand(id);
}

/**
 * Runs the command `id` on behalf of Electron's native menu, unless a dialog is open (the menu stays enabled then). On
 * macOS the menu also receives shortcuts that the page does not handle, so undo and redo are forwarded to a text input
 * with uncommitted text.
 */
export function runNativeMenuCommand(id: string): void {
  if (hasUncommittedInput() && HISTORY_COMMANDS.includes(id)) document.execCommand(id.replace('edit.', ''));
  else if (getOpenDialogs().length === 0) void runCommand(id);
}

export function registerShortcutListeners(): void {
  addEventListener(
    'input',
    ({ target }) => (dirtyInput = (target as Element).closest(TEXT_INPUT_SELECTOR) ?? undefined),
    true,
  );
  for (const type of ['change', 'focusout']) addEventListener(type, () => (dirtyInput = undefined), true);

  // Undo and redo are handled in the capture phase, before the text editor can use its own history.
  addEventListener(
    'keydown',
    (event) => {
      const id = findCommandForEvent(event);
      if (id && HISTORY_COMMANDS.includes(id) && event.target !== dirtyInput) dispatchShortcut(event, id);
    },
    true,
  );
  addEventListener('keydown', (event) => {
    const id = event.defaultPrevented ? undefined : findCommandForEvent(event);
    if (id && !HISTORY_COMMANDS.includes(id)) dispatchShortcut(event, id);
  });
}
