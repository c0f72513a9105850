import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
import { runCommand } from './commands/command-registry.svelte';
import { commitPendingInput } from './commands/keyboard';
import { dismissToastsByTopic, showToast } from '../ui/widgets/toasts.svelte';
import type { Drafts } from './drafts.svelte';

/**
 * Writes `drafts` to disk and returns whether that succeeded. A conflict or an error is reported in a toast. If `readOnly`
 * is set, runs Save As instead and returns false.
 */
export async function saveDrafts(drafts: Drafts, readOnly: boolean): Promise<boolean> {
  commitPendingInput();
  dismissToastsByTopic('save');
  const runSaveAs = (): Promise<void> => runCommand('project.saveAs');
  if (readOnly) {
    await runSaveAs();
    return false;
  }
  try {
    if (await drafts.writeFiles()) return true;
    showToast('Nothing was saved: some files changed on disk. Choose which version to keep, then save again.', {
      severity: 'warning',
      topic: 'save',
    });
  } catch (error) {
    const actions = [
      { label: 'Try again', run: () => saveDrafts(drafts, readOnly) },
      { label: 'Save As…', run: runSaveAs },
    ];
    showToast(`Your changes are not saved. ${getErrorMessage(error)}`, { severity: 'error', topic: 'save', actions });
  }
  return false;
}
