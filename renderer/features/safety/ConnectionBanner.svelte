<script lang="ts">
  import { Button } from '../../ui/widgets';
  import Banner from './Banner.svelte';
  import { connection } from './connection.svelte';

  const BACKUP_STATUS_MESSAGES = {
    held: 'Your edits are kept in this browser.',
    'too-large': 'Keep this tab open: your latest edits are too large for this browser to keep.',
    'taken-over': 'Another tab now has your edits, so you can close this one.',
  };
  const restartHint = $derived(
    connection.work === 'held' ? `If it has stopped, run: hexloom studio --browser --port ${location.port}` : '',
  );
</script>

{#if connection.state === 'reconnecting'}
  <Banner
    tone={connection.work === 'too-large' ? 'error' : 'warning'}
    message="Reconnecting to Hexloom… {BACKUP_STATUS_MESSAGES[connection.work]} {restartHint}"
  />
{:else if connection.state === 'lost'}
  <Banner tone="error" message="This tab cannot save until it is reloaded. {BACKUP_STATUS_MESSAGES[connection.work]}">
    <Button onclick={() => location.reload()}>Reload</Button>
  </Banner>
{/if}
