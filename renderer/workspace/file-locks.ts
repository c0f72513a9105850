import type { Edit } from '@shared/base/text-edits/edit';
import { OperationRejectedError, type ToastAction } from '../ui/widgets/toasts.svelte';
import type { ActiveContent } from './active-content.svelte';
import { findFileLock, findBundleViewLock, type Lock } from './locks';

/** Determines which files are read-only for the active pack of `content`. */
export class FileLocks {
  constructor(private readonly content: ActiveContent) {}

  /** Returns the lock that makes `path` read-only, or undefined if it is editable. `path` may be a directory. */
  findLock(path: string): Lock | undefined {
    const { project, pack, basePacks } = this.content;
    return findBundleViewLock(path, project.packs, pack.entry) ?? findFileLock(path, pack.game.name, basePacks);
  }

  /**
   * Returns one action that activates the pack `owner`, in which the file is editable, or an empty array if the lock
   * has no `owner`.
   */
  listUnlockActions({ owner }: Lock): ToastAction[] {
    return owner ? [{ label: `Switch to ${owner.name}`, run: () => this.content.activatePack(owner.id) }] : [];
  }

  /** Throws an `OperationRejectedError` with the unlock actions if `path` is locked. */
  assertUnlocked(path: string): void {
    const lock = this.findLock(path);
    if (lock) throw new OperationRejectedError(lock.message, this.listUnlockActions(lock));
  }

  /** Throws an `OperationRejectedError` if `edit` changes a locked file. */
  assertEditable(edit: Edit): void {
    for (const { path } of edit.changes) this.assertUnlocked(path);
  }
}
