import { finishTyping, reportTyping } from '@shared/api/rpc/app-calls';
import { on } from 'svelte/events';
import { commitPendingInput, hasUncommittedInput } from '../../workspace/commands/keyboard';
import type { Workspace } from '../../workspace/workspace.svelte';

/**
 * Reports whether a text input has an uncommitted value to Electron's main process, which needs that state for its
 * unsaved-changes prompt.
 */
export function reportUncommittedInput(workspace: Workspace): void {
  let reported = false;
  function sendTypingState(typing: boolean): void {
    reported = typing;
    void workspace.runWithErrorToast(() => workspace.host.call(reportTyping, { isTyping: typing }));
  }
  // Deferred to a new task, so that the edit committed from the input arrives first.
  const reportChange = (): unknown =>
    setTimeout(() => hasUncommittedInput() !== reported && sendTypingState(hasUncommittedInput()));

  workspace.addDisposers(
    ...['input', 'change', 'focusout'].map((type) => on(window, type, reportChange, { capture: true })),
    workspace.host.on(finishTyping, () => {
      commitPendingInput();
      reported = false;
      setTimeout(() => sendTypingState(false));
    }),
    () => reported && sendTypingState(false),
  );
}
