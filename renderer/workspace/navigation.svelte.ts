import { getFileStartLocation, type Location } from '@shared/base/diagnostics/diagnostic';
import { commitPendingInput } from './commands/keyboard';
import { getSyntaxErrors } from './syntax-errors';
import type { ActiveContent } from './active-content.svelte';
import { locateEntry, findEntryAtPosition, resolveSelection } from './entry-locations';
import { PersistedValue } from './preferences.svelte';
import type { Selection } from './selection';
import { SelectionHistory, type HistoryDirection } from './selection-history.svelte';
import type { EntryReference, SelectionDescriptor } from './descriptor-types';
import { describeSelection } from './selection-descriptors';

export type EditorView = 'form' | 'text' | 'both';

/** The location that the text view displays. */
export interface TextTarget {
  location: Location;
  /** Whether the text view also selects `location` and takes keyboard focus. */
  exact: boolean;
}

/** A file, and optionally a range in it. The range defaults to the start of the file. */
export type PartialLocation = Pick<Location, 'file'> & Partial<Location>;

/** The editor's selection, its back and forward history, and the location shown in the text view. */
export class Navigation {
  readonly editorView = new PersistedValue<EditorView>('editor.view', 'form');
  textTarget: TextTarget | undefined = $state.raw();

  readonly selection = $derived.by(() => this.persistedSelection.value);

  /** Describes `selection`. Undefined if the selected item no longer exists. */
  readonly selectionDescriptor: SelectionDescriptor | undefined = $derived.by(
    () => this.selection && describeSelection(this.content, this.selection),
  );

  private readonly history = new SelectionHistory();

  constructor(
    private readonly content: ActiveContent,
    private readonly persistedSelection: PersistedValue<Selection | undefined>,
    private readonly showEditorPanel: () => void,
  ) {
    this.updateTextTarget();
  }

  /** Opens `selection` in the editor, and activates its pack or environment. */
  setSelection(selection: Selection | undefined): void {
    this.history.recordTransition(this.selection, selection);
    this.openSelection(selection);
  }

  canNavigate(direction: HistoryDirection): boolean {
    return this.history.hasEntry(direction);
  }

  navigateHistory(direction: HistoryDirection): void {
    const target = this.history.popEntry(direction, this.selection);
    if (target) this.openSelection(target);
  }

  /** Opens the text view at `location`, and selects the entity or file that contains it. */
  revealLocation(location: PartialLocation): void {
    const { file, line = 1, column = 1, endLine = line, endColumn = column } = location;
    const range = { file, line, column, endLine, endColumn };
    const entry = findEntryAtPosition(this.content.project, range);
    if (!this.isSelected(entry)) {
      const selection = resolveSelection(this.content, entry);
      this.history.recordTransition(this.selection, selection);
      this.persistedSelection.value = selection;
    }
    this.textTarget = { location: range, exact: true };
    if (this.editorView.value === 'form') this.editorView.value = 'both';
    this.showEditorPanel();
  }

  /** Selects the entity at `cursor`. Changes neither `textTarget` nor the history. */
  followCursor(cursor: Pick<Location, 'file' | 'line' | 'column'>): void {
    const { project } = this.content;
    // A file selection has no form, and opening one would resize the text view.
    if (this.selection?.kind === 'file' || project.index.stalePaths.has(cursor.file)) return;
    const entry = findEntryAtPosition(project, cursor);
    const selection = resolveSelection(this.content, entry);
    if (!this.isSelected(entry) && selection.kind !== 'file') this.persistedSelection.value = selection;
  }

  private isSelected({ file, entry }: EntryReference): boolean {
    return this.selectionDescriptor?.definitions.some((other) => other.file === file && other.entry === entry) ?? false;
  }

  private openSelection(selection: Selection | undefined): void {
    commitPendingInput();
    this.persistedSelection.value = selection;
    if (selection?.kind === 'pack') this.content.activatePack(selection.id);
    const environmentId = selection?.kind === 'environment' ? selection.id : selection?.environment;
    if (environmentId) this.content.activateEnvironment(environmentId);
    this.updateTextTarget();
    if (selection) this.showEditorPanel();
  }

  private updateTextTarget(): void {
    const { project } = this.content;
    const definition = this.selectionDescriptor?.definitions[0];
    // A selection has no descriptor while the file that defines it does not parse.
    const [syntaxError] = getSyntaxErrors(project).values();
    const location = definition
      ? (locateEntry(project, definition) ?? getFileStartLocation(definition.file))
      : syntaxError;
    this.textTarget = location && { location, exact: false };
  }
}
