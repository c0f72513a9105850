import type { Component } from 'svelte';

export interface DialogProps<Result = void> {
  /** Closes the dialog. An undefined `result` means that it was cancelled. */
  onclose: (result?: Result) => void;
}

interface OpenDialog {
  component: Component<DialogProps<unknown>>;
  props: DialogProps<unknown>;
}

let stack = $state.raw<OpenDialog[]>([]);

export const getOpenDialogs = (): OpenDialog[] => stack;

type DialogResult<Props> = Props extends DialogProps<infer Result> ? Result : never;

/** Mounts `component`, which wraps `Dialog`, and resolves with the value that it passes to `onclose`. */
export function showDialog<Props extends DialogProps<never>>(
  component: Component<Props>,
  props: Omit<Props, 'onclose'>,
): Promise<DialogResult<Props> | undefined> {
  return new Promise((resolve) => {
    const onclose = (result?: unknown): void => {
      stack = stack.filter((other) => other !== dialog);
      resolve(result as DialogResult<Props>);
    };
    const dialog = { component, props: { ...props, onclose } } as unknown as OpenDialog;
    stack = [...stack, dialog];
  });
}
