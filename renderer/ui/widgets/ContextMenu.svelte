<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import MenuItems from './MenuItems.svelte';
  import type { MenuItem } from './types';

  let { items, children }: { items: MenuItem[]; children: Snippet } = $props();
</script>

<ContextMenu.Root>
  <ContextMenu.Trigger style="display: contents">{@render children()}</ContextMenu.Trigger>
  <ContextMenu.Portal>
    <ContextMenu.Content class="floating menu" collisionPadding={8}><MenuItems {items} /></ContextMenu.Content>
  </ContextMenu.Portal>
</ContextMenu.Root>
