<script lang="ts">
  import { IconButton, type Icon } from '../../ui/widgets';
  import { getCommandAction } from './command-registry.svelte';

  let { id, icon, small }: { id: string; icon: Icon; small?: boolean } = $props();

  const { label, keys, disabled, checked, run } = $derived(getCommandAction(id));
</script>

<IconButton {icon} {label} {keys} {disabled} {small} pressed={checked} onclick={run} />
