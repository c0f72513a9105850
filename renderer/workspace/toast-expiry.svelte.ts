import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { dismissToasts, dismissToastsByTopic, FAILED_OPERATION_TOPIC } from '../ui/widgets/toasts.svelte';
import type { Drafts } from './drafts.svelte';

/**
 * Creates effects that dismiss each project toast when its cause is resolved. Must be called in an effect root. Returns
 * a disposer to call when the project closes.
 */
export function dismissResolvedToasts(drafts: Drafts, getDiagnostics: () => Diagnostic[]): () => void {
  dismissToastsByTopic(FAILED_OPERATION_TOPIC);
  $effect(() => {
    const diagnostics = getDiagnostics();
    const isPresent = (cause: Diagnostic): boolean =>
      diagnostics.some(({ file, code }) => file === cause.file && code === cause.code);
    dismissToasts(({ causes }) => causes !== undefined && !causes.some(isPresent));
  });

  const isSaved = $derived(drafts.unsaved.length === 0);
  $effect(() => {
    if (isSaved) dismissToastsByTopic('save');
  });

  // Error toasts and toasts with actions refer to this project, so they are dismissed when it closes.
  return () => dismissToasts(({ severity, actions }) => severity === 'error' || actions !== undefined);
}
