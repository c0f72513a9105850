<!-- A modal dialog that is open while it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    description?: string;
    onclose: () => void;
    /** Called on Enter in an input, or by a `<Button type="submit">`. */
    onsubmit?: () => void;
    width?: string;
    children?: Snippet;
    /** The buttons, with the primary one last. */
    actions?: Snippet;
  }

  let { title, description, onclose, onsubmit, width = '440px', children, actions }: Props = $props();
  let form: HTMLFormElement;

  function focusFirstControl(event: Event): void {
    event.preventDefault();
    const first =
      form.querySelector<HTMLElement>('input:enabled') ?? form.querySelector<HTMLElement>('[type=submit]:enabled');
    (first ?? form.querySelector('button'))?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <Dialog.Portal>
    <Dialog.Overlay class="scrim" />
    <Dialog.Content class="floating dialog" style="width: {width}" onOpenAutoFocus={focusFirstControl}>
      <form bind:this={form} onsubmit={submit}>
        <div class="heading">
          <Dialog.Title class="dialog-title">{title}</Dialog.Title>
          {#if description}<Dialog.Description class="muted">{description}</Dialog.Description>{/if}
        </div>
        {#if children}<div class="body stack">{@render children()}</div>{/if}
        {#if actions}<div class="actions row">{@render actions()}</div>{/if}
        <span class="close"><IconButton icon={X} label="Close" data-tip="" onclick={() => onclose()} /></span>
      </form>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog) {
    position: fixed;
    top: 50%;
    left: 50%;
    z-index: 1000;
    max-width: calc(100vw - 48px);
    translate: -50% -50%;
  }
  :global(.dialog-title) {
    font-size: var(--text-lg);
    font-weight: 600;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 64px);
  }
  .heading {
    display: grid;
    gap: 4px;
    padding: 18px 48px 14px 20px;
    overflow-wrap: anywhere;
  }
  .body {
    padding: 2px 20px 18px;
    overflow: auto;
  }
  .actions {
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 20px;
    border-top: 1px solid var(--border);
  }
  .close {
    position: absolute;
    top: 14px;
    right: 12px;
  }
</style>
