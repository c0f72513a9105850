<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import type { DialogProps } from './dialogs.svelte';
  import Message from './Message.svelte';
  import type { TextQuestion } from './question-types';
  import TextInput from './TextInput.svelte';

  let {
    title,
    description,
    label,
    value = '',
    placeholder,
    confirm = 'Create',
    validate,
    onclose,
  }: TextQuestion & DialogProps<string> = $props();

  let typed = $derived(value);
  const trimmedText = $derived(typed.trim());
  const errorMessage = $derived(trimmedText ? validate?.(trimmedText) : undefined);
  const isValid = $derived(trimmedText !== '' && !errorMessage);
</script>

<Dialog {title} {description} {onclose} onsubmit={() => isValid && onclose(trimmedText)}>
  <span class="caption">{label}</span>
  <TextInput {label} {placeholder} value={typed} invalid={!!errorMessage} oninput={(text) => (typed = text)} />
  {#if errorMessage}<p role="alert" style:color="var(--danger)"><Message text={errorMessage} /></p>{/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!isValid}>{confirm}</Button>
  {/snippet}
</Dialog>
