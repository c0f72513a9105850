<script lang="ts">
  import { evaluateArithmeticExpression, roundToSignificantDigits } from './arithmetic';
  import { dismissToastsByTopic, INVALID_INPUT_TOPIC, showToast } from './toasts.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    /**
     * Called with the committed number, even if it equals `value`, because the parent may apply it to several entities.
     */
    onchange: (value: number) => void;
    /** Called when an empty input is committed. Without it, the input reverts to `value`. */
    onclear?: () => void;
    min?: number;
    max?: number;
    /** The increment of the arrow keys. Shift multiplies it by 10. */
    step?: number;
    integer?: boolean;
    unit?: string;
    placeholder?: string;
    disabled?: boolean;
    /** A CSS width, or `beside` for the width used next to a slider. Defaults to the full row. */
    width?: string;
  }

  let {
    label,
    value,
    onchange,
    onclear,
    min = -Infinity,
    max = Infinity,
    step = 1,
    integer,
    unit,
    placeholder,
    disabled,
    width,
  }: Props = $props();

  const formattedValue = $derived(
    value === undefined ? '' : String(Number.isInteger(value) ? value : Number(value.toPrecision(12))),
  );
  /** The width for six digits plus `unit`. It is at least 92 px, so that inputs with short units align in a form. */
  const compactWidth = $derived(`${Math.max(92, 62 + (unit?.length ?? 0) * 6)}px`);
  let typed = $state<string>();
  const invalid = $derived(!!typed?.trim() && evaluateArithmeticExpression(typed, unit) === undefined);

  function commitNumber(number: number | undefined): void {
    typed = undefined;
    if (number !== undefined) onchange(Math.min(max, Math.max(min, integer ? Math.round(number) : number)));
  }

  /** Returns the validation message for `number`, or undefined if it is a number from `min` to `max`. */
  function validateNumber(number: number | undefined): string | undefined {
    const formatLimit = (limit: number): string => `${limit.toLocaleString('en-US')} ${unit ?? ''}`.trim();
    if (number === undefined) return `takes a number${unit ? `, in ${unit}` : ''}, so “${typed}” was not kept`;
    if (number > roundToSignificantDigits(max)) return `is at most ${formatLimit(max)}`;
    return number < roundToSignificantDigits(min) ? `is at least ${formatLimit(min)}` : undefined;
  }

  function commitTyped(): void {
    if (typed === undefined) return;
    const isEmpty = typed.trim() === '';
    const number = evaluateArithmeticExpression(typed, unit);
    const errorMessage = !isEmpty && validateNumber(number);
    dismissToastsByTopic(INVALID_INPUT_TOPIC);
    if (errorMessage) showToast(`${label} ${errorMessage}.`, { severity: 'warning', topic: INVALID_INPUT_TOPIC });
    commitNumber(number);
    if (isEmpty) onclear?.();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      // Prevents an enclosing dialog from submitting the old value.
      if (invalid) event.preventDefault();
      commitTyped();
    } else if (event.key === 'Escape') typed = undefined;
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      const change = step * (event.shiftKey ? 10 : 1) * (event.key === 'ArrowUp' ? 1 : -1);
      commitNumber(
        roundToSignificantDigits((evaluateArithmeticExpression(typed ?? formattedValue, unit) ?? 0) + change),
      );
    }
  }
</script>

<label
  class="control numeric"
  style:width={width === 'beside' ? compactWidth : (width ?? '100%')}
  style:flex={width && 'none'}
>
  <input
    type="text"
    inputmode="decimal"
    autocomplete="off"
    aria-label={label}
    aria-invalid={invalid}
    {placeholder}
    {disabled}
    bind:value={() => typed ?? formattedValue, (text) => (typed = text)}
    onfocus={(event) => event.currentTarget.select()}
    onchange={commitTyped}
    onblur={commitTyped}
    {onkeydown}
  />
  {#if unit}<span class="muted">{unit}</span>{/if}
</label>

<style>
  label {
    gap: 3px;
    padding: 0 6px;
  }
  span {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
