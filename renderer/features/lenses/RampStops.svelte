<!-- Draggable stops of a ramp, below a histogram of the values that the ramp colours. -->
<script lang="ts">
  import { createRampSampler, getRampTable } from '@shared/gameplay/lenses/ramp-colors';
  import type { Ramp } from '@shared/content/schemas/ramp-schema';
  import { formatHex } from 'culori/fn';
  import type { Form } from '../../components/forms';
  import { toRampCss } from './ramp-css';

  interface Props {
    form: Form<Ramp>;
    /** The tile count in each equal-width bin of the ramp. */
    counts: number[];
    chosen: number;
    /** Formats a position along the ramp, from 0 to 1, as a field value. */
    formatPosition: (position: number) => string;
  }

  let { form, counts, chosen = $bindable(), formatPosition }: Props = $props();

  let bar: HTMLElement;
  const ramp = $derived(form.value);
  const maxCount = $derived(Math.max(1, ...counts));

  const snapPosition = (position: number): number => Math.min(1, Math.max(0, Math.round(position * 200) / 200));

  function getPointerPosition({ clientX }: MouseEvent): number {
    const { left, width } = bar.getBoundingClientRect();
    return snapPosition((clientX - left) / width);
  }

  function getBinColor(index: number): string {
    const [red, green, blue] = getRampTable(ramp).subarray(4 * Math.round((255 * (index + 0.5)) / counts.length));
    return `rgb(${red} ${green} ${blue})`;
  }

  function addStop(event: MouseEvent): void {
    // A keyboard-triggered click has no pointer position.
    const at = event.detail === 0 ? 0.5 : getPointerPosition(event);
    const color = createRampSampler(ramp)(at);
    const stop = { at, color: formatHex(color), ...(color.alpha < 1 && { opacity: snapPosition(color.alpha) }) };
    const index = ramp.stops.filter((other) => other.at <= at).length;
    form.set(['stops'], (form.getRawValue(['stops']) as (typeof stop)[]).toSpliced(index, 0, stop));
    chosen = index;
  }

  function onStopKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowLeft: -0.01, ArrowRight: 0.01 }[event.key];
    if (step) form.set(['stops', index, 'at'], snapPosition(ramp.stops[index].at + step * (event.shiftKey ? 10 : 1)));
    else if (event.key === 'Delete' && ramp.stops.length > 2) form.remove(['stops', index]);
    else return;
    event.preventDefault();
  }
</script>

<div class="ramp">
  <div class="histogram" role="img" aria-label="How the world's hexes spread along the ramp">
    {#each counts as count, index (index)}
      <span style:height="{100 * Math.sqrt(count / maxCount)}%" style:background={getBinColor(index)}></span>
    {/each}
  </div>
  <button
    type="button"
    class="bar"
    aria-label="Add a stop"
    data-tip="Click to add a stop"
    style:background={toRampCss(ramp)}
    bind:this={bar}
    onclick={addStop}
  ></button>
  <div class="stops">
    {#each ramp.stops as stop, index (index)}
      <div
        class={['stop', { chosen: index === chosen }]}
        role="slider"
        tabindex="0"
        aria-label="Stop {index + 1}"
        aria-valuemin={0}
        aria-valuemax={1}
        aria-valuenow={stop.at}
        aria-valuetext={formatPosition(stop.at)}
        style:left="{100 * stop.at}%"
        style:background={stop.color}
        onfocus={() => (chosen = index)}
        onkeydown={(event) => onStopKeyDown(event, index)}
        onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onpointermove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) &&
          form.set(['stops', index, 'at'], getPointerPosition(event))}
      ></div>
    {/each}
  </div>
  <div class="ticks numeric muted">
    {#each [0, 0.5, 1] as at (at)}<span>{formatPosition(at)}</span>{/each}
  </div>
</div>

<style>
  .ramp {
    padding: 0 7px;
  }
  .histogram {
    display: flex;
    align-items: end;
    gap: 1px;
    height: 64px;
    margin-bottom: 3px;
  }
  .histogram span {
    flex: 1;
    border-radius: 2px 2px 0 0;
    box-shadow: inset 0 0 0 0.5px var(--border-strong);
  }
  .bar {
    display: block;
    width: 100%;
    height: 20px;
    border-radius: 4px;
    cursor: copy;
  }
  .stops {
    position: relative;
    height: 14px;
  }
  .stop {
    position: absolute;
    top: -6px;
    width: 15px;
    height: 15px;
    border: 2px solid white;
    border-radius: 0 50% 50%;
    box-shadow: 0 0 0 1px #0006;
    translate: -50%;
    rotate: 45deg;
    cursor: ew-resize;
    touch-action: none;
  }
  .chosen {
    box-shadow: 0 0 0 2.5px var(--accent);
  }
  .ticks {
    display: flex;
    justify-content: space-between;
    margin: 0 -7px;
    font-size: var(--text-xs);
  }
</style>
