<script lang="ts">
  import { formatHex } from 'culori';
  import { dismissToastsByTopic, INVALID_INPUT_TOPIC, showToast } from './toasts.svelte';

  interface Props {
    label: string;
    value: string;
    /** Called with `#rrggbb`, continuously during a drag in the picker. */
    onchange: (value: string) => void;
    disabled?: boolean;
    /** Omits the text input. */
    bare?: boolean;
  }

  let { label, value, onchange, disabled, bare }: Props = $props();

  const pickerValue = $derived(formatHex(value) ?? '#000000');

  // Both handlers reset their input to `value`, because Svelte does not update it if the parent rejects the colour or
  // `value` is unchanged.
  function commitText(input: HTMLInputElement): void {
    const color = formatHex(input.value.trim());
    dismissToastsByTopic(INVALID_INPUT_TOPIC);
    if (color) onchange(color);
    else
      showToast(`${label} takes a colour such as #6b8e23 or olive, so “${input.value}” was not kept.`, {
        severity: 'warning',
        topic: INVALID_INPUT_TOPIC,
      });
    input.value = value;
  }

  function commitPicker(input: HTMLInputElement): void {
    onchange(input.value);
    if (input.value !== pickerValue) input.value = pickerValue;
  }
</script>

<div class={['control', { bare }]}>
  <input
    type="color"
    aria-label="{label}, picker"
    value={pickerValue}
    {disabled}
    oninput={(event) => commitPicker(event.currentTarget)}
  />
  {#if !bare}
    <input
      type="text"
      class="mono"
      aria-label={label}
      spellcheck="false"
      {value}
      {disabled}
      onchange={(event) => commitText(event.currentTarget)}
    />
  {/if}
</div>

<style>
  div {
    width: 100%;
    padding: 0 4px;
  }
  .bare {
    flex: none;
    width: auto;
  }
  input[type='color'] {
    flex: none;
    width: 16px;
    height: 16px;
    cursor: pointer;
  }
  input::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  input::-webkit-color-swatch {
    border: 1px solid #80808040;
    border-radius: 4px;
  }
</style>
