<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import type { Icon } from './types';

  interface Props {
    label: string;
    icon: Icon;
    /** The button's text. Without it, the trigger is an icon button. */
    text?: string;
    width?: string;
    children: Snippet;
  }

  let { label, icon, text, width = '260px', children }: Props = $props();
</script>

<Popover.Root>
  <Popover.Trigger>
    {#snippet child({ props })}
      {#if text}<Button variant="ghost" {icon} data-tip={label} {...props}>{text}</Button>{:else}<IconButton
          {icon}
          {label}
          {...props}
        />{/if}
    {/snippet}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating stack"
      role="dialog"
      aria-label={label}
      style="width: {width}; padding: 12px"
      sideOffset={6}
      collisionPadding={8}
    >
      {@render children()}
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>
