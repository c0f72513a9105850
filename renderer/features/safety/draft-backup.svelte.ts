// Backs up unacknowledged drafts to `localStorage`, so that the next page that opens the project can restore them.
import type { Draft } from '@shared/api/rpc/project-calls';
import { on } from 'svelte/events';
import type { Workspace } from '../../workspace/workspace.svelte';
import { connection } from './connection.svelte';

/**
 * Returns the project's storage key prefix. A timestamp is appended, so keys sort from the oldest page to the newest.
 */
const getStorageKeyPrefix = ({ path, predecessors }: Workspace): string => `hexloom.held\n${path}\n${predecessors}\n`;

export function restoreDraftBackups(workspace: Workspace): void {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(getStorageKeyPrefix(workspace)));
  for (const key of keys.sort()) {
    workspace.recoverDrafts(JSON.parse(localStorage.getItem(key) ?? '[]') as Draft[]);
    localStorage.removeItem(key);
  }
}

export function backUpDraftsWhileDisconnected(workspace: Workspace): void {
  const key = getStorageKeyPrefix(workspace) + Date.now();
  const removeBackup = (): void => localStorage.removeItem(key);

  function writeBackup(): void {
    try {
      localStorage.setItem(key, JSON.stringify([...workspace.unsaved, ...workspace.revertedDrafts]));
      connection.work = 'held';
    } catch {
      connection.work = 'too-large';
    }
  }

  $effect(() => {
    if (connection.state !== 'connected') writeBackup();
    else if (workspace.unacknowledgedCount === 0) removeBackup();
  });
  workspace.addDisposers(
    // An undetected disconnection leaves edits unacknowledged, so they are also backed up when the page unloads.
    on(window, 'pagehide', () => workspace.unacknowledgedCount > 0 && writeBackup()),
    on(window, 'storage', (event) => event.key === key && (connection.work = 'taken-over')),
    removeBackup,
  );
}
