<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import MenuItems from './MenuItems.svelte';
  import type { Icon, MenuItem } from './types';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: Icon;
    /** Displays `label` as the button's text. Otherwise the trigger is an icon button. */
    labelled?: boolean;
    small?: boolean;
  }

  let { label, items, icon, labelled, small }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}
      {#if labelled}<Button {icon} {...props}>{label}</Button>{:else}<IconButton
          icon={icon ?? Ellipsis}
          {label}
          {small}
          {...props}
        />{/if}
    {/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="floating menu" align="start" sideOffset={4} collisionPadding={8}>
      <MenuItems {items} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
