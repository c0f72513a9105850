import { getErrorMessage, UserError, type Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { untrack } from 'svelte';

export interface ToastAction {
  label: string;
  run: () => unknown;
}

/** Thrown when a requested operation is not allowed. Nothing has been changed. */
export class OperationRejectedError extends UserError {
  constructor(
    message: string,
    readonly actions: ToastAction[],
  ) {
    super('refused', message);
  }
}

export interface ToastOptions {
  severity?: 'info' | 'success' | 'warning' | 'error';
  /** The key that `dismissToastsByTopic` uses to dismiss the toast. */
  topic?: string;
  actions?: ToastAction[];
  /** The project diagnostics that the toast reports. The toast is dismissed when all of them are resolved. */
  causes?: Diagnostic[];
}

export interface Toast extends ToastOptions {
  message: string;
}

/** The topic of a toast for a failed operation that has no `causes`. The next command or edit dismisses the toast. */
export const FAILED_OPERATION_TOPIC = 'failed-operation';

/** The topic of a toast for rejected input. The next committed input dismisses the toast. */
export const INVALID_INPUT_TOPIC = 'invalid-input';

const TIMEOUT_MS = 5000;
const TIMEOUT_WITH_ACTIONS_MS = 12_000;
const MAX_TOASTS = 4;

let toasts = $state.raw<Toast[]>([]);

export const getOpenToasts = (): Toast[] => toasts;

export function dismissToast(toast: Toast): void {
  toasts = toasts.filter((other) => other !== toast);
}

export function dismissToasts(predicate: (toast: Toast) => boolean): void {
  untrack(() => toasts.filter(predicate).forEach(dismissToast));
}

export const dismissToastsByTopic = (topic: string): void => dismissToasts((toast) => toast.topic === topic);

/** Shows a toast, replacing any with the same `message`. An error toast has no timeout. */
export function showToast(message: string, options: ToastOptions = {}): void {
  const toast = { message, ...options };
  toasts = [...toasts.filter((other) => other.message !== message), toast].slice(-MAX_TOASTS);
  if (toast.severity !== 'error')
    setTimeout(() => dismissToast(toast), toast.actions?.length ? TIMEOUT_WITH_ACTIONS_MS : TIMEOUT_MS);
}

export function showErrorToast(error: unknown): void {
  const causes = error instanceof UserError && error.diagnostics.length > 0 ? error.diagnostics : undefined;
  showToast(getErrorMessage(error), {
    ...(error instanceof OperationRejectedError
      ? { severity: 'warning', actions: error.actions }
      : { severity: 'error' }),
    ...(causes ? { causes } : { topic: FAILED_OPERATION_TOPIC }),
  });
}

/** Runs `operation` and returns its result. If it throws, shows an error toast and returns undefined. */
export async function runWithErrorToast<Result>(
  operation: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await operation();
  } catch (error) {
    showErrorToast(error);
  }
}
