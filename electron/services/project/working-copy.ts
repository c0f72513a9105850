import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { getErrorMessage, type Diagnostic, UserError } from '@shared/base/diagnostics/diagnostic';
import { applyFileChanges } from '@shared/base/text-edits/edit';
import { type AssetReader, isAssetPath } from '@shared/content/file-kinds/assets';
import { Project } from '@shared/project/project';
import type { Draft, FileText, MirroredText, OpenedProject } from '@shared/api/rpc/project-calls';
import { toUserError, ignoreDiskErrors } from '../error-handling';
import { getDataDirectory } from '../directories';
import { createAssetReader } from './asset-files';
import { DraftStore } from './draft-store';
import { removeInterruptedSaves, listInterruptedChanges } from './interrupted-saves';
import { assertConsistentLinks } from './linked-files';
import { LocalHistory } from './local-history';
import { assertValidChange, resolveRealPath } from './project-paths';
import { migrateRecords, readPredecessorCount, getRecordPaths } from './project-records';
import {
  type Dependencies,
  isProjectDirectory,
  type ProjectOnDisk,
  readProject,
  readProjectDirectory,
} from './read-project';
import { listAssetReferences, pruneRetainedAssets, retainAssets } from './retained-assets';
import { saveFiles } from './safe-save';
import { watchProject } from './watch-project';

export interface WorkingCopyListener {
  diskChanged(change: { changes: FileText[]; unreadable: Diagnostic[] }): void;
  draftsAtRisk(message: string): void;
}

const describeBackupError = (error: unknown): string =>
  getErrorMessage(toUserError(error, `The copy in ${getDataDirectory()}`) ?? error);

/** One window's view of a project: the files on disk, overlaid with its unsaved drafts. */
export class WorkingCopy {
  readonly root: string;
  readonly history: LocalHistory;
  /**
   * The most recently read dependency bundles, retained so that Save As can copy them even if the project directory has
   * been removed.
   */
  dependencies: Dependencies;
  private disk: Omit<ProjectOnDisk, 'dependencies'>;
  private readonly draftByPath = new Map<string, Draft>();
  private draftedProject?: Project;
  private cachedSavedProject?: Project;
  private isProjectCurrent = false;
  private readonly store: DraftStore;
  private readonly stopWatching?: () => Promise<void>;

  constructor(
    path: string,
    private readonly listener: WorkingCopyListener,
  ) {
    this.root = resolveRealPath(path);
    ({ dependencies: this.dependencies, ...this.disk } = readProject(this.root));
    migrateRecords(this.root);
    this.history = new LocalHistory(getRecordPaths(this.root).history);
    this.store = new DraftStore(
      getRecordPaths(this.root).drafts,
      () => this.drafts,
      (error) => listener.draftsAtRisk(`Unsaved work is not being backed up: ${describeBackupError(error)}`),
    );
    const interrupted = this.readOnly ? [] : listInterruptedChanges(this.root, this.disk.files);
    for (const draft of [...interrupted, ...this.store.recover()]) this.draftByPath.set(draft.path, draft);
    this.invalidateProject();
    this.store.acquire();
    ignoreDiskErrors(() => pruneRetainedAssets(this.root, this.drafts));
    if (!this.readOnly) this.stopWatching = watchProject(this.root, () => this.pollDisk());
  }

  get readOnly(): boolean {
    return this.disk.isBundle;
  }

  get drafts(): Draft[] {
    return [...this.draftByPath.values()];
  }

  /** The project's files with the drafts applied. */
  get files(): Map<string, string> {
    return applyFileChanges(this.disk.files, this.draftByPath.values());
  }

  /** The project with the drafts applied. It is the same object until a file changes. */
  get project(): Project {
    if (!this.isProjectCurrent)
      this.draftedProject = new Project({ files: this.files, unreadable: this.disk.unreadable }, this.draftedProject);
    this.isProjectCurrent = true;
    return this.draftedProject!;
  }

  /** The project as it is on disk, without the drafts. */
  get savedProject(): Project {
    if (this.cachedSavedProject?.source !== this.disk)
      this.cachedSavedProject = new Project(this.disk, this.cachedSavedProject ?? this.draftedProject);
    return this.cachedSavedProject;
  }

  get name(): string {
    return this.project.settings.value.name || basename(this.root);
  }

  /**
   * Returns a reader for the assets of the project, of its drafts and history, and of `changes` while they are being
   * saved.
   */
  createAssetReader(changes: Draft[] = []): AssetReader {
    return createAssetReader(this.root, [...this.disk.files, ...listAssetReferences(changes)]);
  }

  describe(): OpenedProject {
    const { root: path, name, readOnly, drafts: recovered } = this;
    const { files, unreadable } = this.disk;
    return { path, predecessors: readPredecessorCount(path), name, readOnly, files, unreadable, recovered };
  }

  mirrorChanges(changes: MirroredText[]): void {
    const differing = changes.filter(({ path, text }) => text !== this.getDiskText(path));
    for (const { path, text } of differing) assertValidChange(path, text);
    this.retainChangedAssets(differing.map(({ path, text }) => ({ path, before: null, after: text })));
    for (const { path, text, ...reported } of changes) {
      const { before } = { before: this.getDiskText(path), ...this.draftByPath.get(path), ...reported };
      this.draftByPath.set(path, { path, before, after: text });
    }
    this.invalidateProject();
    this.store.scheduleFlush();
  }

  /**
   * Saves `changes`, and returns the disk content of each conflicting file. If there is a conflict, nothing is written.
   */
  save(changes: Draft[]): FileText[] {
    if (this.readOnly) throw new UserError('read-only', 'A bundle is read-only. Use Save As to make it a project.');
    for (const { path, after } of changes) assertValidChange(path, after);
    if (!existsSync(this.root))
      throw new UserError(
        'no-project',
        `${this.root} has been moved, renamed or deleted. Put it back, or use Save As.`,
      );
    this.rereadFromDisk();
    const effectiveChanges = changes.filter(({ path, after }) => after !== this.getDiskText(path));
    const blocked = this.disk.unreadable.find(({ file }) => effectiveChanges.some(({ path }) => path === file));
    if (blocked) throw new UserError(blocked.code, `${blocked.file} was not overwritten. ${blocked.message}`);
    const conflicts = effectiveChanges.filter(({ path, before }) => before !== this.getDiskText(path));
    if (conflicts.length > 0) return conflicts.map(({ path }) => ({ path, text: this.getDiskText(path) }));

    if (effectiveChanges.length > 0) {
      assertConsistentLinks(this.root, this.disk.files.keys(), effectiveChanges);
      this.store.flush();
      this.retainChangedAssets(effectiveChanges);
      saveFiles(this.root, effectiveChanges, this.createAssetReader(effectiveChanges));
      this.recordHistory(effectiveChanges);
    }
    removeInterruptedSaves(this.root);
    this.disk = { ...this.disk, files: applyFileChanges(this.disk.files, effectiveChanges) };
    for (const { path, after } of changes) {
      const draft = this.draftByPath.get(path);
      if (draft) this.draftByPath.set(path, { ...draft, before: after });
    }
    this.invalidateProject();
    this.store.flush();
    return [];
  }

  discardDrafts(): void {
    this.draftByPath.clear();
    this.invalidateProject();
    this.store.flush();
    if (!this.readOnly && isProjectDirectory(this.root)) removeInterruptedSaves(this.root);
  }

  /** Writes the drafts to the data directory immediately, locked for this window. */
  backUpDrafts(): void {
    this.store.acquire();
  }

  /**
   * Unlocks the draft backup until `backUpDrafts` is called, so that the next window that opens the project can recover
   * it.
   */
  releaseDrafts(): void {
    this.store.release();
  }

  /** Stops watching, and releases the drafts for the next window that opens the project. */
  async close(): Promise<void> {
    this.store.release();
    await this.stopWatching?.();
  }

  private getDiskText(path: string): string | null {
    return this.disk.files.get(path) ?? null;
  }

  private invalidateProject(): void {
    this.isProjectCurrent = false;
    for (const { path, after } of this.drafts) if (after === this.getDiskText(path)) this.draftByPath.delete(path);
  }

  private retainChangedAssets(changes: Draft[]): void {
    if (!changes.some(({ path }) => isAssetPath(path))) return;
    try {
      retainAssets(this.root, changes, this.createAssetReader());
    } catch (error) {
      this.listener.draftsAtRisk(`An asset is not being backed up: ${describeBackupError(error)}`);
    }
  }

  private recordHistory(savedChanges: Draft[]): void {
    try {
      this.history.record(savedChanges.map(({ path, before }) => ({ path, text: before })));
    } catch (error) {
      this.listener.draftsAtRisk(`Saved, but not added to the history: ${describeBackupError(error)}`);
    }
  }

  private pollDisk(): void {
    try {
      this.rereadFromDisk();
    } catch (error) {
      // The directory may be missing temporarily. The window keeps its files, and the next save reports the error.
      if (!toUserError(error)) console.error(error);
    }
  }

  private rereadFromDisk(): void {
    const previous = this.disk;
    const { dependencies, ...current } = readProjectDirectory(this.root);
    this.dependencies = dependencies;
    if (isDeepStrictEqual([current.files, current.unreadable], [previous.files, previous.unreadable])) return;
    this.disk = { ...previous, ...current };
    const changes = [...new Set([...previous.files.keys(), ...this.disk.files.keys()])]
      .filter((path) => previous.files.get(path) !== this.disk.files.get(path))
      .map((path) => ({ path, text: this.getDiskText(path) }));
    this.invalidateProject();
    this.store.scheduleFlush();
    this.listener.diskChanged({ changes, unreadable: this.disk.unreadable });
  }
}
