<!-- A histogram of a field over the world's tiles, with the bins inside `range` highlighted. -->
<script lang="ts">
  import type { Range } from '@shared/base/schema/schema-types';

  interface Props {
    /** One quantized value per tile. */
    bytes: Uint8Array;
    tiles: readonly number[];
    /** The highlighted interval, in fractions (0 to 1) of the field's full range. */
    range: Range;
    color: string;
  }

  let { bytes, tiles, range, color }: Props = $props();

  const BIN_COUNT = 64;

  function createSvgPath(values: Uint8Array, sampledTiles: readonly number[]): string {
    const bars = new Uint32Array(BIN_COUNT);
    for (const tile of sampledTiles) bars[(values[tile] * BIN_COUNT) >> 8]++;
    const maxCount = Math.max(1, ...bars);
    // The square-root scale keeps small counts visible next to large ones.
    const formatHeight = (count: number): string => Math.sqrt(count / maxCount).toFixed(2);
    return Array.from(bars, (count, bar) => `M${bar}.1 1h.8v-${formatHeight(count)}h-.8z`).join('');
  }

  const outline = $derived(createSvgPath(bytes, tiles));
  const clip = $derived(`inset(0 ${(1 - range[1]) * 100}% 0 ${range[0] * 100}%)`);
</script>

<div aria-hidden="true">
  <svg viewBox="0 0 {BIN_COUNT} 1" preserveAspectRatio="none"><path d={outline} fill="var(--surface-3)" /></svg>
  <svg viewBox="0 0 {BIN_COUNT} 1" preserveAspectRatio="none" style:clip-path={clip}>
    <path d={outline} fill={color} />
  </svg>
</div>

<style>
  div {
    position: relative;
    height: 28px;
    margin: 4px 6px -9px;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
