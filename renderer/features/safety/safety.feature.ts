import { diskChanged, draftsAtRisk, listHistory } from '@shared/api/rpc/project-calls';
import { on } from 'svelte/events';
import { commitPendingInput } from '../../workspace/commands/keyboard';
import { isDesktop } from '../../workspace/host/host';
import { showDialog } from '../../ui/widgets';
import { defineFeature } from '../../workspace/feature';
import { formatCount } from '../../workspace/formatting';
import ConflictBanner from './ConflictBanner.svelte';
import { backUpDraftsWhileDisconnected, restoreDraftBackups } from './draft-backup.svelte';
import SaveStatus from './SaveStatus.svelte';
import { reportUncommittedInput } from './typing';
import UnsavedDialog from './UnsavedDialog.svelte';
import VersionsDialog from './VersionsDialog.svelte';

export default defineFeature({
  banners: [ConflictBanner],
  statusItems: [{ side: 'left', order: 1, component: SaveStatus }],
  commands: (workspace) => ({
    'project.save': { run: () => workspace.save() },
    'project.changes': { enabled: () => workspace.unsaved.length > 0, run: () => showDialog(UnsavedDialog, {}) },
    'project.versions': {
      enabled: () => !workspace.readOnly,
      run: async () => showDialog(VersionsDialog, { versions: await workspace.host.call(listHistory, {}) }),
    },
  }),
  start(workspace) {
    const { host } = workspace;
    workspace.addDisposers(
      host.on(diskChanged, ({ changes, unreadable }) => {
        workspace.unreadable = unreadable;
        workspace.applyDiskChanges(changes);
      }),
      host.on(draftsAtRisk, ({ message }) =>
        workspace.showToast(message, {
          severity: 'error',
          topic: 'save',
          actions: [{ label: 'Save now', run: () => workspace.save() }],
        }),
      ),
      on(window, 'beforeunload', (event) => {
        commitPendingInput();
        // Electron shows its own confirmation dialog.
        if (!isDesktop && workspace.unsaved.length > 0) event.preventDefault();
      }),
    );
    if (isDesktop) reportUncommittedInput(workspace);
    else {
      restoreDraftBackups(workspace);
      backUpDraftsWhileDisconnected(workspace);
    }
    if (workspace.unsaved.length > 0) {
      workspace.showToast(`Recovered unsaved work in ${formatCount(workspace.unsaved.length, 'file')}.`, {
        actions: [{ label: 'Review', run: () => workspace.runCommand('project.changes') }],
      });
    }
  },
});
