<script lang="ts">
  import { Swatch } from '../../ui/widgets';

  interface Props {
    label: string;
    text: string;
    /** The filled fraction of the bar, from 0 to 1. */
    level?: number;
    /** The position of a tick mark on the bar, from 0 to 1. */
    mark?: number;
    color?: string;
    tip?: string;
    isSelected?: boolean;
    onclick?: () => void;
  }

  let { label, text, level, mark, color, tip, isSelected, onclick }: Props = $props();
</script>

{#snippet cells()}
  {#if color}<Swatch {color} />{/if}
  <span class={['grow truncate', { muted: !color }]}>{label}</span>
  <span class="numeric value">{text}</span>
  <span class={['bar', { empty: level === undefined }]} style:--level="{100 * (level ?? 0)}%" style:--fill={color}>
    {#if mark !== undefined}<span class="mark" style:left="{100 * mark}%"></span>{/if}
  </span>
{/snippet}

{#if onclick}
  <button type="button" class="meter list-row" aria-pressed={isSelected} data-tip={tip} {onclick}>
    {@render cells()}
  </button>
{:else}
  <div class="meter row" data-tip={tip}>{@render cells()}</div>
{/if}

<style>
  .meter {
    gap: 8px;
    width: calc(100% + 12px);
    min-height: 24px;
    margin: 0 -6px;
    padding: 0 6px;
  }
  .value {
    white-space: nowrap;
  }
  .bar {
    position: relative;
    flex: none;
    width: 48px;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--fill, var(--text-faint)) var(--level), var(--surface-3) 0);
  }
  .empty {
    visibility: hidden;
  }
  .mark {
    position: absolute;
    inset-block: -3px;
    width: 2px;
    translate: -1px;
    border-radius: 1px;
    background: var(--accent);
  }
</style>
