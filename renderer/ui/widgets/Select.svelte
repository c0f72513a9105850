<script lang="ts" generics="Value extends string">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { Select } from 'bits-ui';
  import Picker from './Picker.svelte';
  import Swatch from './Swatch.svelte';
  import type { Option } from './types';

  interface Props {
    label: string;
    value: Value | undefined;
    options: readonly (Option<Value> | Value)[];
    onchange: (value: Value) => void;
    placeholder?: string;
    disabled?: boolean;
    /** A CSS width. Defaults to the full row. */
    width?: string;
  }

  let { label, value, options, onchange, placeholder = 'Choose…', disabled, width = '100%' }: Props = $props();

  /** A list with more options than this is slow to render and read, so a searchable `Picker` replaces the menu. */
  const MAX_MENU_ITEMS = 80;

  const items = $derived(
    options.map((option): Option<Value> => (typeof option === 'string' ? { value: option, label: option } : option)),
  );
  const selectedItem = $derived(items.find((item) => item.value === value));
</script>

{#snippet face(option: Option<Value>)}
  {#if option.icon}<option.icon size={14} />{/if}
  {#if option.color}<Swatch color={option.color} shape="square" />{/if}
  <span class="grow truncate">{option.label}</span>
{/snippet}

{#if items.length > MAX_MENU_ITEMS}
  <div class="row" style:width>
    <Picker
      {label}
      {placeholder}
      {disabled}
      value={value ?? ''}
      options={items}
      onpick={(next) => onchange(next as Value)}
    />
  </div>
{:else}
  <Select.Root type="single" {items} {disabled} bind:value={() => value ?? '', (next) => onchange(next as Value)}>
    <Select.Trigger class="control" style="width: {width}" aria-label={label}>
      {#if selectedItem}{@render face(selectedItem)}{:else}<span class="grow truncate muted">
          {value || placeholder}
        </span>{/if}
      <span class="row muted"><ChevronDown size={13} /></span>
    </Select.Trigger>
    <Select.Portal>
      <Select.Content
        class="floating menu"
        aria-label={label}
        align="start"
        sideOffset={4}
        collisionPadding={8}
        style="min-width: var(--bits-floating-anchor-width); overflow-y: auto"
      >
        {#each items as item (item.value)}
          <Select.Item class="menu-item" value={item.value} label={item.label} style="flex: none">
            {@render face(item)}
            {#if item.detail}<span class="muted truncate">{item.detail}</span>{/if}
            <span class="row" style:visibility={item === selectedItem ? 'visible' : 'hidden'}><Check size={13} /></span>
          </Select.Item>
        {/each}
      </Select.Content>
    </Select.Portal>
  </Select.Root>
{/if}
