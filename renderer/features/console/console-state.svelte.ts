import { scriptLogChanged } from '@shared/api/rpc/script-calls';
import type { ScriptLogEntry } from '@shared/engine/scripts/script-log';
import type { Workspace } from '../../workspace/workspace.svelte';

/** The console output of the displayed world's scripts. Access it with `workspace.use(ConsoleState)`. */
export class ConsoleState {
  entries: readonly ScriptLogEntry[] = $state.raw([]);

  constructor(workspace: Workspace) {
    $effect(() =>
      workspace.host.on(scriptLogChanged, ({ view, entries }) => {
        if (view === 'main') this.entries = entries;
      }),
    );
  }
}
