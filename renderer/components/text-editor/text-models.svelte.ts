import type { Location } from '@shared/base/diagnostics/diagnostic';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Workspace } from '../../workspace/workspace.svelte';
import { getLanguageId, monaco } from './monaco';
import { normalizeEditorText, computeTextDiff, applyTextChanges } from './text-changes';

type Model = monaco.editor.ITextModel;

/** A typing pause longer than this timeout, in milliseconds, starts a new undo step. */
const UNDO_MERGE_TIMEOUT_MS = 1200;

export const toProjectPath = (uri: monaco.Uri): string => uri.path.slice(1);

export const toMonacoRange = ({ line, column, endLine, endColumn }: Location): monaco.Range =>
  new monaco.Range(line, column, endLine, endColumn);

/** The Monaco models of the opened files, synchronized from the workspace, which is the source of truth. */
export class TextModels {
  /** Called with the end position of a change made by a form, an undo or a file change on disk. */
  onExternalChange?: (model: Model, end: monaco.Position) => void;

  private readonly models = new SvelteMap<string, Model>();
  /** The file text that each model was last synchronized with. */
  private readonly texts = new WeakMap<Model, string>();
  private isSyncing = false;
  private lastEditTime = 0;

  constructor(private readonly workspace: Workspace) {
    $effect(() => {
      for (const [path, model] of this.models) {
        const text = workspace.files.get(path) ?? '';
        untrack(() => this.syncModel(model, text));
      }
    });
    $effect(() => {
      // While validation is pending, the existing markers are kept and Monaco shifts them with the text.
      if (workspace.validatedProject === workspace.project)
        this.models.forEach((model, path) => this.updateMarkers(model, path));
    });
    $effect(() => () => this.models.forEach((model) => model.dispose()));
  }

  getModel(path: string): Model {
    const text = this.workspace.files.get(path) ?? '';
    let model = this.models.get(path);
    if (!model) {
      const created = monaco.editor.createModel(
        text,
        getLanguageId(path),
        monaco.Uri.from({ scheme: 'file', path: `/${path}` }),
      );
      created.onDidChangeContent(({ changes }) => this.isSyncing || this.applyTypedChanges(created, changes));
      this.models.set(path, (model = created));
    }
    this.syncModel(model, text);
    return model;
  }

  private applyTypedChanges(model: Model, changes: monaco.editor.IModelContentChange[]): void {
    const path = toProjectPath(model.uri);
    const text = applyTextChanges(this.texts.get(model)!, changes);
    this.texts.set(model, text);
    if (
      performance.now() - this.lastEditTime > UNDO_MERGE_TIMEOUT_MS ||
      changes.some((change) => change.text.includes('\n'))
    )
      this.workspace.endGesture();
    const label = `Type in ${path.split('/').slice(-2).join('/')}`;
    this.workspace.apply(this.workspace.edit().write(path, text).build(label), `typing ${path}`);
    this.lastEditTime = performance.now();
  }

  private syncModel(model: Model, text: string): void {
    if (this.texts.get(model) === text) return;
    this.texts.set(model, text);
    const [before, after] = [model.getValue(), normalizeEditorText(text, model.getEOL())];
    if (before === after) return;
    const change = computeTextDiff(before, after);
    const range = monaco.Range.fromPositions(model.getPositionAt(change.start), model.getPositionAt(change.end));
    this.isSyncing = true;
    model.applyEdits([{ range, text: change.text }]);
    this.isSyncing = false;
    this.onExternalChange?.(model, model.getPositionAt(change.start + change.text.length));
  }

  private updateMarkers(model: Model, path: string): void {
    const markers = this.workspace.diagnostics
      .filter(({ file }) => file === path)
      .map((diagnostic) => ({
        ...toMonacoRange(diagnostic),
        severity: diagnostic.severity === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
        message: diagnostic.message,
        code: diagnostic.code,
      }));
    untrack(() => monaco.editor.setModelMarkers(model, 'hexloom', markers));
  }
}
