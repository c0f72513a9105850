import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft } from '@shared/api/rpc/project-calls';
import { ignoreMissingFile } from '../error-handling';
import { readStoredJson, writeStoredJson } from '../stored-json';
import { isLockedByOtherProcess, LOCK_RENEWAL_MS } from './process-locks';

const DEBOUNCE_MS = 500;
/** The maximum debounce delay, because a long brush stroke would otherwise postpone the backup indefinitely. */
const MAX_DEBOUNCE_MS = 3000;

const lockedFiles = new Set<string>();

/** Backs up one window's drafts in the data directory. */
export class DraftStore {
  private readonly file: string;
  /** The backup's path while no window has it locked. */
  private readonly releasedFile: string;
  /** Backups of earlier windows, which are deleted once this window's backup contains their drafts. */
  private recoveredFiles: string[] = [];
  private timer: NodeJS.Timeout | undefined;
  private deadlineMs = Infinity;
  private isReleased = false;

  constructor(
    private readonly directory: string,
    private readonly getDrafts: () => Draft[],
    private readonly onFailure: (error: unknown) => void,
  ) {
    const id = randomUUID();
    this.file = join(directory, `${process.pid}-${id}.json`);
    this.releasedFile = join(directory, `0-${id}.json`);
  }

  /**
   * Returns the drafts of closed or crashed windows. If two backups contain the same path, the older backup is skipped
   * and remains on disk for a later recovery.
   */
  recover(): Draft[] {
    const recovered = new Map<string, Draft>();
    const unlockedFiles = (ignoreMissingFile(() => readdirSync(this.directory)) ?? [])
      .map((name) => join(this.directory, name))
      .filter((file) => file.endsWith('.json') && !lockedFiles.has(file) && !isLockedByOtherProcess(file))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const file of unlockedFiles) {
      const drafts = readStoredJson<Draft[]>(file);
      if (!drafts || drafts.some(({ path }) => recovered.has(path))) continue;
      for (const draft of drafts) recovered.set(draft.path, draft);
      this.recoveredFiles.push(file);
    }
    return [...recovered.values()];
  }

  scheduleFlush(): void {
    if (this.isReleased) return;
    this.deadlineMs = Math.min(this.deadlineMs, Date.now() + MAX_DEBOUNCE_MS);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), Math.min(DEBOUNCE_MS, this.deadlineMs - Date.now()));
  }

  flush(): void {
    clearTimeout(this.timer);
    this.deadlineMs = Infinity;
    const [file, other] = this.isReleased ? [this.releasedFile, this.file] : [this.file, this.releasedFile];
    const drafts = this.getDrafts();
    if (drafts.length > 0 && !this.isReleased) this.timer = setTimeout(() => this.flush(), LOCK_RENEWAL_MS).unref();
    try {
      if (drafts.length > 0) writeStoredJson(file, drafts);
      const obsoleteFiles = [other, ...this.recoveredFiles.splice(0), ...(drafts.length > 0 ? [] : [file])];
      for (const obsoleteFile of obsoleteFiles) ignoreMissingFile(() => rmSync(obsoleteFile));
    } catch (error) {
      this.onFailure(error);
    }
  }

  /** Locks the backup for this window, and writes it. */
  acquire(): void {
    this.isReleased = false;
    lockedFiles.add(this.file);
    this.flush();
  }

  /** Unlocks the backup for the next window that opens the project, in any process. */
  release(): void {
    // A released backup must not be rewritten: another window may have recovered its drafts, and saved or discarded
    // them.
    if (this.isReleased) return;
    this.isReleased = true;
    lockedFiles.delete(this.file);
    this.flush();
  }
}
