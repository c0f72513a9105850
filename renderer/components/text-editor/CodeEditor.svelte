<script lang="ts">
  import { findEntityAtPosition, type EntityName } from '@shared/authoring/refactoring/references';
  import { onMount, untrack } from 'svelte';
  import { promptRenameEntity, showReferences } from '../refactoring/actions';
  import { useWorkspace } from '../../workspace/context';
  import type { TextTarget } from '../../workspace/navigation.svelte';
  import { applyEditorTheme } from './editor-theme';
  import { EDITOR_OPTIONS, monaco, escapeMarkdown } from './monaco';
  import { ProjectLanguage } from './project-language.svelte';
  import { toMonacoRange, TextModels } from './text-models.svelte';

  let { target }: { target: TextTarget } = $props();

  const workspace = useWorkspace();
  const models = workspace.use(TextModels);
  workspace.use(ProjectLanguage);

  let element: HTMLElement;
  let editor: monaco.editor.IStandaloneCodeEditor;

  $effect(() => applyEditorTheme(workspace.preferences.theme));

  onMount(() => {
    // The panel clips its content, so overflow widgets such as suggestions are attached to the body.
    const overflowContainer = document.body.appendChild(
      Object.assign(document.createElement('div'), { className: 'monaco-editor editor-overflow' }),
    );
    editor = monaco.editor.create(element, {
      ...EDITOR_OPTIONS,
      model: null,
      fixedOverflowWidgets: true,
      overflowWidgetsDomNode: overflowContainer,
      quickSuggestions: { strings: true, other: true, comments: false },
      wordBasedSuggestions: 'off',
    });
    addEntityAction('Rename Everywhere…', monaco.KeyCode.F2, promptRenameEntity);
    addEntityAction('Find References', monaco.KeyMod.Shift | monaco.KeyCode.F12, showReferences);
    editor.onDidChangeCursorPosition(({ reason }) => {
      if (reason === monaco.editor.CursorChangeReason.Explicit) workspace.endGesture();
      // Deferred, because typing moves the cursor before the edit is applied to the project.
      if (editor.hasTextFocus()) queueMicrotask(() => workspace.navigation.followCursor(getCursorLocation()));
    });
    models.onExternalChange = (model, end) => {
      if (model !== editor.getModel()) return;
      if (editor.hasTextFocus()) editor.setPosition(end);
      editor.revealPositionInCenterIfOutsideViewport(end);
    };
    return () => {
      models.onExternalChange = undefined;
      editor.dispose();
      overflowContainer.remove();
    };
  });

  $effect(() => {
    const requestedTarget = target;
    untrack(() => showTarget(requestedTarget));
  });

  const readOnlyReason = $derived(workspace.getLock(target.location.file)?.message);
  $effect(() =>
    editor.updateOptions({
      readOnly: !!readOnlyReason,
      readOnlyMessage: { value: escapeMarkdown(readOnlyReason ?? '') },
    }),
  );

  function showTarget({ location, exact }: TextTarget): void {
    const model = models.getModel(location.file);
    if (editor.getModel() !== model) editor.setModel(model);
    editor.updateOptions({ ariaLabel: `Text of ${location.file}` });
    editor.layout();
    const range = toMonacoRange(location);
    editor.setSelection(exact ? range : range.collapseToStart());
    if (exact) {
      editor.revealRangeInCenterIfOutsideViewport(range, monaco.editor.ScrollType.Immediate);
      editor.focus();
    } else editor.setScrollTop(location.line <= 2 ? 0 : editor.getTopForLineNumber(location.line - 1) - 8);
  }

  function getCursorLocation(): { file: string; line: number; column: number } {
    const { lineNumber: line = 1, column = 1 } = editor.getPosition() ?? {};
    return { file: target.location.file, line, column };
  }

  function addEntityAction(
    label: string,
    keybinding: number,
    action: (targetWorkspace: typeof workspace, entity: EntityName) => unknown,
  ): void {
    const run = (): void => {
      const { file, line, column } = getCursorLocation();
      const entity = findEntityAtPosition(workspace.project, file, line, column);
      if (entity) void workspace.runWithErrorToast(() => action(workspace, entity));
      else workspace.showToast('Put the cursor on an id, a tag or another name first.');
    };
    editor.addAction({
      id: label,
      label,
      keybindings: [keybinding],
      contextMenuGroupId: 'navigation',
      contextMenuOrder: 5,
      run,
    });
  }
</script>

<div bind:this={element}></div>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  :global(.monaco-editor.monaco-editor) {
    outline: none;
    font-family: var(--font);
  }
  :global(.monaco-editor.editor-overflow) {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 900;
  }
</style>
