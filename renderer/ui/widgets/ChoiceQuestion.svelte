<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import type { DialogProps } from './dialogs.svelte';
  import type { ChoiceQuestion } from './question-types';

  let { title, description, choices, danger, onclose }: ChoiceQuestion & DialogProps<string> = $props();

  const primaryChoice = $derived(choices[choices.length - 1]);
</script>

<Dialog {title} {description} {onclose} onsubmit={() => onclose(primaryChoice)}>
  {#snippet actions()}
    <Button variant="ghost" onclick={() => onclose()}>Cancel</Button>
    {#each choices.slice(0, -1) as choice (choice)}<Button onclick={() => onclose(choice)}>{choice}</Button>{/each}
    <Button type="submit" variant={danger ? 'danger' : 'primary'}>{primaryChoice}</Button>
  {/snippet}
</Dialog>
