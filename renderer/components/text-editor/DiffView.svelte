<script lang="ts">
  import type { FileChange } from '@shared/base/text-edits/edit';
  import { onMount } from 'svelte';
  import { preferences } from '../../workspace/preferences.svelte';
  import { applyEditorTheme } from './editor-theme';
  import { EDITOR_OPTIONS, getLanguageId, monaco } from './monaco';

  /** `change` is read once, on mount. */
  let { change }: { change: FileChange } = $props();
  let element: HTMLElement;

  const LABELS: monaco.editor.IDiffEditorConstructionOptions = {
    originalAriaLabel: 'Before',
    modifiedAriaLabel: 'After',
  };

  $effect(() => applyEditorTheme(preferences.theme));

  onMount(() => {
    const [original, modified] = [change.before, change.after].map((text) =>
      monaco.editor.createModel(text ?? '', getLanguageId(change.path)),
    );
    const editor = monaco.editor.createDiffEditor(element, {
      ...EDITOR_OPTIONS,
      readOnly: true,
      useInlineViewWhenSpaceIsLimited: false,
      hideUnchangedRegions: { enabled: true },
      renderOverviewRuler: false,
      renderGutterMenu: false,
    });
    const viewModel = editor.createViewModel({ original, modified });
    editor.setModel(viewModel);
    // Labels given to `createDiffEditor` are lost at its first layout.
    editor.updateOptions(LABELS);
    // Monaco throws if the models are disposed while the diff is still being computed.
    return () =>
      void viewModel
        .waitForDiff()
        .then(() => [editor, viewModel, original, modified].forEach((disposable) => disposable.dispose()));
  });
</script>

<div bind:this={element} style:height="100%"></div>
