import History from '@lucide/svelte/icons/history';
import { defineFeature } from '../../workspace/feature';
import UndoHistory from './UndoHistory.svelte';

const formatUndoTitle = (verb: string, step?: string): string => (step ? `${verb} “${step}”` : verb);

export default defineFeature({
  panels: [{ id: 'history', title: 'History', icon: History, area: 'left', order: 90, component: UndoHistory }],
  commands: (workspace) => ({
    'edit.undo': {
      title: () => formatUndoTitle('Undo', workspace.steps.done.at(-1)),
      enabled: () => workspace.steps.done.length > 0,
      run: () => workspace.undo(),
    },
    'edit.redo': {
      title: () => formatUndoTitle('Redo', workspace.steps.undone.at(0)),
      enabled: () => workspace.steps.undone.length > 0,
      run: () => workspace.redo(),
    },
  }),
});
