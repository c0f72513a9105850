import type { Component } from 'svelte';

export type Icon = Component<{ size?: number | string }>;

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  icon?: Icon;
  /** Secondary text, displayed after the label. */
  detail?: string;
  /** A CSS background, shown as a swatch. */
  color?: string;
}

export interface MenuAction {
  label: string;
  run: () => unknown;
  icon?: Icon;
  keys?: string;
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
}

export type MenuItem = MenuAction | 'separator';

/** The name of the window event that is dispatched when Escape cancels a slider drag. */
export const DRAG_CANCELLED = 'dragcancelled';
