<!-- Edits a JSON value of any type, with a number input for a number and a text input for any other type. -->
<script lang="ts">
  import type { JsonValue } from '@shared/base/json/json-value';
  import { NumberInput, TextInput } from '../../ui/widgets';
  import { formatGameValue, parseGameValue } from './game-data';

  interface Props {
    label: string;
    value: JsonValue | undefined;
    onchange: (value: JsonValue) => void;
    onclear: () => void;
    placeholder?: string;
    disabled?: boolean;
  }

  let { value, onchange, onclear, ...inputProps }: Props = $props();
</script>

{#if typeof value === 'number'}
  <NumberInput {...inputProps} {value} {onchange} {onclear} />
{:else}
  <TextInput
    {...inputProps}
    value={value === undefined ? '' : formatGameValue(value)}
    onchange={(text) => (text.trim() === '' ? onclear() : onchange(parseGameValue(text)))}
  />
{/if}
