import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { Edit } from '@shared/base/text-edits/edit';
import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import { ModEditBuilder } from '@shared/project/edit-builders/mod-edit-builder';
import { Project } from '@shared/project/project';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import type { Host } from '@shared/api/rpc/contract';
import type { OpenedProject } from '@shared/api/rpc/project-calls';
import { runCommand } from './commands/command-registry.svelte';
import {
  runWithErrorToast,
  dismissToastsByTopic,
  FAILED_OPERATION_TOPIC,
  showToast,
  type ToastAction,
} from '../ui/widgets/toasts.svelte';
import { ActiveContent } from './active-content.svelte';
import { DebouncedValidation } from './debounced-validation.svelte';
import { Drafts } from './drafts.svelte';
import { validateEdit } from './edit-validation';
import { FileLocks } from './file-locks';
import type { Lock } from './locks';
import { Navigation, type EditorView, type PartialLocation } from './navigation.svelte';
import { preferences, PersistedValue } from './preferences.svelte';
import { saveDrafts } from './save-drafts';
import type { Selection } from './selection';
import { StateContainer, type StateClass } from './state-container.svelte';
import { dismissResolvedToasts } from './toast-expiry.svelte';

/** An open project: its drafts, the state derived from them, and the current selection. */
export class Workspace extends Drafts {
  readonly readOnly: boolean;
  readonly preferences = preferences;
  readonly navigation: Navigation;
  readonly showToast = showToast;
  readonly runWithErrorToast = runWithErrorToast;
  readonly runCommand = runCommand;
  /** The dock's controller. It is set only while the dock is mounted. */
  dock?: { isMaximized: boolean; show(panelId: string): void; toggleMaximized(panelId: string): void; dispose(): void };

  /** Diagnostics from simulating the world, such as script errors. */
  runtimeDiagnostics: Diagnostic[] = $state.raw([]);

  private readonly directoryName: string;
  private readonly container = new StateContainer<Workspace>(this);
  private readonly content = new ActiveContent({
    getProject: () => this.project,
    requestedPackId: this.getPersistedValue('pack', ''),
    requestedEnvironmentId: this.getPersistedValue('environment', ''),
  });
  private readonly locks = new FileLocks(this.content);
  private previous?: Project;
  private validation!: DebouncedValidation;

  readonly project: Project = $derived(
    (this.previous = new Project({ files: this.files, unreadable: this.unreadable }, this.previous)),
  );

  /** Debounced diagnostics plus runtime errors. Read `project.diagnostics` for synchronous results. */
  readonly diagnostics: Diagnostic[] = $derived([...getDiagnostics(this.validatedProject), ...this.runtimeDiagnostics]);

  /** The project as it is on disk. */
  readonly savedProject: Project = $derived(new Project({ files: this.savedFiles }, this.previous));

  /** The id of the active pack, or undefined if the project has no pack. */
  readonly packId = $derived(this.content.packId);

  readonly pack = $derived(this.content.pack);

  /** The local packs that the active pack depends on, in load order. */
  readonly bases = $derived(this.content.basePacks);

  /** The id of the displayed environment. */
  readonly environmentId = $derived(this.content.environmentId);

  readonly environment = $derived(this.content.environment);

  readonly selection = $derived.by(() => this.navigation.selection);

  /** The descriptor of `selection`, or undefined if the selected item no longer exists. */
  readonly selectionDescriptor = $derived.by(() => this.navigation.selectionDescriptor);

  constructor(host: Host, opened: OpenedProject) {
    super(host, opened);
    ({ name: this.directoryName, readOnly: this.readOnly } = opened);
    // Seeding `previous` with the saved files lets a recovered draft that does not parse fall back to its saved
    // content.
    if (opened.recovered.length > 0) this.previous = new Project({ files: opened.files });
    this.runInProjectScope(
      () =>
        (this.validation = new DebouncedValidation(
          () => this.project,
          () => this.isMidGesture,
        )),
    );
    this.runInProjectScope(() => this.addDisposers(dismissResolvedToasts(this, () => this.diagnostics)));
    const persistedSelection = this.getPersistedValue<Selection | undefined>('selection', undefined);
    this.navigation = new Navigation(this.content, persistedSelection, () => this.showPanel('editor'));
  }

  get editorView(): PersistedValue<EditorView> {
    return this.navigation.editorView;
  }

  get isClosed(): boolean {
    return this.container.isDisposed;
  }

  /**
   * The project that `diagnostics` were computed from. It is debounced, so use it for computations that need not run on
   * every keystroke or drag step.
   */
  get validatedProject(): Project {
    return this.validation.project;
  }

  get name(): string {
    return this.project.settings.value.name || this.directoryName;
  }

  override edit(): EditBuilder {
    return new ModEditBuilder(this.project, this.pack);
  }

  /** Applies `edit`. Throws an `OperationRejectedError`, and changes nothing, if it would modify a locked file. */
  override apply(edit: Edit, mergeKey?: string): void {
    this.locks.assertEditable(edit);
    dismissToastsByTopic(FAILED_OPERATION_TOPIC);
    super.apply(edit, mergeKey);
  }

  /**
   * Like `apply`, but also throws an `OperationRejectedError` if `edit` adds an error to the project. To keep a drag
   * fast, the later edits of a gesture are checked only for errors in single files and in the displayed environment.
   */
  applyChecked(edit: Edit, mergeKey?: string): void {
    if (edit.changes.length === 0) return;
    this.locks.assertEditable(edit);
    const isPartial = mergeKey !== undefined && this.isMidGesture;
    // The next `project` reuses the files that `validateEdit` has parsed.
    this.previous = validateEdit(edit, { drafts: this, content: this.content, isPartial });
    this.apply(edit, mergeKey);
  }

  getLock(path: string): Lock | undefined {
    return this.locks.findLock(path);
  }

  getUnlockActions(lock: Lock): ToastAction[] {
    return this.locks.listUnlockActions(lock);
  }

  /**
   * Throws an `OperationRejectedError` if `path`, a file or a directory, is locked. Call it before showing a dialog.
   */
  assertUnlocked(path: string): void {
    this.locks.assertUnlocked(path);
  }

  /** Returns the value `key`, which defaults to `fallback` and is persisted per project in the user's preferences. */
  getPersistedValue<Value>(key: string, fallback: Value): PersistedValue<Value> {
    return new PersistedValue(`${key}@${this.path}`, fallback);
  }

  /**
   * Returns this project's singleton of `Class`. Effects created in its constructor are disposed when the project
   * closes.
   */
  use<State>(Class: StateClass<Workspace, State>): State {
    return this.container.getInstance(Class);
  }

  /** Calls `setUp` immediately in an effect root that is disposed when the project closes. */
  runInProjectScope(setUp: () => unknown): void {
    this.container.runInEffectRoot(setUp);
  }

  /** Registers `disposers` to be called when the project closes. */
  addDisposers(...disposers: (() => void)[]): void {
    this.container.addDisposers(...disposers);
  }

  dispose(): void {
    // The dock's panels are separate effect roots, which would otherwise read the state after it is disposed.
    this.dock?.dispose();
    this.container.dispose();
  }

  showPanel(id: string): void {
    this.dock?.show(id);
  }

  showPack(id: string): void {
    this.content.activatePack(id);
  }

  showEnvironment(id: string): void {
    this.content.activateEnvironment(id);
  }

  /** Opens `selection` in the editor, and activates its pack or environment. */
  select(selection: Selection | undefined): void {
    this.navigation.setSelection(selection);
  }

  /** Opens the text view at `location` and selects the entity that is defined there. */
  reveal(location: PartialLocation): void {
    this.navigation.revealLocation(location);
  }

  /** Saves the project and resolves with true on success. A failure is shown as a toast with recovery actions. */
  save(): Promise<boolean> {
    return saveDrafts(this, this.readOnly);
  }
}
