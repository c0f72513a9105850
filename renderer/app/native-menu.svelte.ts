import { COMMANDS } from '@shared/api/commands/command-table';
import { showCommandStates } from '@shared/api/rpc/app-calls';
import { getCommandAction } from '../workspace/commands/command-registry.svelte';
import { host } from '../workspace/host/host';

/** Synchronizes Electron's menu with the commands' enabled and checked states and the user's shortcuts. */
export function syncNativeMenu(): void {
  $effect.root(() => {
    // Serialized to JSON, so that the menu is rebuilt only when a value changes.
    const states = $derived(
      JSON.stringify(
        COMMANDS.filter(({ menu }) => menu).map(({ id }) => {
          const { keys, checked, disabled } = getCommandAction(id);
          return { id, keys, checked, disabled };
        }),
      ),
    );
    $effect(() => void host.call(showCommandStates, { states: JSON.parse(states) }));
  });
}
