<script lang="ts">
  import type { Icon } from './types';

  interface Props {
    label: string;
    value: string | undefined;
    /** Called on Enter or blur. */
    onchange?: (value: string) => void;
    /** Called on every keystroke. */
    oninput?: (value: string) => void;
    placeholder?: string;
    icon?: Icon;
    multiline?: boolean;
    mono?: boolean;
    invalid?: boolean;
    disabled?: boolean;
  }

  let {
    label,
    value = '',
    onchange,
    oninput,
    placeholder,
    icon: Glyph,
    multiline,
    mono,
    invalid,
    disabled,
  }: Props = $props();

  const currentValue = $derived(value);
  /** The uncommitted text typed after the last change of `value`. While it is undefined, the input displays `value`. */
  let typedText = $state<string>();
  const getText = (): string => typedText ?? currentValue;
  const setText = (text: string): void => void (typedText = text);

  $effect.pre(() => {
    void currentValue;
    typedText = undefined;
  });

  function commitText(text: string): void {
    // The parent may reject or normalize the text, in which case `value` does not change.
    typedText = undefined;
    onchange?.(text);
  }

  type TextControlEvent = Event & { currentTarget: HTMLInputElement | HTMLTextAreaElement };

  const attributes = $derived({
    'aria-label': label,
    'aria-invalid': invalid,
    placeholder,
    disabled,
    spellcheck: false,
    autocomplete: 'off' as const,
    oninput: (event: TextControlEvent) => oninput?.(event.currentTarget.value),
    onchange: (event: TextControlEvent) => commitText(event.currentTarget.value),
    onkeydown: ({ key }: KeyboardEvent) => {
      if (key === 'Escape') typedText = undefined;
    },
  });
</script>

<label class={['control', { mono }]}>
  {#if Glyph}<span class="row muted"><Glyph size={13} /></span>{/if}
  {#if multiline}
    <textarea bind:value={getText, setText} {...attributes}></textarea>
  {:else}
    <input type="text" bind:value={getText, setText} {...attributes} />
  {/if}
</label>

<style>
  label {
    width: 100%;
  }
  textarea {
    min-height: 44px;
    padding: 4px 0;
    resize: none;
    field-sizing: content;
  }
</style>
