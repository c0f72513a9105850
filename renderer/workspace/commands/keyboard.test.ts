import { expect, test, vi } from 'vitest';
import { registerShortcutListeners, runNativeMenuCommand } from './keyboard';

const page = vi.hoisted(() => ({ dialogs: [], done: [] }));
vi.mock('../../ui/widgets/dialogs.svelte', () => ({ getOpenDialogs: () => page.dialogs }));
vi.mock('./command-registry.svelte', () => ({ runCommand: (id) => page.done.push(id) }));
vi.mock('../../ui/keys', () => ({}));

test('the native menu routes undo to pending text input first, and runs no command while a dialog is open', () => {
  const listeners = {};
  vi.stubGlobal('addEventListener', (type, listener) => (listeners[type] = listener));
  vi.stubGlobal('document', { execCommand: (name) => page.done.push(`${name} typing`) });
  registerShortcutListeners();
  function undoAndSave() {
    for (const id of ['edit.undo', 'project.save']) runNativeMenuCommand(id);
    return page.done.splice(0);
  }

  expect(undoAndSave()).toEqual(['edit.undo', 'project.save']);
  listeners.input({ target: { closest: () => 'a text box' } });
  expect(undoAndSave()).toEqual(['undo typing', 'project.save']);
  page.dialogs.push('Rename');
  expect(undoAndSave()).toEqual(['undo typing']);
  listeners.focusout();
  expect(undoAndSave()).toEqual([]);
});
