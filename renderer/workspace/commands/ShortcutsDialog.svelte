<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { COMMANDS, buildMenuBar } from '@shared/api/commands/command-table';
  import { Button, Dialog, Keys, TextInput, type DialogProps } from '../../ui/widgets';
  import { findCommandsByShortcut, rebindShortcut, shortcutOverrides, getShortcut } from './command-registry.svelte';
  import { getEventShortcut } from '../../ui/keys';

  let { onclose }: DialogProps = $props();

  const COMMANDS_IN_MENU_ORDER = new Set([...buildMenuBar().flatMap(({ groups }) => groups.flat()), ...COMMANDS]);

  let query = $state('');
  let recordingCommandId = $state<string>();
  let statusMessage = $state('');

  const visibleCommands = $derived(
    [...COMMANDS_IN_MENU_ORDER].filter(({ title }) => title.toLowerCase().includes(query.toLowerCase())),
  );

  function recordShortcut(event: KeyboardEvent, id: string): void {
    const keys = getEventShortcut(event);
    if (recordingCommandId !== id || !keys || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    recordingCommandId = undefined;
    if (keys === 'Escape') return;
    const conflictingCommand = findCommandsByShortcut(keys).find((command) => command.id !== id);
    statusMessage = conflictingCommand ? `“${conflictingCommand.title}” had those keys, and now has none.` : '';
    rebindShortcut(id, keys === 'Backspace' ? '' : keys);
  }
</script>

<Dialog
  title="Keyboard shortcuts"
  description="Choose a command, then press its new keys. Backspace removes them."
  width="520px"
  {onclose}
>
  <TextInput
    label="Find a command"
    placeholder="Find a command"
    icon={Search}
    value={query}
    oninput={(text) => (query = text)}
  />
  <div class="commands">
    {#each visibleCommands as { id, title, menu } (id)}
      {const keys = $derived(getShortcut(id))}
      <button
        type="button"
        class="list-row"
        aria-pressed={recordingCommandId === id}
        onclick={() => (recordingCommandId = id)}
        onblur={() => (recordingCommandId = undefined)}
        onkeydown={(event) => recordShortcut(event, id)}
      >
        <span class="place muted">{menu?.[0]}</span>
        <span class="grow truncate">{title}</span>
        {#if recordingCommandId === id}<span class="muted">Press keys…</span>{:else if keys}<Keys {keys} />{/if}
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <span class="grow muted" role="status">{statusMessage}</span>
    <Button disabled={Object.keys(shortcutOverrides.value).length === 0} onclick={() => (shortcutOverrides.value = {})}>
      Restore defaults
    </Button>
    <Button variant="primary" onclick={() => onclose()}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .commands {
    height: 400px;
    margin: 0 -8px;
    overflow-y: auto;
  }
  .place {
    width: 44px;
  }
</style>
