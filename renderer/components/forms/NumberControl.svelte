<!-- Edits a number, with a slider if `schema` has suitable bounds. Fractions are displayed as percentages. -->
<script lang="ts">
  import type { Schema } from '@shared/base/schema/schema-walk';
  import { NumberInput, Slider } from '../../ui/widgets';
  import { computeSliderStep, roundStoredValue } from './real-units';
  import { isFractionSchema } from '../../workspace/formatting';

  interface Props {
    label: string;
    schema: Schema;
    value: number | undefined;
    onchange: (value: number) => void;
    onclear?: () => void;
    disabled?: boolean;
  }

  let { label, schema, value, onchange, onclear, disabled }: Props = $props();

  /**
   * The slider's initial maximum as a multiple of the default value. A larger factor would compress the useful range
   * into a few pixels.
   */
  const SLIDER_RANGE_FACTOR = 4;
  const MAX_SLIDER_RANGE = 1000;
  /** A value whose schema maximum exceeds this limit, such as a seed, is an identifier and has no slider. */
  const MAX_QUANTITY = 2 ** 31;

  const { minimum: min, maximum: max, unit } = $derived(schema);
  const integer = $derived(schema.type === 'integer');
  let largestSliderMax = 0;
  /**
   * The slider's maximum, or undefined for no slider. It never decreases, so that the scale is stable during a drag.
   */
  const sliderMax = $derived.by(() => {
    if (value === undefined || min === undefined || max === undefined) return undefined;
    const defaultValue = typeof schema.default === 'number' ? schema.default : 0;
    if (defaultValue <= 0 || max > MAX_QUANTITY) return max <= MAX_SLIDER_RANGE ? max : undefined;
    largestSliderMax = Math.max(
      largestSliderMax,
      value > largestSliderMax ? Math.max(defaultValue * SLIDER_RANGE_FACTOR, value * 2) : 0,
    );
    return max <= defaultValue * SLIDER_RANGE_FACTOR * 2
      ? max
      : Math.min(max, largestSliderMax || defaultValue * SLIDER_RANGE_FACTOR);
  });
</script>

{#if value !== undefined && isFractionSchema(schema)}
  <Slider
    {label}
    {disabled}
    unit="%"
    max={100}
    step={1}
    value={roundStoredValue(value * 100)}
    onchange={(shown) => onchange(roundStoredValue(shown / 100))}
  />
{:else if value !== undefined && min !== undefined && sliderMax !== undefined}
  {const step = $derived(integer ? Math.ceil(computeSliderStep(min, sliderMax)) : computeSliderStep(min, sliderMax))}
  <Slider bare label="{label}, slider" {disabled} {min} max={sliderMax} {step} {value} {onchange} />
  <NumberInput {label} {disabled} {min} {max} {step} {integer} {unit} {value} {onchange} {onclear} width="beside" />
{:else}
  <NumberInput {label} {disabled} {min} {max} {integer} {unit} {value} {onchange} {onclear} placeholder="Not set" />
{/if}
