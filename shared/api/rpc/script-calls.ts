import type { ScriptLogEntry } from '../../engine/scripts/script-log';
import { defineNotification } from './contract';

export interface ViewScriptLog {
  view: string;
  /** All the console output of the view's world so far, oldest first. */
  entries: readonly ScriptLogEntry[];
}

/** Sent when a request for a view has changed its log, whether it succeeded, failed or was cancelled. */
export const scriptLogChanged = defineNotification<ViewScriptLog>('world.scriptLog');
