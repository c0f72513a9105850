<!--
  A slider track with one or two thumbs. It uses native range inputs, which emit a value rounded to `step` only on user
  input.
-->
<script lang="ts">
  import { DRAG_CANCELLED } from './types';

  interface Thumb {
    label: string;
    value: number;
    onchange: (value: number) => void;
  }

  interface Props {
    thumbs: Thumb[];
    min: number;
    max: number;
    step: number;
    disabled?: boolean;
  }

  let { thumbs, min, max, step, disabled }: Props = $props();

  const fractions = $derived(thumbs.map(({ value }) => Math.min(1, Math.max(0, (value - min) / (max - min)))));
  const isRange = $derived(thumbs.length > 1);

  let drag: { from: number; isCancelled: boolean } | undefined;

  function moveThumb(input: HTMLInputElement, index: number): void {
    if (!drag?.isCancelled) thumbs[index].onchange(input.valueAsNumber);
    // The parent may reject or clamp the position, in which case its value does not change.
    input.value = String(thumbs[index].value);
  }

  function cancelDragOnEscape(event: KeyboardEvent, { onchange }: Thumb): void {
    if (event.key !== 'Escape' || !drag) return;
    event.preventDefault();
    event.stopPropagation();
    drag.isCancelled = true;
    onchange(drag.from);
    dispatchEvent(new Event(DRAG_CANCELLED));
  }
</script>

<svelte:window onpointerup={() => (drag = undefined)} onpointercancel={() => (drag = undefined)} />

<div class={{ isRange }} style:--from={isRange ? fractions[0] : 0} style:--to={fractions.at(-1)}>
  {#each thumbs as thumb, index (index)}
    <input
      type="range"
      aria-label={thumb.label}
      style:z-index={index === 0 && fractions[0] > 0.5 ? 1 : undefined}
      {min}
      {max}
      {step}
      {disabled}
      value={thumb.value}
      onpointerdown={() => (drag = { from: thumb.value, isCancelled: false })}
      oninput={(event) => moveThumb(event.currentTarget, index)}
      onkeydown={(event) => cancelDragOnEscape(event, thumb)}
    />
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-width: 48px;
    height: var(--control-height);
    isolation: isolate;
  }
  div::before {
    position: absolute;
    inset: calc(50% - 2px) 6px;
    border-radius: 2px;
    background: linear-gradient(
      to right,
      var(--surface-3) calc(var(--from) * 100%),
      var(--accent) 0 calc(var(--to) * 100%),
      var(--surface-3) 0
    );
    content: '';
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    outline: none;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  .isRange input {
    pointer-events: none;
  }
  input::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: white;
    box-shadow:
      0 0 0 1px #0004,
      0 1px 3px #0005;
    appearance: none;
    pointer-events: auto;
  }
  input::-moz-range-thumb {
    width: 12px;
    height: 12px;
    pointer-events: auto;
  }
  input:focus-visible::-webkit-slider-thumb {
    box-shadow: 0 0 0 3px var(--accent);
  }
</style>
