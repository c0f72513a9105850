<!-- Renders the open dialogs, the toasts and the tooltip. Mount it once per page. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { getOpenDialogs } from './dialogs.svelte';
  import IconButton from './IconButton.svelte';
  import Message from './Message.svelte';
  import { runWithErrorToast, dismissToast, getOpenToasts, type Toast } from './toasts.svelte';
  import SeverityIcon from './SeverityIcon.svelte';
  import Tooltips from './Tooltips.svelte';

  function runToastAction(toast: Toast, run: () => unknown): void {
    dismissToast(toast);
    void runWithErrorToast(run);
  }
</script>

{#each getOpenDialogs() as open (open)}<open.component {...open.props} />{/each}

<section class="toasts stack" aria-label="Notifications" aria-live="polite">
  {#each getOpenToasts() as toast (toast)}
    <div class="toast floating" role={toast.severity === 'error' ? 'alert' : 'status'}>
      <span class="mark row"><SeverityIcon severity={toast.severity} size={15} /></span>
      <div class="stack grow">
        <p><Message text={toast.message} /></p>
        {#if toast.actions?.length}
          <div class="row">
            {#each toast.actions as { label, run } (label)}<Button onclick={() => runToastAction(toast, run)}>
                {label}
              </Button>{/each}
          </div>
        {/if}
      </div>
      <IconButton icon={X} label="Dismiss" small onclick={() => dismissToast(toast)} />
    </div>
  {/each}
</section>

<Tooltips />

<style>
  .toasts {
    position: fixed;
    right: 16px;
    bottom: 38px;
    z-index: 1200;
    width: 360px;
  }
  .toast {
    display: flex;
    align-items: flex-start;
    gap: 10px;
    padding: 10px 10px 10px 12px;
    pointer-events: auto;
  }
  .mark {
    height: 20px;
  }
  p {
    line-height: 20px;
    overflow-wrap: anywhere;
  }
</style>
