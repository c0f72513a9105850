import ListTree from '@lucide/svelte/icons/list-tree';
import { readLibrary } from '@shared/api/rpc/app-calls';
import { showDialog } from '../../ui/widgets';
import { defineFeature } from '../../workspace/feature';
import Explorer from './Explorer.svelte';
import LibraryDialog from './LibraryDialog.svelte';

export default defineFeature({
  panels: [{ id: 'explorer', title: 'Explorer', icon: ListTree, area: 'left', order: 0, component: Explorer }],
  commands: (workspace) => ({
    'library.add': {
      async run() {
        workspace.assertUnlocked('worlds/');
        await showDialog(LibraryDialog, { library: await workspace.host.call(readLibrary, {}) });
      },
    },
    'selection.back': {
      enabled: () => workspace.navigation.canNavigate('back'),
      run: () => workspace.navigation.navigateHistory('back'),
    },
    'selection.forward': {
      enabled: () => workspace.navigation.canNavigate('forward'),
      run: () => workspace.navigation.navigateHistory('forward'),
    },
  }),
});
