<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  interface Props {
    label: string;
    value: readonly string[];
    onchange: (value: string[]) => void;
    /** Autocomplete suggestions. Other values are also accepted. */
    options?: readonly string[];
    placeholder?: string;
    disabled?: boolean;
  }

  let { label, value, onchange, options = [], placeholder = 'Add…', disabled }: Props = $props();
  const listId = $props.id();

  function addChips(input: HTMLInputElement): void {
    const newChips = input.value.split(/[\s,]+/).filter((chip) => chip && !value.includes(chip));
    input.value = '';
    if (newChips.length > 0) onchange([...value, ...new Set(newChips)]);
  }
</script>

<div class="control">
  {#each value as chip, index (index)}
    <span class="chip row">
      <span class="truncate">{chip}</span>
      <button
        type="button"
        class="row muted"
        aria-label="Remove {chip}"
        {disabled}
        onclick={() => onchange(value.toSpliced(index, 1))}
      >
        <X size={11} />
      </button>
    </span>
  {/each}
  <input
    type="text"
    list={listId}
    aria-label={label}
    autocomplete="off"
    spellcheck="false"
    {placeholder}
    {disabled}
    onchange={(event) => addChips(event.currentTarget)}
  />
  <datalist id={listId}>
    {#each new Set(options) as option (option)}
      {#if !value.includes(option)}<option value={option}></option>{/if}
    {/each}
  </datalist>
</div>

<style>
  .control {
    flex-wrap: wrap;
    gap: 3px;
    width: 100%;
    padding: 2px;
  }
  .chip {
    gap: 0;
    padding-left: 6px;
    border-radius: 4px;
    background: var(--surface-3);
    font-size: var(--text-xs);
  }
  button {
    height: 20px;
    padding: 0 4px;
  }
  button:hover {
    color: var(--text);
  }
  input {
    flex: 1 0 56px;
    width: 56px;
    height: 20px;
    padding-left: 6px;
  }
</style>
