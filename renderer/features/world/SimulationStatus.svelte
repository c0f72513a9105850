<script lang="ts">
  import { Button, Message, Progress } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { WorldSubscription } from '../../components/world/world-subscription.svelte';

  let { feed }: { feed: WorldSubscription } = $props();

  const workspace = useWorkspace();
  const { progress, error, displayed } = $derived(feed);
</script>

{#if progress}
  <div class="notice floating row late" role="status">
    <div class="progress stack">{progress.label}<Progress label={progress.label} value={progress.done} /></div>
    <Button variant="ghost" onclick={() => feed.cancel()}>Cancel</Button>
  </div>
{:else if error}
  {const { message, diagnostic } = $derived(error)}
  <div class="notice floating row" role="status">
    <span class="badge">{displayed ? 'Stale' : 'No world'}</span>
    <span class="message grow" data-tip={message}><Message text={message} /></span>
    {#if diagnostic}
      <Button variant="ghost" onclick={() => workspace.reveal(diagnostic)}>Show</Button>
    {:else}
      <Button variant="ghost" onclick={() => feed.retry()}>Try again</Button>
    {/if}
  </div>
{:else if !displayed}
  <p class="waiting muted" role="status">Weaving the world…</p>
{/if}

<style>
  .notice {
    position: absolute;
    top: 10px;
    right: 0;
    left: 0;
    z-index: 3;
    gap: 8px;
    width: fit-content;
    max-width: min(520px, 100% - 100px);
    margin: auto;
    padding: 4px 4px 4px 10px;
  }
  /* The progress bar appears after a delay, so that short jobs do not flash it. */
  .late {
    animation: unseen 400ms;
  }
  @keyframes unseen {
    from,
    to {
      visibility: hidden;
    }
  }
  .progress {
    gap: 3px;
    min-width: 180px;
  }
  .badge {
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
  .message {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-sm);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .waiting {
    margin: auto;
  }
</style>
