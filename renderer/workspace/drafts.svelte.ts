import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { Edit } from '@shared/base/text-edits/edit';
import { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import { History } from '@shared/base/text-edits/history';
import { isAssetPath } from '@shared/content/file-kinds/assets';
import type { ProjectFiles } from '@shared/project/project';
import { isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
import type { Host } from '@shared/api/rpc/contract';
import {
  mirrorDrafts,
  saveProject,
  type Draft,
  type FileText,
  type MirroredText,
  type OpenedProject,
} from '@shared/api/rpc/project-calls';
import { untrack } from 'svelte';
import { runWithErrorToast } from '../ui/widgets/toasts.svelte';
import { diffFiles, getResultingTexts, getFileText, applyFileTexts } from './file-texts';

/** The edited and saved texts of a project's files, with their undo history. All changes go through this class. */
export class Drafts {
  readonly path: string;
  readonly predecessors: number;
  files: ProjectFiles;
  savedFiles: ProjectFiles;
  unreadable: Diagnostic[] = $state.raw([]);
  /** The on-disk text of each file that changed on disk while it had unsaved edits. */
  conflicts: FileText[] = $state.raw([]);
  /** The labels of the undo stack, oldest first, and of the redo stack, next first. */
  steps: { done: string[]; undone: string[] } = $state.raw({ done: [], undone: [] });

  /** The number of mirrored changes that the services have not yet acknowledged. */
  unacknowledgedCount = $state(0);

  /**
   * The files with unsaved edits, plus every conflicting file, which differs from the disk even if its draft equals its
   * base text.
   */
  readonly unsaved: Draft[] = $derived.by(() => [
    ...diffFiles(this.savedFiles, this.files),
    ...this.filterUnchanged(this.conflicts.map(({ path }) => path)),
  ]);

  /** True if the last edit was a keystroke or a drag step, so that more are likely to follow. */
  protected isMidGesture = false;

  private readonly history = new History();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it changes only along with `files`
  private readonly editedSinceSave = new Set<string>();
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Host,
    opened: OpenedProject,
  ) {
    ({ path: this.path, predecessors: this.predecessors } = opened);
    this.files = $state.raw(opened.files);
    this.savedFiles = $state.raw(opened.files);
    this.unreadable = opened.unreadable;
    this.recoverDrafts(opened.recovered);
  }

  /** The files whose edits since the last save were all undone. An older backup may still contain those edits. */
  get revertedDrafts(): Draft[] {
    return this.filterUnchanged(
      [...this.editedSinceSave].filter((path) => !this.conflicts.some((conflict) => conflict.path === path)),
    );
  }

  getDiskText(path: string): FileText {
    return (
      this.conflicts.find((conflict) => conflict.path === path) ?? { path, text: getFileText(this.savedFiles, path) }
    );
  }

  edit(): EditBuilder {
    return new EditBuilder(this.files);
  }

  /**
   * Applies the edit's `changes`. Consecutive edits with the same `mergeKey` form one undo step until `endGesture` is
   * called.
   */
  apply({ label, changes }: Edit, mergeKey?: string): void {
    this.recordEdit(label, getResultingTexts(changes), mergeKey);
  }

  /** Replaces the files' contents with `texts` as one undo step. */
  replaceTexts(label: string, texts: FileText[]): void {
    this.recordEdit(label, texts);
  }

  endGesture(): void {
    this.isMidGesture = false;
    this.history.endGesture();
  }

  /** Reverts the gesture in progress without leaving an undo step. */
  cancelGesture(): void {
    this.applyToFiles(this.history.cancelGesture());
  }

  undo(): void {
    this.applyToFiles(this.history.undo());
  }

  redo(): void {
    this.applyToFiles(this.history.redo());
  }

  /** Saves all unsaved files atomically. Resolves with false if files changed on disk; see `conflicts`. */
  writeFiles(): Promise<boolean> {
    this.endGesture();
    // Saves are serialized, because otherwise one would detect the previous save as an external change.
    const writeNow = (): Promise<boolean> => this.writeNow();
    return (this.lastWrite = this.lastWrite.then(writeNow, writeNow));
  }

  /**
   * Applies external `changes`. Clean files are reloaded as an undo step; files with unsaved edits keep them and become
   * conflicts.
   */
  applyDiskChanges(changes: FileText[]): void {
    const hasUnsavedEdits = ({ path, text }: FileText): boolean =>
      ![text, getFileText(this.savedFiles, path)].includes(getFileText(this.files, path));
    const isChangedOnDisk = ({ path, text }: FileText): boolean => text !== getFileText(this.savedFiles, path);
    const clean = changes.filter((change) => !hasUnsavedEdits(change));
    const conflicting = changes.filter(hasUnsavedEdits).filter(isChangedOnDisk);
    this.conflicts = [...this.listOtherConflicts(changes), ...conflicting];
    this.mirrorBaseTexts(conflicting);
    // An asset's previous bytes are already overwritten on disk, so its change cannot be an undo step.
    this.files = applyFileTexts(
      this.files,
      clean.filter(({ path }) => isAssetPath(path)),
    );
    this.acceptDiskVersions(clean);
  }

  keepLocalVersions(conflicts: FileText[]): void {
    this.markSaved(conflicts);
    this.mirrorBaseTexts(conflicts);
  }

  acceptDiskVersions(changes: FileText[], label = 'Reload from disk'): void {
    this.markSaved(changes);
    this.files = applyFileTexts(
      this.files,
      changes.filter(({ path }) => isReadOnlyPath(path)),
    );
    this.replaceTexts(label, changes);
  }

  /** Restores `drafts` as one undo step. A file becomes a conflict if it has changed on disk since its draft began. */
  recoverDrafts(drafts: Draft[]): void {
    const onDisk = drafts.map(({ path }) => this.getDiskText(path));
    this.replaceTexts('Recover unsaved work', getResultingTexts(drafts));
    // Resetting the saved texts to the drafts' base texts makes `applyDiskChanges` detect any later disk change.
    this.savedFiles = applyFileTexts(
      this.savedFiles,
      drafts.map(({ path, before }) => ({ path, text: before })),
    );
    this.applyDiskChanges(onDisk);
  }

  private async writeNow(): Promise<boolean> {
    const changes = this.unsaved;
    const { conflicts } = await this.host.call(saveProject, { project: this.path, changes });
    if (conflicts.length > 0) {
      this.applyDiskChanges(conflicts);
      return false;
    }
    this.markSaved(getResultingTexts(changes));
    for (const { path } of this.revertedDrafts) this.editedSinceSave.delete(path);
    return true;
  }

  private filterUnchanged(paths: string[]): Draft[] {
    return paths
      .map((path) => ({ path, before: getFileText(this.savedFiles, path), after: getFileText(this.files, path) }))
      .filter(({ before, after }) => before === after);
  }

  private recordEdit(label: string, texts: FileText[], mergeKey?: string): void {
    const changes = texts
      .map(({ path, text }) => ({ path, before: getFileText(this.files, path), after: text }))
      .filter(({ before, after }) => before !== after);
    if (changes.length === 0) return;
    this.history.push({ label, changes }, mergeKey);
    this.isMidGesture = mergeKey !== undefined;
    this.applyToFiles({ label, changes });
  }

  private markSaved(onDisk: FileText[]): void {
    this.savedFiles = applyFileTexts(this.savedFiles, onDisk);
    this.conflicts = this.listOtherConflicts(onDisk);
  }

  private listOtherConflicts(texts: FileText[]): FileText[] {
    return this.conflicts.filter(({ path }) => !texts.some((other) => other.path === path));
  }

  private applyToFiles(edit: Edit | undefined): void {
    if (!edit) return;
    const texts = getResultingTexts(edit.changes);
    for (const { path, text } of texts) if (text !== getFileText(this.savedFiles, path)) this.editedSinceSave.add(path);
    this.files = applyFileTexts(this.files, texts);
    this.steps = {
      done: this.history.undoStack.map(({ label }) => label),
      undone: this.history.redoStack.map(({ label }) => label).reverse(),
    };
    this.mirrorTexts(texts);
  }

  /** Sends the base text of `files` to the services, so that a conflict or its resolution survives a page reload. */
  private mirrorBaseTexts(files: FileText[]): void {
    if (files.length === 0) return;
    this.mirrorTexts(
      files.map(({ path }) => ({
        path,
        text: getFileText(this.files, path),
        before: getFileText(this.savedFiles, path),
      })),
    );
  }

  private mirrorTexts(changes: MirroredText[]): void {
    untrack(() => this.unacknowledgedCount++);
    void runWithErrorToast(() => this.host.call(mirrorDrafts, { project: this.path, changes })).then(
      () => this.unacknowledgedCount--,
    );
  }
}
