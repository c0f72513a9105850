<script lang="ts">
  import type { Range } from '@shared/base/schema/schema-types';
  import NumberInput from './NumberInput.svelte';
  import { replaceRangeBound } from './range-ends';
  import Track from './Track.svelte';

  interface Props {
    label: string;
    value: Range;
    /**
     * Called continuously during a drag. The bounds stay ordered: typing one bound past the other sets both to that
     * value.
     */
    onchange: (value: Range) => void;
    min?: number;
    max?: number;
    step?: number;
    unit?: string;
    disabled?: boolean;
    /** Omits the number inputs. */
    bare?: boolean;
  }

  let { label, value, onchange, min = 0, max = 1, step = 0.01, unit, disabled, bare }: Props = $props();

  const [low, high] = $derived(value);
  const minThumb = $derived({
    label: `${label}, least`,
    value: low,
    onchange: (next: number) => onchange([Math.min(next, high), high]),
  });
  const maxThumb = $derived({
    label: `${label}, greatest`,
    value: high,
    onchange: (next: number) => onchange([low, Math.max(next, low)]),
  });
  const inputProps = $derived({ min, max, step, unit, disabled, width: `${52 + (unit?.length ?? 0) * 6}px` });
</script>

<div class="row grow">
  {#if !bare}<NumberInput
      {...minThumb}
      {...inputProps}
      onchange={(next) => onchange(replaceRangeBound(value, 0, next))}
    />{/if}
  <Track thumbs={[minThumb, maxThumb]} {min} {max} {step} {disabled} />
  {#if !bare}<NumberInput
      {...maxThumb}
      {...inputProps}
      onchange={(next) => onchange(replaceRangeBound(value, 1, next))}
    />{/if}
</div>
