<!-- A button that opens a searchable list, for option lists that are too long for a menu. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import { Popover } from 'bits-ui';
  import Button from './Button.svelte';
  import { createSearchFunction } from './search';
  import SearchList from './SearchList.svelte';
  import Swatch from './Swatch.svelte';
  import type { Option } from './types';

  interface Props {
    label: string;
    options: Option[];
    onpick: (value: string) => void;
    /** If defined, the trigger is a combobox that displays this value instead of an add button. */
    value?: string;
    /** Shown while `value` is empty. */
    placeholder?: string;
    disabled?: boolean;
  }

  let { label, options, onpick, value, placeholder, disabled }: Props = $props();

  const MAX_VISIBLE_OPTIONS = 150;
  let open = $state(false);
  let search = $state('');

  const findMatches = $derived(createSearchFunction(options.map((option) => ({ ...option, alias: option.value }))));
  const matches = $derived(findMatches(search));

  function selectOption(picked: Option): void {
    open = false;
    search = '';
    onpick(picked.value);
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger>
    {#snippet child({ props })}
      {#if value === undefined}
        <Button variant="ghost" icon={Plus} {...props} {disabled}>{label}</Button>
      {:else}
        {const selectedOption = $derived(options.find((option) => option.value === value))}
        <button type="button" class="control grow" role="combobox" aria-label={label} {...props} {disabled}>
          {#if selectedOption?.color}<Swatch color={selectedOption.color} />{/if}
          <span class={['grow truncate', { muted: !value }]}>
            {selectedOption?.label ?? (value || placeholder)}
          </span>
          <span class="row muted"><ChevronDown size={13} /></span>
        </button>
      {/if}
    {/snippet}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating"
      style="width: 280px"
      role="dialog"
      aria-label={label}
      align="start"
      sideOffset={4}
      collisionPadding={8}
    >
      <SearchList
        label="Search"
        placeholder="Search…"
        bind:query={search}
        results={matches.slice(0, MAX_VISIBLE_OPTIONS)}
        onpick={selectOption}
      >
        {#snippet row(option)}
          {#if option.color}<Swatch color={option.color} />{/if}
          <span class="grow truncate">{option.label}</span>
          {#if option.detail}<span class="caption">{option.detail}</span>{/if}
        {/snippet}
      </SearchList>
      {#if matches.length > MAX_VISIBLE_OPTIONS}
        <p class="caption" style:padding="0 14px 8px">
          Type to find the others among {matches.length.toLocaleString('en-US')}.
        </p>
      {/if}
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>
