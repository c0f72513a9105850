<!-- Catches render errors in `children`, so that the rest of the window and unsaved edits are unaffected. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';

  let { quiet, children }: { quiet?: boolean; children: Snippet } = $props();
</script>

<svelte:boundary onerror={(error) => reportError(error)}>
  {@render children()}
  {#snippet failed(error, reset)}
    {#if !quiet}
      <EmptyState
        icon={TriangleAlert}
        title="This could not be drawn"
        description="Your work is safe. {getErrorMessage(error)}"
      >
        <Button onclick={reset}>Try again</Button>
      </EmptyState>
    {/if}
  {/snippet}
</svelte:boundary>
