import type { Component } from 'svelte';
import type { CommandHandlers } from './commands/command-registry.svelte';
import type { Icon } from '../ui/widgets';
import type { Selection } from './selection';
import type { Workspace } from './workspace.svelte';

export type DockArea = 'left' | 'world' | 'editor' | 'right' | 'bottom';

/** A dockable panel. Its component fills a scrollable flex column. */
export interface Panel {
  id: string;
  title: string;
  icon: Icon;
  /** The default dock area. */
  area: DockArea;
  order: number;
  component: Component;
  /** If true, the panel is not in the layout until `showPanel` or the View menu opens it. */
  closed?: boolean;
  /** For a bottom panel: the height in pixels to which its group grows while the panel is active. */
  height?: number;
  /** Returns the count to display on the panel's tab. */
  badge?: (workspace: Workspace) => number;
}

/** The form for one kind of selection. The text view is provided automatically. */
export interface Editor {
  kind: string;
  component: Component<{ selection: Selection }>;
}

export interface StatusItem {
  side: 'left' | 'right';
  order: number;
  component: Component;
}

/** The default export of each `renderer/<feature>/<feature>.feature.ts`. */
export interface Feature {
  panels?: Panel[];
  editors?: Editor[];
  statusItems?: StatusItem[];
  /** Banners below the title bar for urgent conditions. Each renders nothing while its condition is false. */
  banners?: Component[];
  /** Returns the feature's command handlers, keyed by command id. */
  commands?: (workspace: Workspace) => CommandHandlers;
  /** Called when a project opens. Effects created in it are disposed when the project closes. */
  start?: (workspace: Workspace) => void;
}

export const defineFeature = (feature: Feature): Feature => feature;
