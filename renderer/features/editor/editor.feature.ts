import SquarePen from '@lucide/svelte/icons/square-pen';
import type { CommandHandler } from '../../workspace/commands/command-registry.svelte';
import { isHelpVisible } from '../../components/forms/help';
import { defineFeature } from '../../workspace/feature';
import type { EditorView } from '../../workspace/navigation.svelte';
import EditorPanel from './EditorPanel.svelte';
import { promptNewScript } from './new-script';

export default defineFeature({
  panels: [{ id: 'editor', title: 'Editor', icon: SquarePen, area: 'editor', order: 0, component: EditorPanel }],
  commands(workspace) {
    const createViewCommand = (view: EditorView): CommandHandler => ({
      checked: () => workspace.editorView.value === view,
      run() {
        workspace.editorView.value = view;
        workspace.select(workspace.selection);
      },
    });
    return {
      'script.new': { enabled: () => workspace.environment !== undefined, run: () => promptNewScript(workspace) },
      'forms.help': { checked: () => isHelpVisible.value, run: () => (isHelpVisible.value = !isHelpVisible.value) },
      'editor.form': createViewCommand('form'),
      'editor.text': createViewCommand('text'),
      'editor.both': createViewCommand('both'),
    };
  },
});
