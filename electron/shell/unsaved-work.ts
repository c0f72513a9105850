import type { BrowserWindow } from 'electron';
import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
import { toUserError } from '../services/error-handling';
import type { WorkingCopy } from '../services/project/working-copy';
import { showMessageBox } from './dialogs';

async function saveDrafts(window: BrowserWindow, copy: WorkingCopy): Promise<boolean> {
  const conflicts = copy.save(copy.drafts);
  if (conflicts.length === 0) return true;
  const response = await showMessageBox(window, {
    message: 'Another program changed files that you have edited.',
    detail: `${conflicts.map(({ path }) => path).join('\n')}\n\nIf you keep yours, theirs stays under Earlier Versions.`,
    buttonLabels: ['Keep Mine', 'Cancel'],
  });
  if (response === 'Cancel') return false;
  const diskContentByPath = new Map(conflicts.map(({ path, text }) => [path, { before: text }]));
  return copy.save(copy.drafts.map((draft) => ({ ...draft, ...diskContentByPath.get(draft.path) }))).length === 0;
}

/** Prompts to save or discard the drafts of `copy`, and applies the choice. Returns whether the window may close. */
export async function promptToSaveDrafts(window: BrowserWindow, copy: WorkingCopy): Promise<boolean> {
  const response = await showMessageBox(window, {
    message: `Save the changes to ${copy.name}?`,
    detail: 'They are lost if you do not.',
    buttonLabels: ['Save', "Don't Save", 'Cancel'],
  });
  if (response === "Don't Save") copy.discardDrafts();
  if (response !== 'Save') return response !== 'Cancel';
  for (;;) {
    try {
      return await saveDrafts(window, copy);
    } catch (error) {
      const detail = getErrorMessage(toUserError(error) ?? error);
      const next = await showMessageBox(window, {
        message: 'The project was not saved.',
        detail,
        buttonLabels: ['Retry', 'Cancel'],
      });
      if (next === 'Cancel') return false;
    }
  }
}
