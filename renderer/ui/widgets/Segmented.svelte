<script lang="ts" generics="Value extends string">
  import { RadioGroup } from 'bits-ui';
  import type { Option } from './types';

  interface Props {
    label: string;
    value: Value;
    options: readonly Option<Value>[];
    onchange: (value: Value) => void;
    /** Shows each option's icon, with its label as the tooltip. */
    iconsOnly?: boolean;
  }

  let { label, value, options, onchange, iconsOnly }: Props = $props();
</script>

<RadioGroup.Root
  class="segmented"
  orientation="horizontal"
  aria-label={label}
  bind:value={() => value, (next) => onchange(next as Value)}
>
  {#each options as option (option.value)}
    <RadioGroup.Item value={option.value} aria-label={option.label} data-tip={iconsOnly ? option.label : option.detail}>
      {#if option.icon}<option.icon size={14} />{/if}
      {#if !iconsOnly}{option.label}{/if}
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global {
    .segmented {
      display: inline-flex;
      flex: none;
      height: var(--control-height);
      padding: 2px;
      border-radius: 7px;
      background: var(--surface-0);

      button {
        display: flex;
        flex: auto;
        align-items: center;
        justify-content: center;
        gap: 5px;
        padding: 0 8px;
        border-radius: 5px;
        color: var(--text-muted);
        font-weight: 500;
        white-space: nowrap;
      }
      button:hover {
        color: var(--text);
      }
      button[data-state='checked'] {
        background: light-dark(white, var(--surface-3));
        box-shadow: 0 1px 2px #0002;
        color: var(--text);
      }
    }
  }
</style>
